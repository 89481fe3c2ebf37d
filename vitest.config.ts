import { availableParallelism } from 'node:os';
import { defineConfig } from 'vitest/config';
import { LongestFirst } from './tests/support/longest-first.ts';

/** These start a server or another program. */
const SERVICES = 'tests/**/*.service.test.ts';
/** These run the whole page on a stand-in for the browser. */
const PAGES = 'tests/world/**/*.page.test.ts';
/** Drawing in software takes every core, and live sound cannot wait for one. */
const DRAWN_OR_HEARD = 'tests/browser/{audio,budget,desktop,effects,headset-session,multiview}.test.ts';
const TEXTS = 'tests/support/texts.ts';

// The limits only end a hang: tests wait for state, and browsers here may draw in software.
const inNode = {
  // Many of these wait on sockets and child processes, so there are more workers than cores.
  maxWorkers: Math.ceil(1.5 * availableParallelism()),
  testTimeout: 60_000,
  hookTimeout: 60_000,
  expect: { poll: { timeout: 20_000, interval: 20 } },
};

const inBrowser = {
  globalSetup: 'tests/support/build.ts',
  setupFiles: TEXTS,
  testTimeout: 240_000,
  hookTimeout: 120_000,
  expect: { poll: { timeout: 60_000, interval: 50 } },
};

// Loading Colyseus or Babylon takes longer than most files' tests, so a worker keeps them for its next file.
const quick = { ...inNode, isolate: false };
const fresh = { ...quick, setupFiles: ['tests/support/fresh-modules.ts', TEXTS] };

export default defineConfig({
  test: {
    sequence: { sequencer: LongestFirst, setupFiles: 'list' },
    projects: [
      {
        test: {
          ...quick,
          name: 'server',
          include: ['tests/{engine,server}/**/*.test.ts'],
          exclude: [SERVICES],
          // Node loads the source itself: Vitest makes each use of an import a getter, which halves the bots' speed.
          execArgv: ['--import', 'tsx'],
          server: { deps: { external: [/^(?!.*\/tests\/).*\/(engine|server)\//] } },
        },
      },
      {
        test: {
          ...fresh,
          name: 'world',
          include: ['tests/{compat,world}/**/*.test.ts'],
          exclude: [SERVICES, PAGES],
        },
      },
      { test: { ...quick, name: 'page', include: [PAGES], environment: 'happy-dom', setupFiles: TEXTS } },
      { test: { ...inNode, name: 'services', include: [SERVICES], globalSetup: inBrowser.globalSetup } },
      {
        test: {
          ...inBrowser,
          name: 'browser',
          include: ['tests/browser/**/*.test.ts'],
          exclude: [DRAWN_OR_HEARD],
          maxWorkers: 2,
          sequence: { groupOrder: 1 },
        },
      },
      {
        test: {
          ...inBrowser,
          name: 'browser-alone',
          include: [DRAWN_OR_HEARD],
          fileParallelism: false,
          sequence: { groupOrder: 2 },
        },
      },
    ],
  },
});
