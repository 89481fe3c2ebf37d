import { defineConfig } from 'vitest/config';

// Apart from `npm test`, because these checks install from the registry and build several times.
export default defineConfig({
  test: {
    include: ['tests/server/package/*.check.ts'],
    testTimeout: 600_000,
    hookTimeout: 600_000,
    expect: { poll: { timeout: 20_000, interval: 20 } },
  },
});
