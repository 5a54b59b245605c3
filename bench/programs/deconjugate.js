import { readFileSync } from 'node:fs';

const [tool, path] = process.argv.slice(2);
const verbs =
  tool === 'kotolab' ? await (await import('../../dist/js/verbs.js')).loadVerbs() : (await import('jp-verbs')).default;
let count = 0;
for (const form of readFileSync(path, 'utf8').trim().split('\n'))
  count += (tool === 'kotolab' ? verbs.deconjugate(form) : verbs.unconjugate(form)).length;
console.log(count);
