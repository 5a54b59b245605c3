import { cpSync, writeFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { bundle } from './bundling.ts';

/** Builds dist/web. The scripts lie two folders down, as in the package, so that they find the assets in the same place. */
export async function buildWorkbench(): Promise<void> {
  // In one bundle, so that the analyses which the page's copy of the registry names are not written twice.
  await bundle(
    {
      input: { main: 'web/main.tsx', worker: 'web/worker/main.ts' },
      platform: 'browser',
      resolve: { alias: { '#platform': resolve('src/browser/platform.ts') } },
      output: { dir: 'dist/web/app/js', format: 'esm', minify: true },
    },
    'dist/web/app/licenses.txt',
  );
  cpSync('web/static', 'dist/web', { recursive: true });
  cpSync('NOTICE', 'dist/web/NOTICE.txt');
  cpSync('assets', 'dist/web/assets', { recursive: true });
  writeFileSync('dist/web/inputs.json', '{"files":[]}\n');
}
