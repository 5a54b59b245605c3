// npx tsx --conditions=kotolab-source scripts/score-verbs.ts DATA_FOLDER: the verb figures of docs/benchmarks.md.
import { CLASS_OF_PATTERN } from '../src/verbs/grammar.ts';
import { loadVerbs } from '../src/verbs/verbs.ts';
import { edictVerbs, verbsWith } from './edict.ts';
import { read } from './texts.ts';
import { readRows } from './verbs.ts';

const share = <Item>(items: Item[], isRight: (item: Item) => boolean): string =>
  `${((100 * items.filter(isRight).length) / items.length).toFixed(2)}%`;
const listed = edictVerbs(process.argv[2]);
const [shipped, withheld] = [await loadVerbs(), await verbsWith([])];
for (const [name, verbs, rulesOnly] of [
  ['As shipped', shipped, false],
  ['With no table of exceptions', withheld, false],
  ['Rules only', shipped, true],
] as const) {
  const isRight = ({ spelling, pattern }: (typeof listed)[number]): boolean =>
    verbs.classify(spelling, { rulesOnly })[0].class === CLASS_OF_PATTERN[pattern];
  const parts = {
    common: listed.filter(({ isCommon }) => isCommon),
    all: listed,
    'even rows': listed.filter((_, row) => row % 2 === 0),
  };
  console.log(
    `${name}: ${Object.entries(parts)
      .map(([part, some]) => `${part} ${share(some, isRight)}`)
      .join(', ')}`,
  );
}
const forms = readRows(read('verbs/ud-gsd-forms.tsv.gz')).slice(1);
for (const split of ['dev', 'test']) {
  console.log(
    `Lemma first, ${split}: ${share(
      forms.filter((row) => row[4] === split),
      ([lemma, form]) => shipped.deconjugate(form)[0].verb === lemma,
    )}`,
  );
}
