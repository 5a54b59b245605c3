// The words of a novel: verbs, noun phrases, frequencies and Zipf's law. Argument: a text. It writes four charts.
import { writeFileSync } from 'node:fs';
import { collocates, freq, phrases, readCorpus, zipf } from 'kotolab';
import { collocatesChart, countChart, zipfChart } from 'kotolab/charts';

const corpus = await readCorpus(process.argv[2]);
const top = 10;

const verbs = (unit: 'surface' | 'lemma'): string[] =>
  freq(corpus, { pos: '動詞', all: true, unit, top }).rows.map(({ word }) => word);
console.log('Verbs as written:', verbs('surface'), 'and in the dictionary:', verbs('lemma'));
console.table(phrases(corpus, { pattern: '[名詞] の [名詞]', top }).rows);
console.table(phrases(corpus, { pattern: '[名詞]{2,}', top }).rows);

writeFileSync('top-words.svg', countChart(freq(corpus, { all: true, unit: 'surface', top })));
writeFileSync(
  'with-cat.svg',
  collocatesChart(collocates(corpus, { word: '猫', context: 'sentence', measure: 'count', top })),
);
writeFileSync('spectrum.svg', zipfChart(zipf(corpus, { spectrum: true })));
writeFileSync('zipf.svg', zipfChart(zipf(corpus)));
