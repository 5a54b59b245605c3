// Lines that a page's width broke, made whole again.
import { hasJapanese } from '../tokenize/characters.ts';
import { lineBlocks } from './text.ts';

export const SENTENCE_END = /[。．！？!?.][」』）)"”’]*$|[」』]$/;
/** A line that starts so is a new paragraph or an item of a list. */
export const NEW_PARAGRAPH = /^(?:[\s・•●○■□◆◇※]|[-*] |[(（]?[\d０-９]{1,2}[.．)）](?![\d０-９])|[①-⑳])/;
const WIDE = /[^ -\u024f\uff61-\uff9f]/;
/** In half-width characters. Rules against starting a line with some signs leave lines a little short. */
const [LEAST_WIDTH, MOST_WIDTH, SLACK] = [30, 140, 4];
const COMPOUNDING =
  /^(?:well|self|half|non|long|short|high|old|twenty|thirty|forty|fifty|sixty|seventy|eighty|ninety)$/;

/** Some programs count columns and others characters, so a line with some half-width letters may be full by either count. */
const widthOf = (line: string): number =>
  line.length > MOST_WIDTH ? Infinity : line.length + line.replace(/[ -\u024f\uff61-\uff9f]/g, '').length;
const fills = (line: string, width: number): boolean =>
  Math.abs(widthOf(line) - width) <= SLACK || (Math.abs(2 * line.length - width) <= SLACK && hasJapanese(line));

/** Two lines as one: with a space between words in Latin letters, and nothing between Japanese. */
export const gapBetween = (before: string, after: string): string =>
  (WIDE.test(before.at(-1) ?? '') && hasJapanese(before + after)) ||
  hasJapanese(after.slice(0, 1)) ||
  /^[、-〿]/.test(after)
    ? ''
    : ' ';

/**
 * The width at which a Japanese text is wrapped, or 0. Its lines then stop at one width in the middle of sentences,
 * which end in full stops. Verse has none, or has them only where its lines end.
 */
export function wrappingWidth(head: string): number {
  if (!/[。．]/.test(head)) return 0;
  const lines = head.split(/\r\n?|\n/, 400).map((line) => line.trimEnd());
  const broken = lines.filter(
    (line, index) => lines[index + 1] && !NEW_PARAGRAPH.test(lines[index + 1]) && !SENTENCE_END.test(line),
  );
  const widths = broken
    .filter(hasJapanese)
    .map(widthOf)
    .sort((a, b) => a - b);
  const width = widths[Math.floor(widths.length * 0.75)];
  if (!(width >= LEAST_WIDTH && width <= MOST_WIDTH)) return 0;
  const full = broken.filter((line) => fills(line, width));
  const longer = lines.filter((line) => hasJapanese(line) && widthOf(line) > width + SLACK);
  const isProse = lines.some((line, index) => full.includes(line) && /[。．]/.test(lines[index + 1] ?? ''));
  const isEven = full.length >= Math.max(2, 0.6 * widths.length) && longer.length <= full.length / 20;
  // Lines that people end themselves stop after a sentence, with or without its full stop.
  const finished = full.filter((line) => /(?:[でま]す|ません|[しっ]た|[すた][ねよか]+|ない|ください)$/.test(line));
  return isEven &&
    isProse &&
    finished.length < full.length / 2 &&
    full.filter((line) => /[、，,]$/.test(line)).length < full.length / 2
    ? width
    : 0;
}

export async function* joinJapaneseLines(
  chunks: AsyncIterable<string>,
  width: number,
  name: string,
): AsyncGenerator<string> {
  // The end of a full line waits for the next, which may start a paragraph.
  let [before, held] = ['', ''];
  for await (const block of lineBlocks(chunks, name)) {
    let text = '';
    for (const [, whole, end] of block.matchAll(/(.*)(\r\n?|[\n\u2028\u2029])/g)) {
      const line = whole.trimEnd();
      text += held && line !== '' && !NEW_PARAGRAPH.test(line) ? gapBetween(before, line) : held;
      const isFull = fills(line, width) && !(SENTENCE_END.test(line) && /^[「『]/.test(line));
      text += isFull ? line : whole + end;
      [before, held] = [line, isFull ? end : ''];
    }
    yield text;
  }
  yield held;
}

const BROKEN_WORD =
  /(?<![\p{L}-])([\p{L}-]{0,60}\p{L})([-‐\u00ad])[ \t]*(?:\r\n?|\n)[ \t]*(?!(?:and|or)\b)(\p{Ll}{1,40}-?)/gu;
const SUFFIX =
  /^(?:(?!up|off|out|hot).{1,3}|.?(?:ings?|ments?|ness|less|ful|able|ably|ally|ance|ence|ity|ious|ions?|ers|ships?|hood|ward|self|selves))$/;

/** A word that was hyphenated at a line's end is one word. It keeps the hyphen if the rest of the text shows it to be a compound. */
export function joinHyphenated(text: string): string {
  const broken = [...text.matchAll(BROKEN_WORD)];
  if (broken.length === 0) return text;
  const words = new Set(
    text
      .replace(BROKEN_WORD, ' ')
      .toLowerCase()
      .match(/\p{L}+(?:-\p{L}+)*/gu),
  );
  const has = (word: string): boolean => words.has(word.toLowerCase());
  // Browsers and word processors break words only at hyphens that are there already.
  const breaksWords =
    broken.length < 3 || broken.filter(([, start, , end]) => has(start + end)).length > broken.length / 10;
  return text.replace(BROKEN_WORD, (_, start: string, hyphen, end: string) => {
    const isWord =
      COMPOUNDING.test(start.toLowerCase()) ||
      (start.length > 3 && has(start)) ||
      (/^(?:up|off|out|in)$/.test(end) && !breaksWords);
    const isLikely =
      (start + end).includes('-') ||
      (!SUFFIX.test(end) && (isWord || (!breaksWords && (start.length > 3 || has(start)))));
    const isCompound = hyphen !== '\u00ad' && (has(`${start}-${end}`) || (isLikely && !has(start + end)));
    return start + (isCompound ? '-' : '') + end;
  });
}
