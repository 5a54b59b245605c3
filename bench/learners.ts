import type { Inputs } from './inputs.ts';
import { kotolab, type Race, script } from './measure.ts';

export function learnerRaces(inputs: Inputs): Race[] {
  const forms = (): string =>
    inputs.made('forms.txt', () =>
      inputs
        .unpacked('verbs/ud-gsd-forms.tsv.gz')
        .replace(/^.*?\t(.*?)\t.*$/gm, '$1')
        .repeat(20),
    );
  /** The real log over and over, each time with cards and years of its own. */
  const log = (): string =>
    inputs.made('reviews.csv', () => {
      const [header, ...rows] = inputs.unpacked('recall/pyfsrs.csv.gz').trim().split('\n');
      const copies = [0, 1, 2].flatMap((copy) =>
        rows.map((row) =>
          row.replace(/^(\d+),(\d+)/, (_, card, time) => `${copy}0${card},${Number(time) - copy * 400 * 864e5}`),
        ),
      );
      return [header, ...copies.slice(0, 30_000)].join('\n');
    });
  return [
    {
      name: 'verb deconjugate, 23,000 forms',
      contenders: () => ['jp-verbs', 'kotolab'].map((name) => script(name, 'deconjugate.js', name, forms())),
    },
    {
      name: 'recall fit, 30,000 reviews',
      contenders: () => [
        script("FSRS's optimiser", 'fsrs.js', log()),
        kotolab('kotolab', 'recall', 'fit', log(), '-o', inputs.output('me.recall')),
      ],
    },
  ];
}
