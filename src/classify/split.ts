import { looseForm, usualSpellings } from '../formats/document.ts';
import { seededRandom, shuffle } from '../math/random.ts';
import type { Text } from './vectoriser.ts';

export interface Example extends Text {
  label: string;
}

/** Labels that differ only in case, width or spacing are one: the `known` one, or else the commonest. */
export function withUsualLabels<Item extends Example>(examples: Item[], known: string[] = []): Item[] {
  const labels = examples.map(({ label }) => String(label));
  const usual = usualSpellings(labels);
  const [exact, ofForm] = [new Set(known), new Map(known.map((label) => [looseForm(label), label]))];
  return examples.map((example, index) => {
    if (exact.has(example.label)) return example;
    const label = (known.length > 0 && ofForm.get(looseForm(usual[index]))) || usual[index];
    return label === labels[index] ? example : { ...example, label };
  });
}

/**
 * Deals examples into parts with these shares, class by class, and returns each one's part. Texts that differ only in
 * case, width or spacing go together.
 */
function dealExamples(examples: Example[], shares: number[], seed: number): number[] {
  const groups = new Map<string, number[]>();
  examples.forEach(({ text }, index) => {
    const key = looseForm(text);
    if (!groups.get(key)?.push(index)) groups.set(key, [index]);
  });
  const total = shares.reduce((a, b) => a + b);
  const dealt = new Map<string, number[]>();
  const overall = shares.map(() => 0);
  const parts = new Array<number>(examples.length);
  for (const group of shuffle([...groups.values()], seededRandom(seed))) {
    const { label } = examples[group[0]];
    const sizes = dealt.get(label) ?? shares.map(() => 0);
    dealt.set(label, sizes);
    const count = sizes.reduce((a, b) => a + b) + group.length;
    // Ties go to the part that is shortest over all classes.
    const wants = shares.map((share, part) => (count * share) / total - sizes[part] - (1e-9 * overall[part]) / share);
    const part = wants.indexOf(Math.max(...wants));
    sizes[part] += group.length;
    overall[part] += group.length;
    for (const index of group) parts[index] = part;
  }
  return parts;
}

/** Seeded and stratified; by default into train, valid and test at 80/10/10. */
export function splitExamples<Item extends Example>(
  examples: Item[],
  { shares = [80, 10, 10], seed = 1 } = {},
): Item[][] {
  const parts = dealExamples(withUsualLabels(examples), shares, seed);
  return shares.map((_, part) => examples.filter((_, index) => parts[index] === part));
}
