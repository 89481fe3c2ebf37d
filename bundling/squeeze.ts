import { minifySync } from 'oxc-minify';
import webpack from 'webpack';

/** Once esbuild has minified a script, its only line comments are those in its shaders' source. */
const SHADER_COMMENT = /(?:^ *|(?<=;) )\/\/ [^`"$\n]*$/gm;

/** Follows esbuild. Oxc uses the same few names in every function, which compress to a tenth less than esbuild's. */
export function squeeze(target: string[], exclude: RegExp): webpack.WebpackPluginFunction {
  return (compiler) => {
    compiler.hooks.thisCompilation.tap('squeeze', (compilation) => {
      const stage = webpack.Compilation.PROCESS_ASSETS_STAGE_OPTIMIZE_SIZE + 1;
      compilation.hooks.processAssets.tap({ name: 'squeeze', stage }, (assets) => {
        for (const [name, asset] of Object.entries(assets)) {
          if (!name.endsWith('.js') || exclude.test(name)) continue;
          const bare = String(asset.source()).replace(SHADER_COMMENT, '');
          const { code, errors } = minifySync(name, bare, { compress: { target } });
          if (errors.length > 0) throw new Error(`${name} cannot be minified: ${errors[0].message}`);
          compilation.updateAsset(name, new webpack.sources.RawSource(code));
        }
      });
    });
  };
}
