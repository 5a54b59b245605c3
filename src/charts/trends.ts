import { scaleLinear } from 'd3-scale';
import type { ResultOf } from '../corpus/analysis.ts';
import type { Context } from '../corpus/batch.ts';
import { startOfPeriod } from '../corpus/periods.ts';
import type { ChangeRow, TrendRow, trends } from '../findings/trends.ts';
import { GRID } from './axes.ts';
import { say } from './messages.ts';
import { ACCENT, dot, label, line, type Marks, MUTED, type Spot, shorten, svg, textWidth } from './svg.ts';

const [FULL_WIDTH, MOST_PANELS, MOST_DOTS] = [900, 24, 30];
const CHANGE_NAMES = { rising: 'risingShare', falling: 'fallingShare', burst: 'burstOfShare' } as const;
const UNIT_NAMES = { document: 'documentUnit', paragraph: 'paragraphUnit', sentence: 'sentenceUnit' } as const;
const MARGINS = { left: 48, right: 14, top: 30, bottom: 26 };

/** Periods that have room for their names: the first of some years if there are many years, or else every few. */
function ticksOf(periods: string[], xOf: (period: string) => number): [period: string, text: string][] {
  const firsts = periods.filter((period, at) => period.slice(0, 4) !== periods[at - 1]?.slice(0, 4));
  const named = (firsts.length >= 4 ? firsts : periods).map((period): [string, string] => [
    period,
    firsts.length >= 4 && !period.endsWith('s') ? period.slice(0, 4) : period,
  ]);
  let free = -Infinity;
  return named.filter(([period, text]) => {
    const fits = xOf(period) - textWidth(text, 11) / 2 >= free;
    if (fits) free = xOf(period) + textWidth(text, 11) / 2 + 12;
    return fits;
  });
}

function panel(rows: TrendRow[], note: string, corner: Spot, width: number, height: number): Marks {
  const [left, right, top, bottom] = [
    corner.x + MARGINS.left,
    corner.x + width - MARGINS.right - 14,
    corner.y + MARGINS.top,
    corner.y + height - MARGINS.bottom,
  ];
  const x = scaleLinear(
    [rows[0], rows[rows.length - 1]].map(({ period }) => startOfPeriod(period)),
    [left, right],
  );
  const y = scaleLinear([0, Math.max(...rows.map(({ high }) => high))], [bottom, top]).nice(4);
  const at = (period: string, share: number): Spot => ({ x: x(startOfPeriod(period)), y: y(share) });
  const band = [
    ...rows.map(({ period, high }) => at(period, high)),
    ...rows.map(({ period, low }) => at(period, low)).reverse(),
  ];
  const [{ word }] = rows;
  const name = shorten(word, 14);
  return [
    y.ticks(3).map((share) => [
      line(
        [left, right].map((edge) => ({ x: edge, y: y(share) })),
        GRID,
      ),
      label(`${Number((100 * share).toPrecision(3))}%`, { x: left - 6, y: y(share) }, 'end', {
        fill: MUTED,
        'font-size': 11,
      }),
    ]),
    ticksOf(
      rows.map(({ period }) => period),
      (period) => at(period, 0).x,
    ).map(([period, text]) => [
      line(
        [0, 4].map((down) => ({ x: at(period, 0).x, y: bottom + down })),
        { stroke: MUTED },
      ),
      label(text, { x: at(period, 0).x, y: bottom + 13 }, 'middle', { fill: MUTED, 'font-size': 11 }),
    ]),
    line(band, { fill: ACCENT, 'fill-opacity': 0.18 }),
    line(
      rows.map(({ period, share }) => at(period, share)),
      { stroke: ACCENT, 'stroke-width': 1.8 },
    ),
    rows.length <= MOST_DOTS &&
      rows.map(({ period, share }) =>
        dot(at(period, share), 3, ACCENT, { 'data-word': word, 'data-row': JSON.stringify({ period, word }) }),
      ),
    label(name, { x: corner.x + 8, y: corner.y + 12 }, 'start', { 'font-weight': 700, 'data-word': word }),
    label(note, { x: right, y: corner.y + 12 }, 'end', { fill: MUTED, 'font-size': 11 }),
  ];
}

/** A panel for each word, with its share and its interval over time. Each has a scale of its own. */
export function trendsChart({ rows, summary: { series }, options }: ResultOf<typeof trends>): string {
  const shares = series ?? (rows as TrendRow[]);
  const all = [...new Set(shares.map(({ word }) => word))].filter(
    (word) => !series || rows.some((row) => row.word === word),
  );
  const words = all.slice(0, MOST_PANELS);
  const across = words.length === 1 ? 1 : words.length <= 4 ? 2 : 3;
  const [width, height] = across === 1 ? [680, 320] : [FULL_WIDTH / across, across === 2 ? 220 : 170];
  const bottom = height * Math.ceil(words.length / across);
  const panels = words.map((word, place) => {
    const change = series && (rows as ChangeRow[]).find((row) => row.word === word);
    const note = change ? `${say(CHANGE_NAMES[change.change])} · ${change.peak}` : '';
    return panel(
      shares.filter((row) => row.word === word),
      note,
      { x: width * (place % across), y: height * Math.floor(place / across) },
      width,
      height,
    );
  });
  const caption =
    say('trendsCaption', { units: say(UNIT_NAMES[options.context as Context]) }) +
    (words.length < all.length ? say('firstGroups', { shown: words.length, all: all.length }) : '');
  return svg(say('trendsTitle'), width * across, bottom + 26, [
    panels,
    label(caption, { x: 8, y: bottom + 12 }, 'start', { fill: MUTED }),
  ]);
}
