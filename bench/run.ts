// npm run bench -- DATA_FOLDER [PATTERN]: docs/benchmarks.md says what the folder holds and which peers to install.

import { execSync } from 'node:child_process';
import { existsSync, mkdtempSync, rmSync } from 'node:fs';
import { cpus, tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { classifyRaces } from './classify.ts';
import { fileRaces } from './files.ts';
import { findingRaces } from './findings.ts';
import { Inputs } from './inputs.ts';
import { learnerRaces } from './learners.ts';
import { runRace } from './measure.ts';
import { predictRaces } from './predict.ts';
import { scaleRaces } from './scale.ts';
import { syntaxRaces } from './syntax.ts';
import { textRaces } from './text.ts';
import { vectorRaces } from './vectors.ts';

const [folder, pattern = ''] = process.argv.slice(2);
const data = resolve(process.env.INIT_CWD ?? '.', folder ?? '');
if (folder === undefined || !existsSync(data) || !existsSync('/usr/bin/time')) {
  console.error('Usage: npm run bench -- DATA_FOLDER [PATTERN]. It needs GNU time; see docs/benchmarks.md.');
  process.exit(2);
}
if (!existsSync('bench/node_modules')) execSync('npm install --no-save', { cwd: 'bench', stdio: ['ignore', 2, 2] });

const scratch = mkdtempSync(join(tmpdir(), 'kotolab-bench-'));
try {
  const inputs = new Inputs({ data, scratch });
  console.log(`${cpus().length} × ${cpus()[0].model}, Node ${process.version}\n`);
  console.log('| Job | Contender | Seconds | Speed against the first | Peak MB |\n| --- | --- | --- | --- | --- |');
  for (const race of [
    textRaces,
    fileRaces,
    findingRaces,
    syntaxRaces,
    predictRaces,
    vectorRaces,
    classifyRaces,
    learnerRaces,
    scaleRaces,
  ].flatMap((races) => races(inputs)))
    if (new RegExp(pattern, 'i').test(race.name)) runRace(race, scratch);
} finally {
  rmSync(scratch, { recursive: true, force: true });
}
