import type { ResultOf } from '../corpus/analysis.ts';
import { quoteDot } from '../formats/escape.ts';
import { relaxGraph } from '../math/graph-layout.ts';
import type { network } from '../stats/network.ts';
import { drawLabels } from './labels.ts';
import { say } from './messages.ts';
import { colourOf, dot, line, MUTED, shorten, svg, textWidth } from './svg.ts';

type Network = ResultOf<typeof network>;

const PADDING = 46;
const LINK_LENGTH = 62;

/** Words as dots sized by count and coloured by community, with their links. */
export function networkChart({ rows, summary }: Network): string {
  const largest = Math.max(1, ...summary.nodes.map((node) => (node.isHub ? 0 : node.count)));
  const strongest = Math.max(...rows.map((row) => row.weight));
  const indexOfWord = new Map(summary.nodes.map((node, index) => [node.word, index]));
  const edges = rows.map(({ source, target, weight }) => ({
    source: indexOfWord.get(source) as number,
    target: indexOfWord.get(target) as number,
    weight,
  }));
  // Communities start on a spiral with the largest in the middle, which leaves few links to untangle.
  const onSpiral = (place: number, spacing: number): number[] =>
    [Math.cos, Math.sin].map((part) => spacing * Math.sqrt(place) * part(2.4 * place));
  const positions = Float64Array.from(
    summary.nodes.flatMap(({ community }, index) =>
      onSpiral(community - 1, 90).map((centre, axis) => centre + onSpiral(index + 1, 4)[axis]),
    ),
  );
  relaxGraph(positions, edges, LINK_LENGTH);
  const nodes = summary.nodes.map(({ word, count, community, isHub }, index) => ({
    isHub,
    label: shorten(word),
    word,
    community,
    radius: isHub ? 11 : 4 + 11 * Math.sqrt(count / largest),
    x: positions[2 * index],
    y: positions[2 * index + 1],
  }));
  const links = edges.map(({ source, target, weight }) => ({ source: nodes[source], target: nodes[target], weight }));
  const bounds = (values: number[]): [number, number] => [
    Math.min(0, ...values) - PADDING,
    Math.max(0, ...values) + PADDING,
  ];
  const [[left, right], [top, bottom]] = [bounds(nodes.map(({ x }) => x)), bounds(nodes.map(({ y }) => y))];
  for (const node of nodes) Object.assign(node, { x: node.x - left, y: node.y - top });
  const [leaders, labels] = drawLabels(nodes, [0, 0, right - left, bottom - top]);
  return svg(say('networkTitle'), right - left, bottom - top, [
    links.map(({ source, target, weight }) =>
      line([source, target], {
        stroke: source.community === target.community ? colourOf(source.community - 1) : MUTED,
        'stroke-opacity': 0.5,
        'stroke-width': 0.8 + (3.2 * weight) / strongest,
        'data-source': source.word,
        'data-target': target.word,
      }),
    ),
    leaders,
    nodes.map((node) =>
      dot(node, node.radius, colourOf(node.community - 1), {
        'data-word': node.word,
        ...(node.isHub && { stroke: 'currentColor', 'stroke-width': 3 }),
      }),
    ),
    labels,
  ]);
}

/** The same graph for Graphviz. */
export function networkDot({ rows, summary }: Network): string {
  const ids = new Map(summary.nodes.map((node, index) => [node.word, `n${index}`]));
  const nodes = summary.nodes.map(({ word, community }) => {
    // Graphviz measures Japanese too narrow, so the width is given, in inches.
    const width = (textWidth(word, 14) / 72 + 0.4).toFixed(2);
    return `  ${ids.get(word)} [label=${quoteDot(word)}, fillcolor="${colourOf(community - 1)}55", width=${width}];\n`;
  });
  const edges = rows.map(
    ({ source, target, weight }) =>
      `  ${ids.get(source)} -- ${ids.get(target)} [jaccard=${weight.toFixed(4)}, penwidth=${(1 + 4 * weight).toFixed(2)}];\n`,
  );
  return `graph network {\n  layout=neato; overlap=false;\n  node [style=filled, fontname="sans-serif"];\n${nodes.join('')}${edges.join('')}}\n`;
}
