// npx tsx --conditions=kotolab-source scripts/train-verbs.ts DATA_FOLDER: counts the verbs of the public texts, and lists
// those of EDICT that the dictionary and the rules would get wrong.

import { writeFileSync } from 'node:fs';
import { buildCorpus } from '../src/corpus/corpus.ts';
import { loadTokenizer } from '../src/formats/load.ts';
import { toHiragana } from '../src/tokenize/characters.ts';
import { CLASS_OF_PATTERN, fitsPattern } from '../src/verbs/grammar.ts';
import { patternOfConjugation } from '../src/verbs/lexicon.ts';
import { edictVerbs, verbsWith } from './edict.ts';
import { japaneseTexts, read } from './texts.ts';
import { COUNTS, EXCEPTIONS } from './verbs.ts';

const lines = (rows: unknown[][]): string =>
  rows
    .map((row) => `${row.join('\t')}\n`)
    .sort()
    .join('');

// The first kana of the reading tells 開く (あく) from 開く (ひらく) in any form.
const { types, typeCounts } = await buildCorpus(
  [...japaneseTexts(), read('ja/chat.train.txt.gz')],
  await loadTokenizer({ dictionary: 'ipadic' }),
);
const counts = new Map<string, number>();
types.forEach(({ lemma, pos, conjugation, reading }, type) => {
  const pattern = /^動詞-(?!接尾)/.test(pos) ? patternOfConjugation(conjugation) : undefined;
  if (!pattern) return;
  const start = pattern === 'kuru' && reading.length < 4 ? 'く' : pattern === 'suru' ? 'す' : toHiragana(reading[0]);
  const key = [lemma, CLASS_OF_PATTERN[pattern], start].join('\t');
  counts.set(key, (counts.get(key) ?? 0) + typeCounts[type]);
});
writeFileSync(COUNTS, lines([...counts].filter(([, count]) => count > 1)));

const listed = edictVerbs(process.argv[2]).filter(({ spelling, reading, pattern }) =>
  [spelling, reading].every((word) => fitsPattern(word, pattern)),
);
const exceptions = new Map<object, string[]>();
// An exception can change a compound that ends in it, so it takes a few rounds.
for (let round = 0; round < 3; round++) {
  const verbs = await verbsWith([...exceptions.values()]);
  for (const verb of listed) {
    const { spelling, reading, pattern, patterns, isCommon } = verb;
    const found = verbs.finder.identify(spelling);
    const classes = patterns.map((one) => CLASS_OF_PATTERN[one]);
    // EDICT lists some forms, such as 読ませる. They stay out, and so are explained as forms.
    const isFirst = classes.includes(
      (found[0] ? CLASS_OF_PATTERN[found[0].pattern] : verbs.classify(spelling)[0].class) as never,
    );
    const isListed = found.some(
      (one) =>
        one.pattern === pattern || (CLASS_OF_PATTERN[pattern] === 'suru' && CLASS_OF_PATTERN[one.pattern] === 'suru'),
    );
    const isFoundBack = (): boolean =>
      verbs.conjugate(spelling).rows.every(({ text }) => verbs.deconjugate(text).some((row) => row.verb === spelling));
    if (isFirst && isListed && (round === 0 || found[0].source === 'dictionary' || isFoundBack())) continue;
    const bonus = isFirst ? Number(isCommon) : Math.ceil(found[0]?.count ?? 0) + 1;
    exceptions.set(verb, [spelling, reading, pattern, String(bonus)]);
  }
}
writeFileSync(EXCEPTIONS, lines([...exceptions.values()]));
