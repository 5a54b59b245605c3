// One tanh unit learns which of 26 one-hot letters are vowels. Run it with `npx tsx examples/vowels.ts`.
import { type FitResult, fit } from 'kotolab/fit';

export const letters = [...'abcdefghijklmnopqrstuvwxyz'].map((letter) => ({
  letter,
  vowel: 'aeiou'.includes(letter) ? 1 : 0,
}));
export const result: FitResult = fit(letters, { target: 'vowel', model: 'network', hidden: [1], epochs: 600 });

console.log(result.rows.map(({ term, weight }) => `${term}\t${weight.toFixed(2)}`).join('\n'));
console.log(`${result.summary.epochs} epochs.`, ...result.summary.notes);
