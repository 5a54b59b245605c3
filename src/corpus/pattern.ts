import { UsageError } from '../base/errors.ts';
import { type NameType, nameTypeOf } from '../tokenize/names/labels.ts';
import { say } from './messages.ts';

export type TokenTest =
  | { kind: 'any' }
  | { kind: 'word' | 'exact' | 'pos'; text: string; negated?: boolean }
  | { kind: 'regex'; regex: RegExp }
  | { kind: 'name'; type: NameType };

/** Stands for any letters in the text of a word. */
export const WILDCARD = '\uffff';

/** One place in a pattern: any of its alternatives, from `min` to `max` times. */
export interface PatternStep {
  alternatives: TokenTest[];
  min: number;
  max: number;
}

const MAX_PLACES = 200;
const MAX_WORD_CHARACTERS = 255;
const SIGN = '\\s[\\]{}|"?+*';
/** A backslash makes a letter of a sign. */
const LETTER = `(?:\\\\[${SIGN}\\\\/]|[^${SIGN}])`;
const PIECE = new RegExp(
  `\\s*(?:${[
    '\\[(?<pos>[^\\]]*)\\]',
    '"(?<quoted>(?:[^"]|"")+)"',
    '/(?<regex>(?!\\s)(?:\\\\.|[^\\\\/])+)/(?<flags>i?)(?=[\\s|?+*{]|$)',
    '(?<bar>\\|)',
    '(?<repeat>(?<=\\S)(?:[?+]|(?<!\\|)\\*|\\{\\d*,?\\d*\\}))',
    `(?<word>\\**${LETTER}(?:${LETTER}|\\*)*|(?<!\\S)[?+](?!\\S))`,
    '\\*',
  ].join('|')})`,
  'y',
);
const POLARITY = /^(.+)[(（](否定|肯定|not|yes)[)）]$/;
const ESCAPE_OR_STARS = new RegExp(`\\\\([${SIGN}\\\\/])|\\*+|(?<=.)＊|＊(?=.)`, 'g');

function testOf(
  { pos, quoted, regex, flags, word }: Record<string, string>,
  refuse: (problem: string) => never,
): TokenTest {
  const type = pos && nameTypeOf(pos);
  if (type) return { kind: 'name', type };
  if (pos !== undefined) return { kind: 'pos', text: pos.trim() || refuse(say('emptyBrackets')) };
  if ((quoted ?? word)?.length > MAX_WORD_CHARACTERS) refuse(say('wordTooLong', { limit: MAX_WORD_CHARACTERS }));
  if (quoted) return { kind: 'exact', text: quoted.replaceAll('""', '"') };
  if (word) {
    const [, bare = word, mark] = POLARITY.exec(word) ?? [];
    const text = bare.replace(ESCAPE_OR_STARS, (_, sign) => sign ?? WILDCARD);
    return { kind: 'word', text, ...(mark && { negated: /否定|not/.test(mark) }) };
  }
  if (!regex) return { kind: 'any' };
  try {
    return { kind: 'regex', regex: new RegExp(`^(?:${new RegExp(regex, 'u').source})$`, `u${flags}`) };
  } catch (error) {
    return refuse(say('badExpression', { cause: (error as Error).message.replace(/.*: /, '') }));
  }
}

/** Reads a pattern such as `[名詞]+ の 猫|犬`. */
export function parsePattern(pattern: string): PatternStep[] {
  const refuse = (problem: string): never => {
    throw new UsageError(say('badPattern', { pattern, problem }));
  };
  const source = pattern.replaceAll('［', '[').replaceAll('］', ']').replaceAll('｜', '|').trim();
  const steps: PatternStep[] = [];
  let state: 'start' | 'after test' | 'after bar' | 'after repeat' = 'start';
  for (let at = 0; at < source.length; at = PIECE.lastIndex) {
    PIECE.lastIndex = at;
    const piece = PIECE.exec(source)?.groups ?? refuse(say('unreadableFrom', { rest: source.slice(at).trim() }));
    const { bar, repeat } = piece;
    const last = steps[steps.length - 1];
    if (bar || repeat) {
      if (state !== 'after test') refuse(say('danglingSign', { sign: bar ?? repeat }));
      if (repeat) Object.assign(last, boundsOf(repeat) ?? refuse(say('impossibleCount', { repeat })));
      state = bar ? 'after bar' : 'after repeat';
      continue;
    }
    const test = testOf(piece, refuse);
    if (state === 'after bar') last.alternatives.push(test);
    else steps.push({ alternatives: [test], min: 1, max: 1 });
    state = 'after test';
  }
  if (state === 'start' || state === 'after bar') refuse(state === 'start' ? say('emptyPattern') : say('endsInBar'));
  const places = steps.reduce(
    (sum, step) => sum + step.alternatives.length * (step.max === Infinity ? step.min + 1 : step.max),
    0,
  );
  if (places > MAX_PLACES) refuse(say('tooManyTests', { limit: MAX_PLACES }));
  return steps;
}

function boundsOf(repeat: string): { min: number; max: number } | undefined {
  if (repeat[0] !== '{') return { min: repeat === '+' ? 1 : 0, max: repeat === '?' ? 1 : Infinity };
  const [low, high = low] = repeat.slice(1, -1).split(',');
  const bounds = { min: Number(low), max: high === '' ? Infinity : Number(high) };
  return repeat !== '{}' && bounds.max >= Math.max(1, bounds.min) ? bounds : undefined;
}

/** A pattern that matches just this word in any of its forms, whatever signs it holds. */
export const literalPattern = (word: string): string => word.replace(new RegExp(`[${SIGN}\\\\]|^/`, 'g'), '\\$&');

/** The word, if a pattern is one word and no more. */
export function singleWordOf(pattern: string): string | undefined {
  const [
    {
      alternatives: [test, ...others],
      min,
      max,
    },
    ...rest
  ] = parsePattern(pattern);
  const isSingle = others.length + rest.length === 0 && min === 1 && max === 1;
  return isSingle &&
    (test.kind === 'word' || test.kind === 'exact') &&
    !test.text.includes(WILDCARD) &&
    test.negated === undefined
    ? test.text
    : undefined;
}
