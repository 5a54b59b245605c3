// How well topics and clusters recover labels that they never see: tsx --conditions=kotolab-source scripts/score-topics.ts DATA_FOLDER
import { buildCorpus } from '../src/corpus/corpus.ts';
import { loadTokenizer } from '../src/formats/load.ts';
import { clusters } from '../src/topics/clusters.ts';
import { topics } from '../src/topics/topics.ts';
import { read } from './texts.ts';

function entropyOf(values: unknown[]): number {
  const counts = new Map<unknown, number>();
  for (const value of values) counts.set(value, (counts.get(value) ?? 0) + 1);
  return [...counts.values()].reduce(
    (sum, count) => sum - (count / values.length) * Math.log(count / values.length),
    0,
  );
}

/** Mutual information over the mean of the two entropies. */
const normalisedInformation = (labels: string[], found: unknown[]): number =>
  2 - (2 * entropyOf(labels.map((label, row) => `${label} ${found[row]}`))) / (entropyOf(labels) + entropyOf(found));

for (const name of ['banking77', 'headlines']) {
  const rows = read(`classify/${name}.train.tsv.gz`)
    .trim()
    .split('\n')
    .map((line) => line.split('\t'));
  const [labels, corpus] = [
    rows.map(([label]) => label),
    await buildCorpus(
      rows.map(([, text]) => text),
      await loadTokenizer(),
    ),
  ];
  for (const seed of [1, 2, 3]) {
    const options = { k: new Set(labels).size, show: 'documents' as const, seed };
    const scores = [topics(corpus, options), clusters(corpus, options)].map((result) =>
      normalisedInformation(
        labels,
        result.rows.map((row) => Object.values(row)[1]),
      ),
    );
    console.log(`${name}, seed ${seed}: topics ${scores[0].toFixed(3)}, clusters ${scores[1].toFixed(3)}`);
  }
}
