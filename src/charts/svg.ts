import { escapeMarkup } from '../formats/escape.ts';
import { graphemes } from '../tokenize/characters.ts';

export { shorten } from '../tokenize/characters.ts';

/** Japanese fonts are named, since a system's fallback for kanji is often a Chinese one. */
export const FONTS = `system-ui, 'Hiragino Sans', 'Yu Gothic UI', Meiryo, 'Noto Sans CJK JP', 'Noto Sans JP', sans-serif`;
export const FONT_SIZE = 12;
export const WIDTH = 680;
export const PALETTE = [
  '#3b6fb6',
  '#e08a2e',
  '#3f9e7a',
  '#cf5b62',
  '#8d6bc2',
  '#3fa7c4',
  '#a9823f',
  '#d277b0',
  '#7d9b35',
  '#7b8794',
];
export const [ACCENT, SECOND] = PALETTE;
export const MUTED = '#8893a0';
/** A page may set this to its own background; a file has white. */
export const PAPER = 'var(--paper, #fff)';

export const colourOf = (index: number): string => PALETTE[index % PALETTE.length];

/** About how many pixels a label takes. */
export function textWidth(text: string, size = FONT_SIZE): number {
  return (
    size *
    graphemes(text).reduce((ems, cluster) => ems + (cluster > '\u2000' ? 1 : /[A-Zmw]/.test(cluster) ? 0.76 : 0.58), 0)
  );
}

/** Markup that is already safe. Users' text gets in only through `label` and attribute values, which escape it. */
export type Marks = string | false | undefined | Marks[];
export type Attributes = Record<string, string | number | undefined>;
export interface Spot {
  x: number;
  y: number;
}

const flatten = (marks: Marks): string => (Array.isArray(marks) ? marks.map(flatten).join('') : marks || '');
const rounded = (value: number): number => Math.round(value * 100) / 100;

export function element(name: string, attributes: Attributes, children?: Marks): string {
  let markup = `<${name}`;
  for (const [key, value] of Object.entries(attributes)) {
    if (value !== undefined) markup += ` ${key}="${typeof value === 'number' ? rounded(value) : escapeMarkup(value)}"`;
  }
  return children === undefined ? `${markup}/>` : `${markup}>${flatten(children)}</${name}>`;
}

/** Text that is centred vertically on its spot. */
export const label = (text: string, { x, y }: Spot, anchor: 'start' | 'middle' | 'end', style?: Attributes): string =>
  element('text', { x, y, dy: '0.35em', 'text-anchor': anchor, ...style }, escapeMarkup(text));

/** Keeps a label readable where it crosses lines. */
export const HALO: Attributes = { style: `stroke:${PAPER};stroke-width:3px;stroke-linejoin:round;paint-order:stroke` };
export const DASHED: Attributes = { stroke: MUTED, 'stroke-dasharray': '3 4' };

export const dot = ({ x, y }: Spot, radius: number, fill: string, style?: Attributes): string =>
  element('circle', { cx: x, cy: y, r: radius, fill, ...style });

export const line = (spots: Spot[], style: Attributes): string =>
  element('polyline', {
    points: spots.map(({ x, y }) => `${rounded(x)},${rounded(y)}`).join(' '),
    fill: 'none',
    ...style,
  });

/** A drawing that stands alone as a file and can be put in a page. */
export function svg(description: string, width: number, height: number, marks: Marks): string {
  const [across, down] = [Math.ceil(width), Math.ceil(height)];
  const attributes = {
    xmlns: 'http://www.w3.org/2000/svg',
    width: across,
    height: down,
    viewBox: `0 0 ${across} ${down}`,
    role: 'img',
    'aria-label': description,
    lang: 'ja',
    'font-family': FONTS,
    'font-size': FONT_SIZE,
    fill: 'currentColor',
    style: `background:${PAPER};color:var(--ink, #1d2530)`,
  };
  return `${element('svg', attributes, marks)}\n`;
}
