// Sorts a novel's characters into groups by the company that their names keep. It writes a map.
// Arguments: the novel, the characters, and a word for each group, as in: neko.txt 吾輩,三毛子,迷亭,寒月 猫,先生
import { writeFileSync } from 'node:fs';
import { assign, mapFromText, readCorpus } from 'kotolab';
import { mapChart } from 'kotolab/charts';

const [path, ...lists] = process.argv.slice(2);
const [characters, groups] = lists.map((list) => list.split(','));
// The dictionary does not know most names, and would cut them up.
const corpus = await readCorpus(path, { words: characters });

for (const { word, category, score, best } of assign(corpus, { of: characters, to: groups }).rows)
  if (best) console.log(`${word}\t${category}\t${score.toFixed(2)}`);
writeFileSync('characters.svg', mapChart(mapFromText(corpus, [...characters, ...groups])));
