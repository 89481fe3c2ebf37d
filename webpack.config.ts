import { readFileSync } from 'node:fs';
import browserslistToEsbuild from 'browserslist-to-esbuild';
import CompressionPlugin from 'compression-webpack-plugin';
import { EsbuildPlugin } from 'esbuild-loader';
import HtmlPlugin from 'html-webpack-plugin';
import { LicenseWebpackPlugin } from 'license-webpack-plugin';
import webpack from 'webpack';
import en from './assets/text/en/cover.json' with { type: 'json' };
import ja from './assets/text/ja/cover.json' with { type: 'json' };
import { babylonStandIns } from './bundling/babylon/stand-ins.ts';
import { fontSubsets } from './bundling/font-subsets.ts';
import { inProject } from './bundling/in-project.ts';
import { squeeze } from './bundling/squeeze.ts';

/** The oldest browsers, from package.json. The minifier rewrites dependencies and style sheets for them too. */
const target = browserslistToEsbuild(undefined, { path: inProject('.') });

/** The one script that older browsers must be able to run, which is served as it is written. */
const TOO_OLD = /too-old.*\.js$/;
const versionOf = (browser: string): string =>
  target.find((name) => name.startsWith(browser))!.slice(browser.length);
const refusal = (texts: typeof en): object => ({
  message: texts['stopped.tooOld'].replace(/\{(\w+)\}/g, (_, browser: string) => versionOf(browser)),
  anyway: texts['stopped.tryAnyway'],
});

/** The page carries the same id, which is how the server knows a page of another build. */
const buildId: webpack.WebpackPluginFunction = (compiler) => {
  compiler.hooks.thisCompilation.tap('buildId', (compilation) => {
    const stage = webpack.Compilation.PROCESS_ASSETS_STAGE_ADDITIONAL;
    compilation.hooks.processAssets.tap({ name: 'buildId', stage }, () => {
      compilation.emitAsset('build.txt', new webpack.sources.RawSource(compilation.hash ?? ''));
    });
  });
};

/** A library that the hall starts with has a file of its own, which a browser keeps from one release to the next. */
const fileOf = (name: string, test: RegExp): object => ({
  name,
  test,
  chunks: (chunk: webpack.Chunk) => chunk.name === 'hall',
  enforce: true,
});

const licences = new LicenseWebpackPlugin({
  outputFilename: 'licences.txt',
  perChunkOutput: false,
  addBanner: false,
  // The plugin overlooks a package whose modules have all been joined into another's.
  additionalModules: ['@colyseus/httpie', '@mapbox/tiny-sdf'].map((name) => ({
    name,
    directory: inProject(`node_modules/${name}`),
  })),
  // The codec inside it has a licence of its own.
  licenseTextOverrides: {
    'libopus-wasm': ['LICENSE', 'THIRD_PARTY_NOTICES.md']
      .map((file) => readFileSync(inProject(`node_modules/libopus-wasm/${file}`), 'utf8'))
      .join('\n'),
  },
});

export default (_env: unknown, { mode }: { mode?: 'production' | 'development' }): webpack.Configuration => {
  const production = mode !== 'development';
  const compressible = /\.(js|css|html|svg)$/;
  return {
    mode: production ? 'production' : 'development',
    context: inProject('.'),
    entry: './world/main.ts',
    // Not the default `eval`, which the content security policy forbids.
    devtool: production ? false : 'cheap-module-source-map',
    experiments: { css: true },
    output: {
      path: inProject('dist/site'),
      publicPath: '/',
      filename: 'static/[name].[contenthash:10].js',
      cssFilename: 'static/[name].[contenthash:10].css',
      assetModuleFilename: 'static/[name].[contenthash:10][ext]',
      clean: true,
    },
    resolve: {
      alias: {
        // Its usual build tries `new Function`, which the content security policy reports as an error.
        '@colyseus/msgpackr$': '@colyseus/msgpackr/index-no-eval',
        // What these two offer a browser is CommonJS, from which nothing can be left out.
        'colyseus.js$': inProject('node_modules/colyseus.js/build/esm/index.mjs'),
        '@colyseus/schema$': inProject('node_modules/@colyseus/schema/build/esm/index.mjs'),
        ...babylonStandIns(),
      },
    },
    module: {
      parser: { javascript: { worker: ['*context.audioWorklet.addModule()', '...'] } },
      rules: [
        { test: /\.ts$/, loader: 'esbuild-loader', options: { target } },
        { test: [/\.(woff2|svg)$/, TOO_OLD], type: 'asset/resource' },
        // Every browser with WebGL 2 reads WOFF 2, which the font's style sheet names first.
        // One name for all the others keeps their hashes out of that sheet.
        { test: /\.woff$/, type: 'asset/resource', generator: { emit: false, filename: 'unused.woff' } },
      ],
    },
    optimization: {
      // The shortest names, since every byte comes before the first piece.
      ...(production && { mangleExports: 'size', moduleIds: 'size' }),
      minimizer: [new EsbuildPlugin({ target, css: true, exclude: TOO_OLD }), squeeze(target, TOO_OLD)],
      splitChunks: {
        cacheGroups: {
          babylon: fileOf('babylon', /[\\/](@babylonjs|bundling[\\/]babylon)[\\/]/),
          colyseus: fileOf('colyseus', /[\\/](@colyseus|colyseus\.js)[\\/]/),
        },
      },
    },
    performance: false,
    stats: 'errors-warnings',
    plugins: [
      new HtmlPlugin({
        template: './world/index.html',
        templateParameters: { tooOld: { en: refusal(en), ja: refusal(ja) } },
      }),
      buildId,
      fontSubsets,
      // Opus asks for it only under Node.
      new webpack.IgnorePlugin({ resourceRegExp: /^node:module$/ }),
      production && (licences as unknown as webpack.WebpackPluginInstance),
      production && new CompressionPlugin({ test: compressible }),
      production && new CompressionPlugin({ test: compressible, algorithm: 'brotliCompress' }),
    ],
  };
};
