import { dot, link, text } from '@observablehq/plot';
import { forceCollide, forceLink, forceManyBody, forceSimulation, forceX, forceY } from 'd3-force';
import type { ResultOf } from '../corpus/analysis.ts';
import { quoteDot } from '../formats/escape.ts';
import type { network } from '../stats/network.ts';
import { placeLabels } from './labels.ts';
import { colourOf, drawSvg, MUTED, PAPER, shorten, textWidth } from './plot.ts';

type Network = ResultOf<typeof network>;

const PADDING = 46;
const TICKS = 300;

/** Words as dots sized by count and coloured by community, with their links. */
export function networkChart({ rows, summary }: Network): string {
  const largest = Math.max(1, ...summary.nodes.map((node) => node.count));
  const strongest = Math.max(...rows.map((row) => row.weight));
  const communityCount = summary.communities;
  const nodes = summary.nodes.map((node, index) => {
    // Each community starts in a direction of its own, which leaves few links to untangle.
    const angle = (2 * Math.PI * node.community) / communityCount;
    const radius = 4 + 11 * Math.sqrt(node.count / largest);
    return {
      ...node,
      label: shorten(node.word),
      radius,
      x: 260 * Math.cos(angle) + 30 * Math.cos(index * 2.4),
      y: 200 * Math.sin(angle) + 30 * Math.sin(index * 2.4),
    };
  });
  const nodeOfWord = new Map(nodes.map((node) => [node.word, node]));
  type Node = (typeof nodes)[number];
  const links = rows.map((row) => ({
    source: nodeOfWord.get(row.source) as Node,
    target: nodeOfWord.get(row.target) as Node,
    weight: row.weight,
  }));
  forceSimulation(nodes)
    .force('link', forceLink(links).distance(58))
    .force('charge', forceManyBody().strength(-210))
    .force(
      'collide',
      forceCollide((node: Node) => node.radius + 10 + textWidth(node.label) / 4),
    )
    .force('x', forceX().strength(0.07))
    .force('y', forceY().strength(0.12))
    .stop()
    .tick(TICKS);
  const bounds = (values: number[]): [number, number] => [
    Math.min(0, ...values) - PADDING,
    Math.max(0, ...values) + PADDING,
  ];
  const [[left, right], [top, bottom]] = [bounds(nodes.map(({ x }) => x)), bounds(nodes.map(({ y }) => y))];
  const labels = placeLabels(nodes, [left, top, right, bottom]).map((place, index) => ({
    ...place,
    node: nodes[index],
  }));
  return drawSvg('Co-occurrence network', {
    width: Math.round(right - left),
    height: Math.round(bottom - top),
    margin: 0,
    x: { domain: [left, right], axis: null },
    y: { domain: [bottom, top], axis: null },
    r: { type: 'identity' },
    color: { type: 'identity' },
    marks: [
      link(links, {
        x1: ({ source }) => source.x,
        y1: ({ source }) => source.y,
        x2: ({ target }) => target.x,
        y2: ({ target }) => target.y,
        stroke: ({ source, target }) =>
          source.community === target.community ? colourOf(source.community - 1) : MUTED,
        strokeOpacity: 0.5,
        strokeWidth: ({ weight }) => 0.8 + (3.2 * weight) / strongest,
      }),
      link(
        labels.filter(({ isFar }) => isFar),
        { x1: 'x', y1: 'y', x2: ({ node }) => node.x, y2: ({ node }) => node.y, stroke: MUTED, strokeDasharray: '1 2' },
      ),
      dot(nodes, {
        x: 'x',
        y: 'y',
        r: 'radius',
        fill: (node) => colourOf(node.community - 1),
        stroke: PAPER,
        strokeWidth: 1.5,
      }),
      text(labels, {
        x: 'x',
        y: 'y',
        text: ({ node }) => node.label,
        fill: 'currentColor',
        stroke: PAPER,
        strokeWidth: 3,
      }),
    ],
  });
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
