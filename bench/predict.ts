import { seededRandom } from '../src/math/random.ts';
import type { Inputs } from './inputs.ts';
import { kotolab, type Race, script } from './measure.ts';

const LARGE_WORDS = 71e6;

/** Real paragraphs with a fifth of their words swapped, for others or for coined ones, so that n-grams and vocabulary keep growing. */
function generateText(source: string): string {
  const random = seededRandom(1);
  const paragraphs = source.split('\n').map((paragraph) => paragraph.split(' '));
  const pick = <Item>(items: Item[]): Item => items[Math.floor(random() * items.length)];
  const coined = (): string =>
    `q${Math.floor(1e7 ** random())
      .toString(26)
      .replace(/\d/g, (digit) => 'qrstuvwxyz'[Number(digit)])}`;
  const lines: string[] = [];
  for (let count = 0; count < LARGE_WORDS; ) {
    const words = pick(paragraphs).map((word) =>
      random() >= 0.2 ? word : random() < 0.05 ? coined() : pick(pick(paragraphs)),
    );
    count += words.length;
    lines.push(words.join(' '));
  }
  return lines.join('\n');
}

export function predictRaces(inputs: Inputs): Race[] {
  const model = (): string => inputs.built('english.model', 'predict', 'train', inputs.english());
  const train =
    (text: string): Race['contenders'] =>
    () => [
      kotolab('kotolab predict train', 'predict', 'train', text, '--threads', '2', '-o', inputs.output('new.model')),
    ];
  return [
    {
      name: 'predict train',
      contenders: () => [
        { name: 'gzip -6', command: ['gzip', '-6', '-c', inputs.english()] },
        ...train(inputs.english())(),
      ],
    },
    {
      name: 'predict, in a running process',
      contenders: () =>
        ['load', 'suggest'].map((what) => ({
          ...script(
            what === 'load' ? 'loading the model' : 'a suggestion, 99th percentile',
            'predict.js',
            what,
            model(),
            inputs.given('english/en.test.txt.gz'),
          ),
          reports: true,
        })),
    },
    {
      name: 'predict train, 71 million words',
      runs: 1,
      contenders: () =>
        train(inputs.made('generated.txt', () => generateText(inputs.unpacked('english/en.train.txt.gz'))))(),
    },
  ];
}
