import { readFileSync } from 'node:fs';
import { computeParameters, convertCsvToFsrsItems } from '@open-spaced-repetition/binding';

const items = convertCsvToFsrsItems(readFileSync(process.argv[2]), 4, 'UTC', () => 0);
console.log(await computeParameters(items, { enableShortTerm: true }));
