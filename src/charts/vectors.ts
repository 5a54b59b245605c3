import type { ResultOf } from '../corpus/analysis.ts';
import type { assign, sweep } from '../vectors/from-text.ts';
import type { WordMap } from '../vectors/map.ts';
import { chartWithAxes } from './axes.ts';
import { barChart } from './bars.ts';
import { dendrogram } from './dendrogram.ts';
import { say } from './messages.ts';
import { labelledMap } from './scatter.ts';
import { ACCENT, colourOf, dot, HALO, label, line, shorten, WIDTH } from './svg.ts';

export function mapChart({ rows }: WordMap): string {
  const points = rows.map(({ word, x, y, cluster }) => ({ label: word, x, y, colour: colourOf(cluster - 1) }));
  return labelledMap(say('mapTitle'), points, [say('mapCaption'), '']);
}

/** Ward's tree, with each word in the colour of its cluster. */
export function dendrogramChart({ rows, summary: { merges } }: WordMap): string {
  const leaves = rows.map(({ word, cluster }) => ({
    text: shorten(word),
    colour: colourOf(cluster - 1),
    link: { 'data-word': word },
  }));
  return dendrogram(say('dendrogramTitle'), say('wardDistance'), leaves, merges);
}

/** A group of bars for each word, with each category in a colour of its own. */
export function assignChart({ rows }: ResultOf<typeof assign>): string {
  const categories = [...new Set(rows.map((row) => row.category))];
  const bars = rows.map(({ word, category, score, best }, index) => ({
    label: best ? `★ ${category}` : category,
    word: category,
    value: score,
    colour: colourOf(categories.indexOf(category)),
    heading: word === rows[index - 1]?.word ? undefined : word,
  }));
  return barChart(say('sharedCompany'), bars);
}

export function sweepChart({ rows }: ResultOf<typeof sweep>): string {
  const x = { title: say('dimensions'), isLog: true, domain: [7, 3000] as [number, number] };
  const y = {
    title: say('sweepCaption'),
    domain: [Math.min(0.9, ...rows.map((row) => row.r)) - 0.05, 1] as [number, number],
  };
  return chartWithAxes(say('sweepTitle'), { width: WIDTH, x, y }, (at) => [
    line(
      rows.map((row) => at(row.dimensions, row.r)),
      { stroke: ACCENT, 'stroke-width': 2.5 },
    ),
    rows.map(({ dimensions, r, megabytes }) => {
      const spot = at(dimensions, r);
      return [
        dot(spot, 4, ACCENT),
        label(`${Number(megabytes.toPrecision(2))} MB`, { x: spot.x, y: spot.y + 16 }, 'middle', HALO),
      ];
    }),
  ]);
}
