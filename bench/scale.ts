import { Generated } from './generated.ts';
import type { Inputs } from './inputs.ts';
import { type Contender, kotolab, type Race } from './measure.ts';

export function scaleRaces(inputs: Inputs): Race[] {
  const text = (megabytes: number): string => new Generated(inputs).text(megabytes);
  const onSpark = (kind: string, megabytes: number): Contender =>
    kotolab(
      `${kind}, ${megabytes} MB`,
      'spark',
      kind,
      text(megabytes),
      '-o',
      inputs.output(`${kind}-${megabytes}`),
      '--master',
      'local[1]',
    );
  return [
    ...['freq', 'ngrams', 'cooccur'].map((command) => ({
      name: `Scale: ${command}`,
      runs: 1,
      contenders: () =>
        [100, 1000].map((megabytes) => kotolab(`${megabytes} MB`, command, text(megabytes), '--top', '20')),
    })),
    {
      name: 'Spark on one core',
      runs: 1,
      contenders: () =>
        ['freq', 'ngrams', 'cooccur']
          .flatMap((kind) => [0.03, 100].map((megabytes) => onSpark(kind, megabytes)))
          .map(({ name, command }) => ({ name, command: ['taskset', '-c', '0', ...command] })),
    },
  ];
}
