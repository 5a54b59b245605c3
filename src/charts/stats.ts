import type { Result, Row } from '../base/result.ts';
import type { ResultOf } from '../corpus/analysis.ts';
import type { SketchRow } from '../parse/sketch.ts';
import type { collocates } from '../stats/collocates.ts';
import type { correspond } from '../stats/correspond.ts';
import type { entities } from '../stats/entities.ts';
import type { keywords } from '../stats/keywords.ts';
import { NAME_TYPES } from '../tokenize/names/labels.ts';
import { barChart } from './bars.ts';
import { say } from './messages.ts';
import { labelledMap } from './scatter.ts';
import { ACCENT, colourOf, SECOND } from './svg.ts';

const DEFAULT_BARS = 30;
const MAX_GROUPS = 48;
const MAX_BARS = 200;
const measureName = (measure: string): string =>
  ({ logdice: 'logDice', count: say('count'), mi: say('mutualInformation'), t: say('tScore'), g2: 'G²' })[measure] ??
  'Jaccard';

export const barRows = <Shown>({ rows, options }: Result<Shown>): Shown[] =>
  rows.slice(0, Math.min(MAX_BARS, Number(options.top) || DEFAULT_BARS));

/** For a result whose first text column names what was counted: `freq`, `ngrams` and `phrases`. */
export function countChart(result: Result<{ count: number }>, style?: { width?: number; colour?: string }): string {
  if (result.options.by !== undefined) {
    const rows = (result.rows as Row[]).map((row) => ({
      group: String(row.group),
      word: String(row.phrase ?? row.ngram),
      score: Number(row.count),
      row,
    }));
    return groupedChart(say('count'), rows, style?.width);
  }
  const measure = String(result.options.measure ?? 'count');
  const labelOf = (row: object): string =>
    Object.values(row)
      .filter((cell) => typeof cell === 'string')
      .slice(0, 2)
      .join(' ');
  return barChart(
    measureName(measure),
    barRows(result).map((row) => ({
      label: labelOf(row),
      value: 'score' in row ? Number(row.score) : row.count,
      ...('other' in row && { row }),
    })),
    style,
  );
}

export function collocatesChart(
  result: ResultOf<typeof collocates>,
  style?: { width?: number; colour?: string },
): string {
  return barChart(
    measureName(String(result.options.measure)),
    barRows(result).map(({ word, score }) => ({ label: word, value: score })),
    style,
  );
}

/** For a caption, where not every group has room. */
export const firstOf = (shown: number, all: number): string => (shown < all ? say('firstGroups', { shown, all }) : '');

/** Scored words in groups, each under its heading. */
export function groupedChart(
  measure: string,
  rows: { group: string; word: string; score: number; row?: object }[],
  width?: number,
  groupColumn = 'group',
): string {
  const all = [...new Set(rows.map((row) => row.group))];
  const groups = all.slice(0, MAX_GROUPS);
  const bars = groups.flatMap((group, index) =>
    rows
      .filter((row) => row.group === group)
      .slice(0, Math.max(5, Math.ceil(DEFAULT_BARS / groups.length)))
      .map(({ word, score, row = { [groupColumn]: group, word } }, place) => ({
        label: word,
        row,
        value: score,
        colour: colourOf(index),
        heading: place === 0 ? group : undefined,
      })),
  );
  return barChart(measure + firstOf(groups.length, all.length), bars, { width });
}

export const keywordsChart = ({ rows }: ResultOf<typeof keywords>, width?: number): string =>
  groupedChart('G²', rows, width);

export const sketchChart = ({ rows }: Result<SketchRow>): string =>
  groupedChart(
    'logDice',
    rows.map((row) => ({ ...row, group: row.relation })),
    undefined,
    'relation',
  );

export function correspondChart({ rows, summary }: ResultOf<typeof correspond>): string {
  const [x, y] = summary.inertia.map((share, axis) =>
    say('axis', { number: axis + 1, percent: (100 * share).toFixed(1) }),
  );
  const points = rows.map(({ kind, ...point }) => ({
    ...point,
    isMajor: kind === 'group',
    colour: kind === 'group' ? SECOND : ACCENT,
  }));
  return labelledMap(say('correspondenceTitle'), points, [x, y]);
}

/** The commonest names, under the headings of their types. */
export function namesChart(result: ResultOf<typeof entities>, width?: number): string {
  const shown = barRows(result);
  const bars = NAME_TYPES.flatMap((type, index) =>
    shown
      .filter((row) => row.type === type)
      .map(({ name, count }, place) => ({
        label: name,
        value: count,
        row: { name, type },
        colour: colourOf(index),
        ...(place === 0 && { heading: [say('person'), say('place'), say('organization')][index] }),
      })),
  );
  return barChart(say('count'), bars, { width });
}
