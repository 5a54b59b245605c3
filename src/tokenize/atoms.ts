import { COMPLEX, clusterEnd, DIGIT, kindAt, kindOfUnit, LETTER, SYMBOL } from './characters.ts';

// Words in alphabets, numbers and links: what both languages keep whole. Each function takes the place where one
// starts and returns where it ends, at most at `to`.

const LINK =
  /(?:(?:https?|ftp):\/\/|www\.)(?:[\w\-.~:/?#@!$&*+,;=%]|\([\w\-.%]{0,100}\)){0,8000}(?:[\w\-/#=%&]|\([\w\-.%]{0,100}\))|[a-z\d][\w.+-]{0,63}@(?:[a-z\d-]{1,63}\.){1,8}[a-z]{2,24}/iy;
const TAG =
  /(?<![\w&#＃@＠])(?:[#＃](?=[\d_]{0,9}\p{L})[\p{L}\p{N}\p{M}_]{1,40}(?![\p{L}\p{N}])|[@＠][A-Za-z_]\w{0,29}(?:\.\w{1,30}){0,3})/uy;
const INITIALS = /(?:[a-z]\.){2,8}(?![a-z])|[a-z](?:\.[a-z]){1,7}(?![a-z\d])/iy;
const DIGIT_SEPARATOR = /[.．](?=[\d０-９])|[,，](?=[\d０-９]{3}(?![\d０-９]))/y;

const isAsciiLetter = (unit: number): boolean => (unit | 0x20) >= 0x61 && (unit | 0x20) <= 0x7a;

function matchEnd(pattern: RegExp, text: string, start: number, to: number): number {
  pattern.lastIndex = start;
  if (!pattern.test(text) || pattern.lastIndex > to) return start;
  return attachedEnd(text, pattern.lastIndex, to);
}

/** The end of the URL or e-mail address that begins with the word from `start` to `end`; `start` if there is none. */
export function linkEnd(text: string, start: number, end: number, to: number): number {
  if (end + 1 >= to || text.charCodeAt(end) === 0x20 || text.charCodeAt(end + 1) <= 0x22) return start;
  return ':.@_+-'.includes(text[end]) || isAsciiLetter(text.charCodeAt(end)) ? matchEnd(LINK, text, start, to) : start;
}

export const startsTag = (unit: number): boolean =>
  unit === 0x23 || unit === 0x40 || unit === 0xff03 || unit === 0xff20;

/** The end of the hashtag or the handle at `start`; `start` if there is none. */
export const tagEnd = (text: string, start: number, to: number): number => matchEnd(TAG, text, start, to);

/** Letters and digits, with any apostrophes and hyphens between them; or initials, such as U.S. */
export function wordEnd(text: string, start: number, to: number): number {
  let end = start;
  while (end < to) {
    const unit = text.charCodeAt(end);
    if (isAsciiLetter(unit)) {
      end++;
      continue;
    }
    if (unit === 0x20) break;
    const kind = kindOfUnit(unit);
    if (kind === LETTER || kind === DIGIT) end++;
    else if (kind === COMPLEX) {
      const next =
        end === start || kindAt(text, end) === LETTER ? clusterEnd(text, end, to) : attachedEnd(text, end, to);
      if (next === end) break;
      end = next;
    } else if (kind === SYMBOL && end + 1 < to && joinsWord(unit, kindOfUnit(text.charCodeAt(end + 1)))) end++;
    else break;
  }
  return end === start + 1 && end < to && text.charCodeAt(end) === 0x2e
    ? Math.max(end, matchEnd(INITIALS, text, start, to))
    : end;
}

function joinsWord(unit: number, nextKind: number): boolean {
  if (unit === 0x27 || unit === 0x2019) return nextKind === LETTER;
  return (
    (unit === 0x2d || unit === 0x2010 || unit === 0x2011 || unit === 0xff0d) &&
    (nextKind === LETTER || nextKind === DIGIT)
  );
}

/** Past the marks that attach to the character before `index`, and past a soft hyphen. */
function attachedEnd(text: string, index: number, to: number): number {
  if (index < to && text[index] === '\u00ad') return index + 1;
  return Math.max(index, clusterEnd(text, (text.codePointAt(index - 2) ?? 0) > 0xffff ? index - 2 : index - 1, to));
}

/** Digits, with any decimal points and thousands separators between them. */
export function numberEnd(text: string, start: number, to: number): number {
  let end = start;
  do {
    end = clusterEnd(text, end, to);
    if (end + 1 < to && kindOfUnit(text.charCodeAt(end)) === SYMBOL && kindAt(text, end + 1) === DIGIT) {
      end = matchEnd(DIGIT_SEPARATOR, text, end, to);
    }
  } while (end < to && kindAt(text, end) === DIGIT);
  return end;
}
