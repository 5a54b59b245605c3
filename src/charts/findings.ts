import { scaleLinear } from 'd3-scale';
import type { Result } from '../base/result.ts';
import type { CodeRow, codes } from '../codes/codes.ts';
import type { ResultOf } from '../corpus/analysis.ts';
import type { drivers } from '../findings/drivers.ts';
import type { OpinionRow } from '../findings/opinions.ts';
import type { ClusterRow, clusters } from '../topics/clusters.ts';
import type { TopicRow, topics } from '../topics/topics.ts';
import { axisBelow } from './axes.ts';
import { barChart } from './bars.ts';
import { dendrogram } from './dendrogram.ts';
import { finePercent, type HeatCell, heatMap } from './heat-map.ts';
import { say } from './messages.ts';
import { barRows, groupedChart } from './stats.ts';
import { ACCENT, DASHED, dot, label, line, MUTED, SECOND, shorten, svg, textWidth, WIDTH } from './svg.ts';

/** A residual this far from 0 has the full colour. */
const FULL_RESIDUAL = 6;
const [EFFECTS_A_SIDE, ROW_HEIGHT] = [15, 20];

/** Each code's share; with groups, a heat map of the adjusted residuals. */
export function codesChart({ rows: given }: ResultOf<typeof codes>): string {
  const rows = given as CodeRow[];
  if (rows[0]?.residual === undefined)
    return barChart(
      say('share'),
      rows.map(({ code, share }) => ({ label: code, value: share, figure: finePercent(share) })),
    );
  const cells = rows.map(({ code, group, share, residual = 0, pAdjusted = 1 }) => ({
    ...{ row: code + (pAdjusted < 0.05 ? ' *' : ''), column: group, share },
    // Chance alone gives residuals up to about 2, so those have no colour.
    heat: Math.abs(residual) < 1.96 ? 0 : residual / FULL_RESIDUAL,
    keys: { code, group },
  }));
  return heatMap(say('codesTitle'), cells, {
    caption: say('codesCaption'),
    labels: ['≤ −6', '−3', '−2 … 2', '3', '≥ 6'],
  });
}

export function opinionsChart(result: Result<OpinionRow>): string {
  const barOf = ({ subject, predicate, group }: OpinionRow): { word: string; row: object } => ({
    word: `${subject} ${predicate}`,
    row: { group, subject, predicate },
  });
  if (result.rows[0]?.group === undefined)
    return barChart(
      say('count'),
      barRows(result).map((row) => ({ label: barOf(row).word, row: barOf(row).row, value: row.count })),
    );
  const marked = result.rows.filter(({ score = 0 }) => score > 0);
  return groupedChart(
    'G²',
    marked.map((row) => ({ ...barOf(row), group: row.group as string, score: row.score as number })),
  );
}

/** The surest effects on each side, with their intervals. One whose interval holds 0 is grey. */
export function driversChart({ rows, options }: ResultOf<typeof drivers>): string {
  const shown = [1, -1]
    .flatMap((side) => rows.filter(({ effect }) => side * effect > 0).slice(0, EFFECTS_A_SIDE))
    .sort((a, b) => b.effect - a.effect);
  const left = Math.max(40, ...shown.map(({ word }) => textWidth(shorten(word)))) + 18;
  const x = scaleLinear(
    [Math.min(0, ...shown.map(({ low }) => low)), Math.max(0, ...shown.map(({ high }) => high))],
    [left, WIDTH - 20],
  ).nice();
  const bottom = ROW_HEIGHT * (shown.length + 1);
  const title = say('driversAxis', { target: shorten(String(options.target)) });
  return svg(title, WIDTH, bottom + 44, [
    axisBelow(x, ROW_HEIGHT / 2, bottom, title),
    line(
      [ROW_HEIGHT / 2, bottom].map((y) => ({ x: x(0), y })),
      DASHED,
    ),
    shown.map(({ word, effect, low, high }, place) => {
      const [y, colour] = [ROW_HEIGHT * (place + 1), low > 0 ? SECOND : high < 0 ? ACCENT : MUTED];
      return [
        label(shorten(word), { x: left - 8, y }, 'end', { 'data-word': word }),
        line(
          [low, high].map((value) => ({ x: x(value), y })),
          { stroke: colour, 'stroke-width': 2 },
        ),
        dot({ x: x(effect), y }, 4, colour),
      ];
    }),
  ]);
}

const nameOf = (number: number, words: string): string => `${number}. ${words.split(', ').slice(0, 5).join(', ')}`;

/** Shares by group, each coloured by its ratio to the mean of its row. */
function sharesByGroup(key: string, rows: { number: number; group?: string; words: string; share: number }[]): string {
  const means = new Map<number, number>();
  const groupCount = new Set(rows.map(({ group }) => group)).size;
  for (const { number, share } of rows) means.set(number, (means.get(number) ?? 0) + share / groupCount);
  const cells = rows.map(
    ({ number, group = '', words, share }): HeatCell => ({
      ...{ row: nameOf(number, words), column: group, share, keys: { [key]: number, group } },
      heat: Math.max(-1, Math.log2(share / (means.get(number) as number)) / 2) || 0,
    }),
  );
  return heatMap(say('share'), cells, { caption: say('sharesCaption'), labels: ['≤ ¼', '½', '1', '2', '≥ 4'] });
}

export function topicsChart({ rows: given }: ResultOf<typeof topics>): string {
  const rows = (given as TopicRow[]).map((row) => ({ ...row, number: row.topic }));
  if (rows[0]?.group !== undefined) return sharesByGroup('topic', rows);
  const bars = rows.map(({ topic, words, share }) => ({
    label: nameOf(topic, words),
    word: String(topic),
    value: share,
    figure: finePercent(share),
  }));
  return barChart(say('share'), bars, { labelLength: 48, width: 900 });
}

/** How the clusters join, by their words; with groups, their shares of each. */
export function clustersChart({ rows: given, summary: { merges } }: ResultOf<typeof clusters>): string {
  const rows = (given as ClusterRow[]).map((row) => ({ ...row, number: row.cluster }));
  if (rows[0]?.group !== undefined) return sharesByGroup('cluster', rows);
  const leaves = rows.map(({ cluster, words, share }) => ({
    text: `${shorten(nameOf(cluster, words), 44)} (${finePercent(share)})`,
    colour: ACCENT,
    link: { 'data-word': cluster },
  }));
  return dendrogram(say('clustersTitle'), say('clusterDistance'), leaves, merges);
}
