// From the runs of letters that a PDF draws to the lines that a reader sees.
import { withoutRadicals } from '../../tokenize/radicals.ts';
import { gapBetween } from '../unwrap.ts';

/** As PDF.js gives it. `transform` ends with the run's x and y. */
export type Run = { str: string; dir: string; width: number; height: number; transform: number[] };

/** `start` and `end` are along the line, and `level` grows from one line to the next, in horizontal and vertical writing alike. */
export interface Line {
  text: string;
  start: number;
  end: number;
  level: number;
  size: number;
  /** How near it is to the top or the foot of the page, as a share of the height. */
  edge: number;
  isFlat: boolean;
}

export interface PrintedPage {
  lines: Line[];
  /** The length of the page along its lines. */
  length: number;
  hadReadings: boolean;
}

/** Shares of a page's height: where running heads may stand, and where nothing else does. */
export const [MARGIN, OUTER_MARGIN] = [0.13, 0.04];

/** A font draws some characters with another's glyph, and a PDF may then name that one. */
const asTyped = (text: string): string =>
  withoutRadicals(text)
    // Justified text is spaced out letter by letter.
    .replace(
      /(?<=[、-ヿ一-龥]) (?=[、-ヿ一-龥](?: [、-ヿ一-龥]|$))|(?<=[、-ヿ一-龥] [、-ヿ一-龥]) (?=[、-ヿ一-龥])/g,
      '',
    )
    .replaceAll('‧', '・')
    .replace(/[\ufe10-\ufe19\ufe30-\ufe48]/g, (form) => form.normalize('NFKC').replace('...', '…'));

const sizeOf = ({ transform: [a, b, c, d] }: Run): number => Math.max(Math.hypot(a, b), Math.hypot(c, d));

/** The size that most characters have. */
export function usualSize(sized: [size: number, characters: number][]): number {
  const counts = new Map<number, number>();
  for (const [size, count] of sized)
    counts.set(Math.round(2 * size) / 2, (counts.get(Math.round(2 * size) / 2) ?? 0) + count);
  return [...counts].sort((a, b) => b[1] - a[1])[0]?.[0] ?? 0;
}

/** Some programs write downwards by placing each character under the last. */
function isVertical(runs: Run[]): boolean {
  let characters = 0;
  for (const [index, run] of runs.entries()) {
    const [[x, y], [lastX, lastY] = []] = [run, runs[index - 1]].map((one) => one?.transform.slice(4));
    const isUnder =
      run.str.length === 1 && Math.abs(x - lastX) < sizeOf(run) / 2 && lastY > y && lastY - y < 1.4 * sizeOf(run);
    characters += (run.dir === 'ttb' || isUnder ? 1 : -1) * run.str.length;
  }
  return characters > 0;
}

export function linesOf(all: Run[], [left, bottom, right, top]: number[]): PrintedPage {
  const drawn = all.filter(({ str }) => str.trim() !== '');
  const body = usualSize(drawn.map((run) => [sizeOf(run), run.str.length]));
  const runs = drawn.filter((run) => !(sizeOf(run) <= 0.62 * body && /^[ぁ-ゖァ-ヺー\s]+$/.test(run.str)));
  const isDownwards = isVertical(runs);
  const lines: Line[] = [];
  const follows = (before?: Run, after?: Run): boolean =>
    before !== undefined &&
    after !== undefined &&
    Math.abs(before.transform[5] - after.transform[5]) < 1 &&
    Math.abs(after.transform[4] - before.transform[4] - before.width) < 0.35 * sizeOf(before);
  for (const [index, run] of runs.entries()) {
    const [[x, y], size, last] = [run.transform.slice(4), sizeOf(run), lines.at(-1)];
    const edge = Math.min(top - y, y - bottom) / (top - bottom);
    // A page in vertical writing may have its head written across.
    const isFlat =
      !isDownwards ||
      follows(runs[index - 1], run) ||
      follows(run, runs[index + 1]) ||
      (run.dir !== 'ttb' && run.str.length > (edge < OUTER_MARGIN ? 1 : 2) && Math.abs(run.transform[1]) < 0.01);
    const [start, level] = isFlat ? [x - left, top - y] : [top - y, right - x];
    const end = start + (run.dir === 'ttb' ? run.height : isFlat || run.str.length > 1 ? run.width : size);
    const text = asTyped(run.str);
    const gap = last ? (start - last.end) / size : 0;
    if (
      last?.isFlat === isFlat &&
      Math.abs(level - last.level) < (isFlat ? 0.6 : 1.2) * Math.max(size, last.size) &&
      gap > -1.5 &&
      gap < 2
    ) {
      last.text +=
        (gap > 0.15 && isFlat && !last.text.endsWith(' ') ? (gap > 0.9 ? ' ' : gapBetween(last.text, text)) : '') +
        text;
      [last.end, last.size, last.edge] = [end, Math.max(size, last.size), Math.max(edge, last.edge)];
    } else
      lines.push({
        text,
        start,
        end,
        level,
        size,
        edge,
        isFlat,
      });
  }
  return { lines, length: isDownwards ? top - bottom : right - left, hadReadings: runs.length < drawn.length };
}
