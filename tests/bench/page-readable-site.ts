import { readdirSync, readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { promisify } from 'node:util';
import webpack from 'webpack';
import configure from '../../webpack.config.ts';

const NEEDLESS_PLUGINS = /Compression|License/;
/** How webpack heads a module: one that it has joined with others, or one that stands alone. */
const MODULE_HEADING = /^(?:;\/\/ |\/\*\*\*\/ ")\.\/([^"\s]+)/;

/** The production page with its names and lines kept, so that a profile can be read. */
export async function buildReadableSite(path) {
  const config = configure({}, { mode: 'production' });
  const stats = await promisify(webpack)({
    ...config,
    output: { ...config.output, path },
    optimization: { ...config.optimization, minimize: false, moduleIds: 'named' },
    plugins: config.plugins.filter((plugin) => !NEEDLESS_PLUGINS.test(plugin?.constructor.name)),
  });
  if (stats.hasErrors()) throw new Error(stats.toString('errors-only'));
}

/** Gives a function from a profile's call frame to the source file that it is in, or null for the browser's own. */
export function sourceFinder(site) {
  const folder = join(site, 'static');
  const scripts = readdirSync(folder).filter((name) => name.endsWith('.js'));
  const filesByLine = (name) => {
    let file = name;
    const lines = readFileSync(join(folder, name), 'utf8').split('\n');
    return lines.map((line) => (file = MODULE_HEADING.exec(line)?.[1] ?? file));
  };
  const files = new Map(scripts.map((name) => [name, filesByLine(name)]));
  return ({ url, lineNumber }) => files.get(basename(url))?.[lineNumber] ?? null;
}
