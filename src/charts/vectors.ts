import { scaleLinear } from 'd3-scale';
import type { ResultOf } from '../corpus/analysis.ts';
import type { assign, sweep } from '../vectors/from-text.ts';
import type { WordMap } from '../vectors/map.ts';
import { chartWithAxes } from './axes.ts';
import { barChart } from './bars.ts';
import { say } from './messages.ts';
import { labelledMap } from './scatter.ts';
import {
  ACCENT,
  colourOf,
  dot,
  HALO,
  label,
  line,
  type Marks,
  MUTED,
  type Spot,
  shorten,
  svg,
  textWidth,
  WIDTH,
} from './svg.ts';

const ROW_HEIGHT = 20;

export function mapChart({ rows }: WordMap): string {
  const points = rows.map(({ word, x, y, cluster }) => ({ label: word, x, y, colour: colourOf(cluster - 1) }));
  return labelledMap(say('mapTitle'), points, [say('mapCaption'), '']);
}

/** Ward's tree, with each word in the colour of its cluster. */
export function dendrogramChart({ rows, summary: { merges } }: WordMap): string {
  const left = Math.max(...rows.map(({ word }) => textWidth(shorten(word)))) + 18;
  const x = scaleLinear([0, merges[merges.length - 1].height || 1], [left, WIDTH - 20]);
  const marks: Marks[] = [];
  let y = 0;
  const draw = (id: number): Spot & { colour: string } => {
    if (id < rows.length) {
      y += ROW_HEIGHT;
      marks.push(label(shorten(rows[id].word), { x: left - 6, y }, 'end', { 'data-word': rows[id].word }));
      return { x: left, y, colour: colourOf(rows[id].cluster - 1) };
    }
    const merge = merges[id - rows.length];
    const branches = [draw(merge.left), draw(merge.right)];
    const joint = {
      x: x(merge.height),
      y: (branches[0].y + branches[1].y) / 2,
      colour: branches[0].colour === branches[1].colour ? branches[0].colour : MUTED,
    };
    marks.push(
      branches.map((branch) =>
        line([branch, { x: joint.x, y: branch.y }, joint], { stroke: branch.colour, 'stroke-width': 1.6 }),
      ),
    );
    return joint;
  };
  draw(rows.length + merges.length - 1);
  return svg(say('dendrogramTitle'), WIDTH, y + ROW_HEIGHT, marks);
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
