// What may stand between the operators of a rule.
import { UsageError } from '../base/errors.ts';
import type { Context } from '../corpus/batch.ts';
import { parsePattern } from '../corpus/pattern.ts';
import { hasPos, isUsualPos } from '../tokenize/tags.ts';
import type { WordType } from '../tokenize/types.ts';
import { say } from './messages.ts';

/** A pattern, and tests of the tokens that start and end its matches. */
export interface Words {
  written: string;
  pattern: string;
  /** For A+B, the one word that a dictionary may make of both. */
  joined?: string;
  tests: [first?: (type: WordType) => boolean, last?: (type: WordType) => boolean];
}

export type Atom =
  | ({ kind: 'words' } & Words)
  | { kind: 'letters'; written: string }
  | { kind: 'near'; words: Words[]; isOrdered: boolean; distance: number; within: Context | undefined }
  | { kind: 'column'; column: string; value: string }
  | { kind: 'code'; index: number }
  | { kind: 'number'; value: number }
  | { kind: 'measure'; name: 'lw' | 'lc' | 'No.' };

const [NEAR_DISTANCE, MAX_NEAR_WORDS] = [10, 10];
const [HAS_KANJI_OR_MORE, ALL_HIRAGANA, ONE_KANJI] = [/^(?![ぁ-ゖー]+$)/, /^[ぁ-ゖー]+$/, /^[一-龥々]$/];

/** KH Coder's parts of speech: the tag that each stands for, and how its dictionary form is spelt. */
const KH_CODER_POS: Record<string, [pos: string, spelling?: RegExp]> = {
  名詞: ['名詞-一般', /^(?![ぁ-ゖー]+$|[一-龥々]$)/],
  名詞B: ['名詞-一般', ALL_HIRAGANA],
  名詞C: ['名詞-一般', ONE_KANJI],
  サ変名詞: ['名詞-サ変接続'],
  形容動詞: ['名詞-形容動詞語幹'],
  固有名詞: ['名詞-固有名詞-一般'],
  組織名: ['名詞-固有名詞-組織'],
  人名: ['名詞-固有名詞-人名'],
  地名: ['名詞-固有名詞-地域'],
  ナイ形容: ['名詞-ナイ形容詞語幹'],
  副詞可能: ['名詞-副詞可能'],
  未知語: ['名詞'],
  タグ: ['名詞'],
  動詞: ['動詞-自立', HAS_KANJI_OR_MORE],
  動詞B: ['動詞-自立', ALL_HIRAGANA],
  形容詞: ['形容詞-自立', HAS_KANJI_OR_MORE],
  形容詞B: ['形容詞-自立', ALL_HIRAGANA],
  '形容詞(非自立)': ['形容詞-非自立'],
  副詞: ['副詞', HAS_KANJI_OR_MORE],
  副詞B: ['副詞', ALL_HIRAGANA],
  否定助動詞: ['助動詞', /^(?:ない|まい|ぬ|ん)$/],
  Noun: ['NOUN'],
  ProperNoun: ['PROPN'],
  Foreign: ['X'],
  PRP: ['PRON'],
  Adj: ['ADJ'],
  Adv: ['ADV'],
  Verb: ['VERB'],
};

function posTest(name: string): (type: WordType) => boolean {
  const tests = Object.values(KH_CODER_POS).filter(([pos]) => !/^(?:名詞|[A-Z]+)$/.test(pos));
  const fits = (type: WordType, [pos, spelling]: [string, RegExp?]): boolean =>
    hasPos(type, pos) && (spelling?.test(type.lemma) ?? true);
  if (name === 'その他') return (type) => !tests.some((test) => fits(type, test));
  if (Object.hasOwn(KH_CODER_POS, name)) return (type) => fits(type, KH_CODER_POS[name]);
  if (isUsualPos(name)) return (type) => hasPos(type, name);
  throw new UsageError(say('unknownPos', { name }));
}

/** A word, perhaps narrowed by `-->` a part of speech, `->` a form or `=>` a spelling. */
function narrowed(text: string): { word: string; test?: (type: WordType) => boolean } {
  const [word, ...rest] = /^["/[]/.test(text) ? [text] : text.split(/(-->|->|=>)/);
  const tests = rest.flatMap((sign, at): ((type: WordType) => boolean)[] => {
    if (at % 2 === 1) return [];
    const wanted = rest[at + 1];
    if (sign === '-->') return [posTest(wanted.normalize('NFKC'))];
    return [sign === '->' ? ({ form }) => form === wanted : ({ surface }) => surface === wanted];
  });
  return { word, ...(tests.length > 0 && { test: (type) => tests.every((test) => test(type)) }) };
}

function wordsOf(texts: string[]): Words {
  // A+B is words in a row, but [NOUN]+ repeats.
  const steps = texts
    .flatMap((text) => (/^["/[]/.test(text) ? [text] : text.split(/(?<=[^+\\])[+＋](?=[^+])/)))
    .map(narrowed);
  if (steps.slice(1, -1).some(({ test }) => test)) throw new UsageError(say('narrowedWithin'));
  const pattern = steps.map(({ word }) => word).join(' ');
  parsePattern(pattern);
  const joined = steps.map(({ word }) => word).join('');
  const mayBeOne = texts.length === 1 && steps.length > 1 && /^[\u3041-\u9fff]+$/.test(joined);
  return {
    written: texts.length > 1 ? say('asRow', { written: texts.join(' ') }) : texts[0],
    pattern,
    ...(mayBeOne && { joined }),
    tests: [steps[0].test, steps[steps.length - 1].test],
  };
}

function nearOf(text: string): Atom {
  const [, name, list, unit, distance] = /^(near|seq)[(（](.+)[)）](?:\[([bd]?)(\d*)\])?$/i.exec(text) ?? [];
  const words = list?.match(/(?:"[^"]+"|\[[^\]]+\]|-->|->|[^-])+/g) ?? [];
  if (words.length < 2 || words.length > MAX_NEAR_WORDS)
    throw new UsageError(say('badNear', { text, limit: MAX_NEAR_WORDS }));
  return {
    kind: 'near',
    words: words.map((word) => wordsOf([word])),
    isOrdered: name.toLowerCase() === 'seq',
    distance: distance ? Number(distance) || Infinity : unit ? Infinity : NEAR_DISTANCE,
    within: unit ? (unit.toLowerCase() === 'b' ? 'sentence' : 'paragraph') : undefined,
  };
}

/** `texts` stood in a row with no operator between them. `earlier` are the codes above this one. */
export function readAtom(texts: string[], earlier: string[]): Atom {
  const text = texts.join(' ');
  const [, column, value] = /^"?<>(.+?)-->(.*?)"?$/.exec(text) ?? [];
  if (column !== undefined)
    return {
      kind: 'column',
      column: column.replace(/^(?:見出し|heading)([1-5１-５])$/i, (_, level) => `h${level.normalize('NFKC')}`),
      value,
    };
  if (/^(?:near|seq)[(（]/i.test(text)) return nearOf(text);
  const special = texts.find((one) => /^(?:'.+'$|<[>*＊]|(?:near|seq)[(（])/i.test(one));
  if (texts.length > 1 && special)
    throw new UsageError(say('missingOperator', { text: texts[Math.max(1, texts.indexOf(special))] }));
  if (/^'.+'$/.test(text)) return { kind: 'letters', written: text.slice(1, -1) };
  if (/^<[*＊].+>$/.test(text)) {
    const name = text.slice(2, -1).trim();
    if (!earlier.includes(name)) throw new UsageError(say('unknownCode', { name }));
    return { kind: 'code', index: earlier.indexOf(name) };
  }
  const glued = texts.find((one) =>
    /^[#＃]$|^[^"/[].*(?:[<>]=?\d+$|[、，]|(?<![A-Za-z])[&＆]).*/.test(one.replace(/-->|->|=>/g, '')),
  );
  if (glued) throw new UsageError(say('touchingSign', { text: glued }));
  if (special || /^'/.test(text)) throw new UsageError(say('unreadable', { text }));
  if (/^\d+(?:\.\d+)?$/.test(text)) return { kind: 'number', value: Number(text) };
  return text === 'lw' || text === 'lc' || text === 'No.'
    ? { kind: 'measure', name: text }
    : { kind: 'words', ...wordsOf(texts) };
}
