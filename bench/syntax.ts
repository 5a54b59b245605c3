import type { Inputs } from './inputs.ts';
import { kotolab, type Race } from './measure.ts';

const TEN_MEGABYTES = 3_340_000;

export function syntaxRaces(inputs: Inputs): Race[] {
  const sentences = (): string =>
    inputs.made('sentences.txt', () => `${inputs.sentences().join('\n').slice(0, TEN_MEGABYTES)}\n`);
  const line = (length: number): string =>
    inputs.made(`line-${length}.txt`, () =>
      inputs
        .sentences()
        .join('')
        .replace(/[、。「」\s]/g, '')
        .slice(0, length),
    );
  return [
    {
      name: 'cabocha -f1, 10 MB',
      runs: 7,
      contenders: () => [
        { name: 'mecab alone', command: ['mecab', sentences()] },
        ...['1', '2'].map((threads) =>
          kotolab(`kotolab, ${threads} thread(s)`, 'cabocha', '-f1', '--threads', threads, sentences()),
        ),
      ],
    },
    {
      name: 'cabocha -f1, one line',
      contenders: () => [1e5, 1e6].map((length) => kotolab(`${length} characters`, 'cabocha', '-f1', line(length))),
    },
  ];
}
