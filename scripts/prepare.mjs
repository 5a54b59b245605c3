// Brings a checkout up to date for `npm start` and `npm test`: installs if the lockfile has changed, and builds if
// the source has. It is plain JavaScript, since nothing may be installed yet.
import { spawnSync } from 'node:child_process';
import { readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';

const changedAt = (path) => statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0;
const lastChangeIn = (folder) =>
  Math.max(
    ...readdirSync(folder, { recursive: true })
      .filter((name) => !name.includes('.test.'))
      .map((name) => changedAt(join(folder, name))),
  );

function npm(command) {
  // Standard output belongs to the job that follows.
  const { status } = spawnSync(`npm ${command}`, { shell: true, stdio: ['ignore', 2, 2] });
  if (status !== 0) process.exit(status ?? 1);
}

if (changedAt('node_modules/.package-lock.json') < changedAt('package-lock.json'))
  npm('ci --include=dev --ignore-scripts --no-audit --no-fund');
if (
  changedAt('dist/built') <
  Math.max(
    lastChangeIn('src'),
    lastChangeIn('web'),
    lastChangeIn('scripts'),
    lastChangeIn('kernels'),
    changedAt('package-lock.json'),
  )
)
  npm('run --silent build');
