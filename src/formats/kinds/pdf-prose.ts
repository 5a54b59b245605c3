// From the lines of a PDF's pages to paragraphs.
import { hasJapanese } from '../../tokenize/characters.ts';
import { say } from '../messages.ts';
import type { Opened } from '../readers.ts';
import { gapBetween, joinHyphenated, NEW_PARAGRAPH, SENTENCE_END } from '../unwrap.ts';
import { type Line, MARGIN, OUTER_MARGIN, type PrintedPage, usualSize } from './pdf-lines.ts';

const PAGE_NUMBER = /^(?:page |p\. ?)?[-–—(（ ]*(?:0|[ivx]+)(?: ?(?:\/|of) ?0)?[-–—)） ]*(?:ページ|頁)?$/i;
const NEXT_SENTENCE = /[。！？][」』）]*|[.!?]["”’)]*(?=\s)|(?=\n)|$/;
const PAGE_MARK = '\uffff';

const shapeOf = ({ text }: Line): string => text.normalize('NFKC').trim().replace(/\d+/g, '0');

/** Page numbers, and lines that recur at one place in the margins, apart from the body. */
function runningHeads(pages: PrintedPage[], body: number): Set<Line> {
  const keyOf = (line: Line): string => `${Math.round(line.edge * 100)} ${shapeOf(line)}`;
  const candidates = pages.flatMap(({ lines }) =>
    lines.filter(
      (line) =>
        line.edge < MARGIN &&
        line.size < 1.15 * body &&
        !lines.some(
          (other) =>
            line.isFlat &&
            other.isFlat &&
            (other.edge >= MARGIN || other.edge > line.edge + 0.005) &&
            Math.abs(other.level - line.level) < 1.7 * body &&
            line.size > 0.95 * other.size,
        ),
    ),
  );
  const uses = new Map<string, number>();
  for (const line of candidates) uses.set(keyOf(line), (uses.get(keyOf(line)) ?? 0) + 1);
  const recurs = (line: Line): boolean =>
    (uses.get(keyOf(line)) ?? 0) >= Math.min(3, Math.max(2, pages.length / 2)) && !SENTENCE_END.test(line.text.trim());
  // What stands as far out as a page number is no part of the text either.
  const hasOuterNumber = candidates.some((line) => line.edge < OUTER_MARGIN && PAGE_NUMBER.test(shapeOf(line)));
  return new Set(
    candidates.filter(
      (line) =>
        recurs(line) ||
        PAGE_NUMBER.test(shapeOf(line)) ||
        (line.edge < OUTER_MARGIN && (hasOuterNumber || line.size < 0.9 * body)),
    ),
  );
}

/** Where the lines that start about here must end, if they are running text. The lines of a poem or a list reach no such edge. */
function marginFinder(pages: PrintedPage[]): (line: Line, page: PrintedPage) => number {
  const found = new Map<string, number>();
  const all = pages.slice(0, 50).flatMap(({ lines }) => lines);
  return ({ start, size }, page) => {
    const key = `${Math.round(start / size)} ${Math.round(size)} ${page.length}`;
    if (!found.has(key)) {
      const column = [...new Set([...all, ...page.lines])].filter((other) => Math.abs(other.start - start) < 3 * size);
      const inside = column.filter((other) => Math.abs(other.size - size) < 0.15 * size);
      const ends = inside.map(({ end }) => end).sort((a, b) => b - a);
      const margin = ends[Math.floor(ends.length / 20)];
      const full = inside.filter(
        ({ end, text }) => end > margin - (hasJapanese(text) ? 1.5 : 4) * size && !SENTENCE_END.test(text.trim()),
      );
      const isPageWide = page.length - margin < Math.max(start, 0.1 * page.length) + 5 * size;
      const isColumn =
        full.length >= Math.max(3, inside.length / 3) &&
        margin - start > 14 * size &&
        full.some(({ text }) => /[。．].|\. \S/.test(text));
      found.set(key, isPageWide || isColumn ? margin : Infinity);
    }
    return found.get(key) as number;
  };
}

/** Whether a line was broken only because the next word had no room. */
function runsOn(line: Line, next: Line, margin: number, leading: number, isNewPage: boolean): boolean {
  const [text, following] = [line.text.trimEnd(), next.text];
  const word = hasJapanese(following.slice(0, 2))
    ? 2.2 * next.size
    : (((/\S*/.exec(following) as string[])[0].length + 3) * (next.end - next.start)) / following.length;
  if (line.end + word < margin || Math.abs(next.size - line.size) > 0.15 * line.size) return false;
  const step = next.level - line.level;
  if (isNewPage || step < -line.size) return !SENTENCE_END.test(text) && !NEW_PARAGRAPH.test(following);
  const isIndented = next.start > line.start + 0.7 * line.size;
  return (
    step > line.size / 2 &&
    step < 1.3 * leading &&
    !(SENTENCE_END.test(text) && (isIndented || NEW_PARAGRAPH.test(following))) &&
    !/^[・•●■◆]/.test(following)
  );
}

/** A cell of a table is wrapped at its own width, which shows when the next line starts under it and a neighbouring cell stands beside. */
function wrapsInCell(line: Line, next: Line, { lines }: PrintedPage, leading: number): boolean {
  const step = next.level - line.level;
  const isUnder = Math.abs(next.start - line.start) < line.size / 2 && step > line.size / 2 && step < 1.15 * leading;
  const isBeside = (other: Line): boolean =>
    other.start > line.end &&
    other.start - line.end < 2.2 * line.size &&
    Math.abs(other.level - line.level) < 12 * line.size;
  return (
    isUnder &&
    next.end < line.end + 1.5 * line.size &&
    !SENTENCE_END.test(line.text) &&
    !NEW_PARAGRAPH.test(next.text) &&
    lines.some(isBeside)
  );
}

/** The usual distance between lines, for a size of 1. */
function leadingOf(pages: PrintedPage[]): number {
  const steps = pages.flatMap(({ lines }) =>
    lines.slice(1).map((line, index) => (line.level - lines[index].level) / line.size),
  );
  const forward = steps.filter((step) => step > 0.8).sort((a, b) => a - b);
  return forward[Math.floor(forward.length / 4)] ?? 1.5;
}

/** Each page's text, a paragraph a line. A sentence belongs to the page on which it starts. */
export function proseOfPages(printed: PrintedPage[], { name, options: { verbatim, onNote } }: Opened): string[] {
  if (verbatim) return printed.map(({ lines }) => lines.map(({ text }) => text).join('\n'));
  const body = usualSize(
    printed.flatMap(({ lines }) => lines.map(({ size, text }): [number, number] => [size, text.length])),
  );
  const heads = runningHeads(printed, body);
  const pages = printed.map((page) => ({ ...page, lines: page.lines.filter((line) => !heads.has(line)) }));
  const [marginOf, leading] = [marginFinder(pages), leadingOf(pages)];
  let [whole, last]: [string, { line: Line; page: PrintedPage } | undefined] = ['', undefined];
  const runsOver: boolean[] = [];
  for (const [index, page] of pages.entries()) {
    if (page.lines.length === 0) [whole, last] = [whole + PAGE_MARK, undefined];
    for (const [at, line] of page.lines.entries()) {
      const isJoined =
        last !== undefined &&
        (runsOn(last.line, line, marginOf(last.line, last.page), leading * line.size, at === 0) ||
          wrapsInCell(last.line, line, page, leading * line.size));
      const [before, text] = [last?.line.text.trim() ?? '', line.text.trim().replaceAll(PAGE_MARK, '')];
      const isHyphenated = isJoined && /\p{L}[-‐\u00ad]$/u.test(before);
      // A page starts after the word that it finishes.
      const cut = at > 0 ? 0 : isHyphenated ? text.search(/\s|$/) : 0;
      whole +=
        (isHyphenated ? '\r' : isJoined ? gapBetween(before, text) : '\n') +
        (at > 0 ? text : text.slice(0, cut) + PAGE_MARK + text.slice(cut));
      if (at === 0) runsOver[index] = isJoined;
      last = { line, page };
    }
  }
  const texts = joinHyphenated(whole)
    .replace(/\r(?=(?:and|or)\b)/g, ' ')
    .replaceAll('\r', '')
    .split(PAGE_MARK)
    .slice(1);
  for (let page = texts.length - 1; page > 0; page--) {
    const end = runsOver[page] ? NEXT_SENTENCE.exec(texts[page]) : undefined;
    const cut = end ? end.index + end[0].length : 0;
    [texts[page - 1], texts[page]] = [texts[page - 1] + texts[page].slice(0, cut), texts[page].slice(cut)];
  }
  const [first] = [...heads].sort((a, b) => b.text.length - a.text.length);
  if (first) onNote?.(say('runningHeads', { name, count: heads.size, example: first.text.trim().slice(0, 40) }));
  if (printed.some(({ hadReadings }) => hadReadings)) onNote?.(say('droppedReadings', { name }));
  return texts.map((text) => text.trim());
}
