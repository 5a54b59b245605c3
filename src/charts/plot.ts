import { type PlotOptions, plot } from '@observablehq/plot';
import { DOMParser } from 'linkedom/worker';
import { withoutControls } from '../formats/escape.ts';
import { graphemes } from '../tokenize/characters.ts';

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

export function shorten(text: string, length = 24): string {
  const clusters = graphemes(text.slice(0, 20 * length).replace(/\s+/g, ' '));
  return clusters.length > length ? `${clusters.slice(0, length - 1).join('')}…` : clusters.join('');
}

/** Draws a plot as SVG text that stands alone as a file and can be put in a page. */
export function drawSvg(description: string, options: PlotOptions): string {
  const document = new DOMParser().parseFromString('<!doctype html><html></html>', 'text/html');
  const svg = plot({ width: WIDTH, ...options, document: document as unknown as Document, ariaLabel: description });
  svg.setAttribute('xmlns', 'http://www.w3.org/2000/svg');
  svg.setAttribute('role', 'img');
  svg.setAttribute('font-family', FONTS);
  svg.setAttribute('font-size', String(FONT_SIZE));
  svg.setAttribute('lang', 'ja');
  svg.setAttribute('style', `background:${PAPER};color:var(--ink, #1d2530)`);
  return withoutControls(svg.outerHTML.replaceAll('&nbsp;', '&#160;'));
}
