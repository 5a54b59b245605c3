import { defineConfig } from 'vitest/config';

const project = (name: string, include: string[], testTimeout: number) => ({
  ssr: { resolve: { conditions: name === 'unit' ? ['kotolab-source'] : [] } },
  test: {
    env: { KOTOLAB_LOCALE: 'en' },
    name,
    include,
    testTimeout,
    hookTimeout: testTimeout,
    exclude: ['**/node_modules/**'],
  },
});

export default defineConfig({
  test: {
    // The linter's rule for this takes our own fit() for a focused test.
    allowOnly: false,
    projects: [
      project(
        'unit',
        ['src/**/*.test.ts', 'examples/**/*.test.ts', 'test/*.test.ts', 'test/released/*.test.ts'],
        60_000,
      ),
      project('peers', ['test/peers/*.test.ts'], 600_000),
      project('browser', ['test/browser/*.test.ts'], 180_000),
      project('spark', ['test/spark/*.test.ts'], 600_000),
      project('package', ['test/package/*.test.ts'], 600_000),
    ],
  },
});
