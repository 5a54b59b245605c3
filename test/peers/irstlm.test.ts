// Needs Debian's irstlm.
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { kotolab, kotolabJson, run, SAMPLE, scratch } from '../helpers.ts';

const file = scratch();
const sentences = readFileSync(SAMPLE, 'utf8')
  .toLowerCase()
  .match(/[a-z][a-z ]{20,}[a-z]/g);
const known = new Set(sentences.join(' ').split(' '));
// Known words in new orders, so that every kind of back-off is taken.
const probes = sentences
  .slice(0, 40)
  .map(
    (sentence, index) => `${sentence} ${[...known][index * 3]} ${sentences[index + 40].split(' ').reverse().join(' ')}`,
  );
const irstlm = (program, ...args) => run(`/usr/lib/irstlm/bin/${program}`, args);

function expectSamePerplexity(arpa, model) {
  // Our perplexity leaves out the end of each paragraph, so theirs must not see one.
  const theirs = probes
    .slice(0, 12)
    .map((probe) =>
      Number(/PP=([\d.]+)/.exec(irstlm('compile-lm', arpa, `--eval=${file('probe.se', `<s> ${probe}\n`)}`).stdout)[1]),
    );
  const ours = probes
    .slice(0, 12)
    .map((probe) => kotolabJson(['predict', 'eval', '-m', model], probe).summary.perplexity);
  for (const [index, perplexity] of ours.entries()) expect(perplexity / theirs[index]).toBeCloseTo(1, 2);
}

test('IRSTLM finds our probabilities in our ARPA file', () => {
  kotolab(['predict', 'train', '-o', file('ours.model')], sentences.join('\n'));
  kotolab(['predict', 'export', '-m', file('ours.model'), '-o', file('ours.arpa')]);
  expectSamePerplexity(file('ours.arpa'), file('ours.model'));
});

test("we find IRSTLM's probabilities in its ARPA file", () => {
  irstlm(
    'tlm',
    `-tr=${file('train.se', sentences.map((sentence) => `<s> ${sentence} </s>\n`).join(''))}`,
    '-n=3',
    '-lm=wb',
    '-ps=no',
    `-o=${file('theirs.arpa')}`,
  );
  expectSamePerplexity(file('theirs.arpa'), file('theirs.arpa'));
});
