import type { Inputs } from './inputs.ts';
import { kotolab, type Race, script } from './measure.ts';

export function vectorRaces(inputs: Inputs): Race[] {
  const build = (name: string, ...flags: string[]): ReturnType<typeof kotolab> =>
    kotolab(name, 'vectors', 'build', inputs.english(), ...flags, '-o', inputs.output('new.vectors'));
  return [
    {
      name: 'vectors build',
      runs: 1,
      contenders: () => [script('gensim skip-gram', 'skipgram.py', inputs.english()), build('kotolab')],
    },
    {
      name: 'vectors, every word kept',
      runs: 1,
      contenders: () =>
        ['counts', 'ppmi', 'random', 'svd'].map((method) => build(method, '--method', method, '--min-count', '1')),
    },
    {
      name: 'vectors similar',
      contenders: () => [{ ...script('50,000 words, in a running process', 'similar.js'), reports: true }],
    },
  ];
}
