import { type ScaleContinuousNumeric, scaleLinear, scaleLog } from 'd3-scale';
import { formatNumber } from '../formats/terminal.ts';
import { type Attributes, label, line, type Marks, MUTED, type Spot, svg } from './svg.ts';

export interface Axis {
  title: string;
  domain: [low: number, high: number];
  isLog?: boolean;
  format?(value: number): string;
}

export const MARGINS = { left: 64, right: 24, top: 34, bottom: 46 };
export const percent = (share: number): string => `${Math.round(100 * share)}%`;

function ticksOf(
  { isLog, format }: Axis,
  scale: ScaleContinuousNumeric<number, number>,
): [value: number, text: string][] {
  const [low, high] = scale.domain().map(Math.log10);
  const decades = Array.from(
    { length: isLog ? Math.floor(high) - Math.ceil(low) + 1 : 0 },
    (_, step) => 10 ** (Math.ceil(low) + step),
  );
  return (isLog ? decades : scale.ticks(6)).map((value) => [
    value,
    (format ?? (isLog && value >= 1 ? formatNumber : String))(value),
  ]);
}

/** A chart with two axes and a grid. `draw` gets the spot for a pair of values, and the top right corner. */
export function chartWithAxes(
  description: string,
  { width, height = Math.round(width * 0.68), x, y }: { width: number; height?: number; x: Axis; y: Axis },
  draw: (at: (x: number, y: number) => Spot, corner: Spot) => Marks,
): string {
  const [left, right, top, bottom] = [MARGINS.left, width - MARGINS.right, MARGINS.top, height - MARGINS.bottom];
  const scaleX = (x.isLog ? scaleLog : scaleLinear)(x.domain, [left, right]);
  const scaleY = (y.isLog ? scaleLog : scaleLinear)(y.domain, [bottom, top]);
  return svg(description, width, height, [
    ticksOf(x, scaleX).map(([value, text]) => [
      line(
        [
          { x: scaleX(value), y: top },
          { x: scaleX(value), y: bottom },
        ],
        GRID,
      ),
      label(text, { x: scaleX(value), y: bottom + 14 }, 'middle', { fill: MUTED }),
    ]),
    ticksOf(y, scaleY).map(([value, text]) => [
      line(
        [
          { x: left, y: scaleY(value) },
          { x: right, y: scaleY(value) },
        ],
        GRID,
      ),
      label(text, { x: left - 8, y: scaleY(value) }, 'end', { fill: MUTED }),
    ]),
    label(x.title, { x: (left + right) / 2, y: height - 12 }, 'middle'),
    label(y.title, { x: 8, y: 12 }, 'start'),
    draw((valueX, valueY) => ({ x: scaleX(valueX), y: scaleY(valueY) }), { x: right - 4, y: top + 12 }),
  ]);
}

export const GRID: Attributes = { stroke: MUTED, 'stroke-opacity': 0.22 };

/** A horizontal axis with its title, and a grid from `top` down to it. */
export function axisBelow(
  x: ScaleContinuousNumeric<number, number>,
  top: number,
  bottom: number,
  title: string,
): Marks {
  const [left, right] = x.range();
  return [
    x.ticks(6).map((value) => [
      line(
        [top, bottom].map((y) => ({ x: x(value), y })),
        GRID,
      ),
      label(String(value), { x: x(value), y: bottom + 12 }, 'middle', { fill: MUTED }),
    ]),
    label(title, { x: (left + right) / 2, y: bottom + 32 }, 'middle'),
  ];
}
