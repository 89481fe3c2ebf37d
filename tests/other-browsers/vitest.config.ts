import { defineConfig } from 'vitest/config';

// Apart from `npm test`, because these checks need two more browsers and a display.
export default defineConfig({
  test: {
    include: ['tests/other-browsers/*.check.ts'],
    globalSetup: 'tests/support/build.ts',
    testTimeout: 240_000,
    hookTimeout: 120_000,
    expect: { poll: { timeout: 60_000, interval: 50 } },
  },
});
