import { say } from './messages.ts';
import { type Attributes, element, label, MUTED, shorten, svg, textWidth } from './svg.ts';

export interface HeatCell {
  row: string;
  column: string;
  share: number;
  /** From -1 to 1: how far below or above the usual it is. */
  heat: number;
  /** The cells of the result's row that it stands for. */
  keys: object;
}

const [ROW_HEIGHT, MOST_ROWS, MOST_COLUMNS, GRID_WIDTH] = [24, 80, 120, 760];
const [LOW, HIGH] = ['#3b6fb6', '#d9732a'];

const fillOf = (heat: number): Attributes => ({
  fill: heat < 0 ? LOW : HIGH,
  'fill-opacity': 0.04 + 0.66 * Math.min(1, Math.abs(heat)),
});
export const finePercent = (share: number): string => `${(100 * share).toFixed(share < 0.0995 && share > 0 ? 1 : 0)}%`;

/** A grid of shares. `scale` is the caption, and the labels of the colours from the lowest to the highest. */
export function heatMap(description: string, cells: HeatCell[], scale: { caption: string; labels: string[] }): string {
  const [allRows, allColumns] = [
    [...new Set(cells.map(({ row }) => row))],
    [...new Set(cells.map(({ column }) => column))],
  ];
  const [rows, columns] = [allRows.slice(0, MOST_ROWS), allColumns.slice(0, MOST_COLUMNS)];
  const [rowNames, columnNames] = [rows.map((row) => shorten(row, 34)), columns.map((column) => shorten(column, 16))];
  const width = Math.min(76, GRID_WIDTH / columns.length);
  const widest = Math.max(...columnNames.map((name) => textWidth(name)));
  const isUpright = widest > width - 6;
  const [left, top] = [Math.max(...rowNames.map((name) => textWidth(name))) + 16, isUpright ? widest + 16 : 28];
  const bottom = top + ROW_HEIGHT * rows.length;
  const isCut = rows.length < allRows.length || columns.length < allColumns.length;
  const caption = scale.caption + (isCut ? say('partOfGrid', { rows: rows.length, columns: columns.length }) : '');
  const marks = cells.map(({ row, column, share, heat, keys }) => {
    const [across, down] = [columns.indexOf(column), rows.indexOf(row)];
    const [x, y] = [left + width * across, top + ROW_HEIGHT * down];
    const link = { 'data-word': row, 'data-row': JSON.stringify(keys) };
    return (
      Math.min(across, down) >= 0 && [
        element('rect', {
          x,
          y,
          width: width - (width > 12 ? 1 : 0),
          height: ROW_HEIGHT - 1,
          ...fillOf(heat),
          ...(width < 36 && link),
        }),
        width >= 36 && label(finePercent(share), { x: x + width / 2, y: y + ROW_HEIGHT / 2 }, 'middle', link),
      ]
    );
  });
  return svg(
    description,
    Math.max(left + width * columns.length + 12, textWidth(caption) + 20, 60 * scale.labels.length),
    bottom + 66,
    [
      rowNames.map((name, down) => label(name, { x: left - 8, y: top + ROW_HEIGHT * (down + 0.5) }, 'end')),
      columnNames.map((name, across) => {
        const spot = { x: left + width * (across + 0.5), y: top - (isUpright ? 6 : 12) };
        return (
          across % Math.ceil(14 / width) === 0 &&
          label(
            name,
            spot,
            isUpright ? 'start' : 'middle',
            isUpright ? { transform: `rotate(-90 ${spot.x} ${spot.y})` } : {},
          )
        );
      }),
      marks,
      label(caption, { x: 8, y: bottom + 18 }, 'start', { fill: MUTED }),
      scale.labels.map((text, step) => [
        element('rect', {
          x: 8 + 54 * step,
          y: bottom + 32,
          width: 53,
          height: 20,
          ...fillOf((2 * step) / (scale.labels.length - 1) - 1),
        }),
        label(text, { x: 34 + 54 * step, y: bottom + 42 }, 'middle', { 'font-size': 11 }),
      ]),
    ],
  );
}
