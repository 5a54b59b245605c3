import { UsageError } from '../base/errors.ts';

export type TokenTest = { kind: 'any' } | { kind: 'word' | 'pos'; text: string };

/** One place in a pattern: any of its alternatives, from `min` to `max` times. */
export interface PatternStep {
  alternatives: TokenTest[];
  min: number;
  max: number;
}

const MAX_PLACES = 200;
const PIECE =
  /\s*(?:\[(?<pos>[^\]]*)\]|"(?<quoted>(?:[^"]|"")+)"|(?<bar>\|)|(?<repeat>(?<=\S)(?:[?+*]|\{\d*,?\d*\}))|(?<any>\*)|(?<word>[^\s[\]{}|"?+*]+|(?<!\S)[?+](?!\S)))/y;

/** Reads a pattern such as `[名詞]+ の 猫|犬`. */
export function parsePattern(pattern: string): PatternStep[] {
  const refuse = (problem: string): never => {
    throw new UsageError(
      `The pattern '${pattern}' ${problem}. A pattern is words, [parts of speech] and *, with | between alternatives and ?, + or {m,n} after one; put a word with such signs in "quotes".`,
    );
  };
  const source = pattern.replaceAll('［', '[').replaceAll('］', ']').replaceAll('｜', '|').trim();
  const steps: PatternStep[] = [];
  let state: 'start' | 'after test' | 'after bar' | 'after repeat' = 'start';
  for (let at = 0; at < source.length; at = PIECE.lastIndex) {
    PIECE.lastIndex = at;
    const { pos, quoted, bar, repeat, any, word } =
      PIECE.exec(source)?.groups ?? refuse(`cannot be read from '${source.slice(at).trim()}'`);
    const last = steps[steps.length - 1];
    if (bar || (repeat && !(repeat === '*' && state === 'after bar'))) {
      if (state !== 'after test') refuse(`has nothing to apply '${bar ?? repeat}' to`);
      if (repeat) Object.assign(last, boundsOf(repeat) ?? refuse(`has an impossible count, ${repeat}`));
      state = bar ? 'after bar' : 'after repeat';
      continue;
    }
    if (pos?.trim() === '') refuse('has empty brackets');
    const test: TokenTest =
      any || repeat
        ? { kind: 'any' }
        : pos
          ? { kind: 'pos', text: pos.trim() }
          : { kind: 'word', text: word ?? quoted.replaceAll('""', '"') };
    if (state === 'after bar') last.alternatives.push(test);
    else steps.push({ alternatives: [test], min: 1, max: 1 });
    state = 'after test';
  }
  if (state === 'start' || state === 'after bar') refuse(state === 'start' ? 'is empty' : "ends in '|'");
  const places = steps.reduce(
    (sum, step) => sum + step.alternatives.length * (step.max === Infinity ? step.min + 1 : step.max),
    0,
  );
  if (places > MAX_PLACES) refuse(`has more than ${MAX_PLACES} tests, counting repeats`);
  return steps;
}

function boundsOf(repeat: string): { min: number; max: number } | undefined {
  if (repeat[0] !== '{') return { min: repeat === '+' ? 1 : 0, max: repeat === '?' ? 1 : Infinity };
  const [low, high = low] = repeat.slice(1, -1).split(',');
  const bounds = { min: Number(low), max: high === '' ? Infinity : Number(high) };
  return repeat !== '{}' && bounds.max >= Math.max(1, bounds.min) ? bounds : undefined;
}

/** A pattern that matches just this word, whatever signs it holds. */
export const literalPattern = (word: string): string => `"${word.replaceAll('"', '""')}"`;
