import { execFile } from 'node:child_process';
import {
  appendFileSync,
  cpSync,
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { promisify } from 'node:util';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { readSnapshot } from '../../support/boards.ts';
import { launch, PROJECT, untilOpen } from '../../support/cli.ts';
import { temporaryFolder } from '../../support/folders.ts';
import { send } from '../../support/join.ts';
import { playForScore, visit } from '../../support/scoring-client.ts';

const clone = mkdtempSync(join(tmpdir(), 'minohall-clone-'));
const NPM_QUIETLY = ['--prefer-offline', '--no-audit', '--no-fund'];

const run = async (cwd, program, ...args) => (await promisify(execFile)(program, args, { cwd })).stdout;

// The working tree as a fresh clone would have it, were everything committed.
beforeAll(async () => {
  const files = await run(PROJECT, 'git', 'ls-files', '-z', '--cached', '--others', '--exclude-standard');
  for (const file of files.split('\0').filter((name) => name && existsSync(join(PROJECT, name)))) {
    cpSync(join(PROJECT, file), join(clone, file));
  }
  await run(clone, 'git', 'init');
  await run(clone, 'git', 'add', '--all');
  const anonymous = [
    '-c',
    'user.name=check',
    '-c',
    'user.email=check@localhost',
    '-c',
    'commit.gpgsign=false',
  ];
  await run(clone, 'git', ...anonymous, 'commit', '--no-verify', '--message=check');
  // What `npm ci` leaves. The install from a git URL is the one that fetches everything afresh.
  mkdirSync(join(clone, 'node_modules'));
  for (const name of readdirSync(join(PROJECT, 'node_modules')).filter((name) => name !== '.cache'))
    symlinkSync(join(PROJECT, 'node_modules', name), join(clone, 'node_modules', name));
  // Copies, so that a build here leaves the project's own alone.
  for (const path of ['dist', 'node_modules/.cache/minohall-build'])
    cpSync(join(PROJECT, path), join(clone, path), { recursive: true });
  await run(clone, 'npm', 'run', 'prepare');
});
afterAll(() => rmSync(clone, { recursive: true, force: true }));

async function expectPlayableHall(command, cwd) {
  const server = await untilOpen(launch(command, { cwd, env: { PORT: '0' } }));
  const { text: page } = await send(server.url);
  const assets = page.match(/\/static\/[\w.-]+\.js/g);
  for (const asset of assets) {
    const { status, headers } = await send(server.url + asset, { headers: { 'accept-encoding': 'br' } });
    expect([status, headers['content-encoding']]).toEqual([200, 'br']);
  }
  const build = /name="?minohall-build"? content="?(\w+)/.exec(page)[1];
  const visitor = await visit(server.url, { build });
  expect((await playForScore(visitor)).storage).toBe('saved');
  const { client } = visitor;
  await client.until(() =>
    client.entities('board').some((board) => board !== client.board && readSnapshot(board).pieces > 0),
  );
  expect(server.output.stderr).not.toContain('thread failed');
  // To npm alone. Its output ends only once the server, which shares it, has gone too.
  server.child.kill('SIGTERM');
  expect((await server.ended).stderr).toContain('shutting down');
  return { build, ...server.output };
}

async function expectWorkingInstall(source) {
  const app = temporaryFolder();
  writeFileSync(join(app, 'package.json'), '{ "type": "module" }');
  await run(app, 'npm', 'install', source, ...NPM_QUIETLY);
  expect(existsSync(join(app, 'node_modules/@babylonjs'))).toBe(false);
  await expectPlayableHall(['npx', '--no', 'minohall'], app);

  const example = /```ts\n([^]*?)```/.exec(readFileSync(join(clone, 'docs/api.md'), 'utf8'))[1];
  const typesAreReal = `const score: number = runReplay(replay).score;
    export const typed: 0 extends 1 & ReturnType<typeof runReplay> ? never : number = score;`;
  writeFileSync(join(app, 'example.ts'), example + typesAreReal);
  await run(app, join(clone, 'node_modules/.bin/tsc'), '--strict', '--module', 'nodenext', 'example.ts');
  expect(await run(app, process.execPath, 'example.js')).toBe('1\n');
}

test('the tarball holds only the build, and works where it is installed', async () => {
  const folder = temporaryFolder();
  const [{ filename, files }] = JSON.parse(
    await run(clone, 'npm', 'pack', '--json', '--pack-destination', folder),
  );
  const outsideDist = files.map(({ path }) => path).filter((path) => !path.startsWith('dist/'));
  expect(['LICENSE', 'README.md', 'package.json']).toEqual(expect.arrayContaining(outsideDist));
  await expectWorkingInstall(join(folder, filename));
});

test('it works installed from a git URL', () => expectWorkingInstall(`git+${pathToFileURL(clone)}`));

test('npm start builds after the sources change, and only then', async () => {
  const before = await expectPlayableHall(['npm', 'start'], clone);
  expect(before.stderr).not.toContain('Building');
  appendFileSync(join(clone, 'world/main.ts'), `document.title += '!';\n`);
  const after = await expectPlayableHall(['npm', 'start'], clone);
  expect(after.build).not.toBe(before.build);
});
