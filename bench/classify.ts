import { seededRandom } from '../src/math/random.ts';
import type { Inputs } from './inputs.ts';
import { type Contender, kotolab, type Race, script } from './measure.ts';

const TRAIN = 'classify/headlines.train.tsv.gz';

export function classifyRaces(inputs: Inputs): Race[] {
  const train = (name: string, ...parameters: string[]): Contender =>
    kotolab(name, 'classify', 'train', ...parameters, '-o', inputs.output('new.classifier'));
  /** Real headlines, each with two words from others, so that word pairs keep growing. */
  const generate = (count: number, withLabels: boolean): string => {
    const random = seededRandom(1);
    const rows = inputs
      .unpacked(TRAIN)
      .trim()
      .split('\n')
      .map((line) => line.split('\t'));
    const pick = <Item>(items: Item[]): Item => items[Math.floor(random() * items.length)];
    const word = (): string => pick(pick(rows)[1].split(' '));
    return Array.from({ length: count }, () => pick(rows))
      .map(([label, text]) => `${withLabels ? `${label}\t` : ''}${word()} ${text} ${word()}\n`)
      .join('');
  };
  return [
    {
      name: 'classify train, headlines',
      contenders: () => [
        script('scikit-learn, one fit', 'logistic.py', inputs.given(TRAIN)),
        train('kotolab, with tuning', inputs.given(TRAIN), '--valid', inputs.given('classify/headlines.valid.tsv.gz')),
      ],
    },
    {
      name: 'classify predict, 200,000 texts',
      contenders: () => [
        kotolab(
          'kotolab',
          'classify',
          'predict',
          inputs.made('texts.txt', () => generate(200_000, false)),
          '-m',
          inputs.built('headlines.classifier', 'classify', 'train', inputs.given(TRAIN)),
        ),
      ],
    },
    {
      name: 'classify train, a million texts',
      runs: 1,
      contenders: () => [
        train(
          'kotolab',
          inputs.made('million.tsv', () => generate(1e6, true)),
        ),
      ],
    },
  ];
}
