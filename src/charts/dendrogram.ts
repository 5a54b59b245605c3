import { scaleLinear } from 'd3-scale';
import type { Merge } from '../math/clusters.ts';
import { axisBelow } from './axes.ts';
import { type Attributes, label, line, type Marks, MUTED, type Spot, svg, textWidth, WIDTH } from './svg.ts';

export interface Leaf {
  text: string;
  colour: string;
  link: Attributes;
}

const ROW_HEIGHT = 20;

/** Ward's tree over an axis of the distances at which branches join. A branch has the colour that its leaves share. */
export function dendrogram(description: string, axisTitle: string, leaves: Leaf[], merges: Merge[]): string {
  const left = Math.max(...leaves.map(({ text }) => textWidth(text))) + 18;
  const width = Math.max(WIDTH, left + 300);
  const x = scaleLinear([0, merges.at(-1)?.height || 1], [left, width - 20]).nice();
  const marks: Marks[] = [];
  let y = 0;
  const draw = (id: number): Spot & { colour: string } => {
    if (id < leaves.length) {
      y += ROW_HEIGHT;
      marks.push(label(leaves[id].text, { x: left - 6, y }, 'end', leaves[id].link));
      return { x: left, y, colour: leaves[id].colour };
    }
    const merge = merges[id - leaves.length];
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
  draw(leaves.length + merges.length - 1);
  return svg(description, width, y + ROW_HEIGHT + 44, [axisBelow(x, ROW_HEIGHT / 2, y + ROW_HEIGHT, axisTitle), marks]);
}
