import { axisY, barX, text } from '@observablehq/plot';
import { formatNumber } from '../formats/terminal.ts';
import { ACCENT, drawSvg, shorten, textWidth, WIDTH } from './plot.ts';

export interface Bar {
  label: string;
  value: number;
  colour?: string;
  /** Starts a new group, with this heading above the bar. */
  heading?: string;
}

const ROW_HEIGHT = 22;

/** Horizontal bars, each with its label and its value. */
export function barChart(description: string, bars: Bar[], { width = WIDTH, colour = ACCENT } = {}): string {
  let rowCount = 0;
  const rows = bars.map((bar) => {
    if (bar.heading !== undefined) rowCount++;
    return { colour, ...bar, label: shorten(bar.label, width < 400 ? 14 : 28), row: rowCount++ };
  });
  const values = rows.map((bar) => bar.value);
  const shown = (value: number): string =>
    Number.isInteger(value) || Math.abs(value) < 1 ? formatNumber(value) : value.toFixed(1);
  const labelOfRow = new Map(rows.map(({ row, label }) => [row, label]));
  return drawSvg(description, {
    width,
    height: ROW_HEIGHT * Math.max(1, rowCount) + 32,
    marginTop: 4,
    marginBottom: 28,
    marginLeft: Math.max(40, ...rows.map(({ label }) => textWidth(label))) + 14,
    marginRight: Math.max(0, ...values.map((value) => textWidth(shown(value)))) + 12,
    x: {
      domain: [Math.min(0, ...values), Math.max(0, ...values) || 1],
      ticks: [],
      label: description,
      labelAnchor: 'left',
      labelArrow: false,
      labelOffset: 18,
    },
    y: { type: 'band', domain: Array.from({ length: rowCount }, (_, row) => row), padding: 0.25 },
    color: { type: 'identity' },
    marks: [
      axisY({ label: null, tickSize: 0, tickPadding: 8, tickFormat: (row: number) => labelOfRow.get(row) ?? '' }),
      barX(rows, { x: 'value', y: 'row', fill: 'colour', rx: 2 }),
      text(rows, {
        x: (bar) => Math.max(0, bar.value),
        y: 'row',
        text: (bar) => shown(bar.value),
        dx: 5,
        textAnchor: 'start',
        fillOpacity: 0.7,
      }),
      text(
        rows.filter((bar) => bar.heading !== undefined),
        {
          x: 0,
          y: (bar) => bar.row - 1,
          text: (bar) => shorten(bar.heading),
          dy: 3,
          fill: 'colour',
          fontWeight: 700,
          textAnchor: 'start',
        },
      ),
    ],
  });
}
