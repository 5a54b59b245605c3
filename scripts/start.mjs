// `npm start`: the main job, on the sample unless a file is named.
import { spawnSync } from 'node:child_process';
import { resolve } from 'node:path';

const given = process.argv.slice(2);
const namesInput = given.some((argument, index) => !/^-./.test(argument) && !/^-[^=]+$/.test(given[index - 1] ?? ''));
const command = [resolve('dist/js/cli.js'), 'analyze', ...(namesInput ? [] : [resolve('assets/sample.csv')]), ...given];
// npm has moved to the package's folder, but the user's paths start from their own.
process.exitCode = spawnSync(process.execPath, command, { stdio: 'inherit', cwd: process.env.INIT_CWD }).status ?? 1;
