import { scaleLinear } from 'd3-scale';
import { formatNumber } from '../formats/terminal.ts';
import { ACCENT, element, label, MUTED, shorten, svg, textWidth, WIDTH } from './svg.ts';

export interface Bar {
  label: string;
  /** The word that it stands for, if that is not its label. */
  word?: string;
  /** The cells that tell its row from the others, if its word does not. */
  row?: object;
  value: number;
  /** How to print the value, if not as a number. */
  figure?: string;
  colour?: string;
  /** Starts a new group, with this heading above the bar. */
  heading?: string;
}

const ROW_HEIGHT = 22;

/** Horizontal bars, each with its label and its value. */
export function barChart(
  description: string,
  bars: Bar[],
  {
    width = WIDTH,
    colour = ACCENT,
    labelLength = width < 400 ? 14 : 28,
  }: { width?: number; colour?: string; labelLength?: number } = {},
): string {
  const rows = bars.map((bar) => ({
    ...bar,
    name: shorten(bar.label, labelLength),
    figure:
      bar.figure ??
      (Number.isInteger(bar.value) || Math.abs(bar.value) < 1 ? formatNumber(bar.value) : bar.value.toFixed(1)),
  }));
  const values = rows.map((bar) => bar.value);
  const left = Math.min(width / 2, Math.max(40, ...rows.map(({ name }) => textWidth(name)))) + 14;
  const right = width - Math.max(0, ...rows.map(({ figure }) => textWidth(figure))) - 12;
  const x = scaleLinear([Math.min(0, ...values), Math.max(0, ...values) || 1], [left, right]);
  let y = 4 - ROW_HEIGHT / 2;
  const marks = rows.map(({ name, label: whole, word = whole, row, figure, value, heading, colour: fill = colour }) => {
    y += heading === undefined ? ROW_HEIGHT : 2 * ROW_HEIGHT;
    return [
      heading !== undefined &&
        label(shorten(heading), { x: left, y: y - ROW_HEIGHT + 3 }, 'start', { fill, 'font-weight': 700 }),
      label(name, { x: left - 8, y }, 'end', { 'data-word': word, ...(row && { 'data-row': JSON.stringify(row) }) }),
      element('rect', {
        x: x(Math.min(0, value)),
        y: y - 8,
        width: Math.abs(x(value) - x(0)),
        height: 16,
        rx: 2,
        fill,
      }),
      label(figure, { x: x(Math.max(0, value)) + 5, y }, 'start', { 'fill-opacity': 0.7 }),
    ];
  });
  return svg(description, width, y + 38, [marks, label(description, { x: left, y: y + 26 }, 'start', { fill: MUTED })]);
}
