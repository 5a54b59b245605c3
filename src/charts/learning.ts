import type { Evaluation } from '../classify/evaluate.ts';
import type { Trial } from '../classify/train.ts';
import type { FitResult } from '../fit/fit.ts';
import { chartWithAxes, percent } from './axes.ts';
import { say } from './messages.ts';
import {
  ACCENT,
  type Attributes,
  dot,
  element,
  HALO,
  label,
  line,
  MUTED,
  SECOND,
  shorten,
  svg,
  textWidth,
  WIDTH,
} from './svg.ts';

/** The confusion matrix, with each cell shaded by its share of its true class. */
export function confusionChart({ rows, summary: { confusion } }: Evaluation): string {
  const cell = Math.max(14, Math.min(56, 560 / rows.length));
  const names = rows.map((row) => shorten(row.label, 30));
  const margin = Math.max(...names.map((name) => textWidth(name))) + 34;
  const centre = (index: number): number => margin + cell * (index + 0.5);
  const size = margin + cell * rows.length + 12;
  const upright = (text: string, x: number, y: number, anchor: 'start' | 'middle', style?: Attributes): string =>
    label(text, { x, y }, anchor, { ...style, transform: `rotate(-90 ${x} ${y})` });
  return svg(say('confusionMatrix'), size, size, [
    label(say('predicted'), { x: (margin + size) / 2, y: 10 }, 'middle', { fill: MUTED }),
    upright(say('actual'), 10, (margin + size) / 2, 'middle', { fill: MUTED }),
    names.map((name, index) => [
      label(name, { x: margin - 6, y: centre(index) }, 'end'),
      upright(name, centre(index), margin - 6, 'start'),
    ]),
    confusion.map((counts, row) =>
      counts.map((count, column) => {
        const share = count / rows[row].support;
        const box = {
          x: margin + cell * column + 0.5,
          y: margin + cell * row + 0.5,
          width: cell - 1,
          height: cell - 1,
        };
        return (
          count > 0 && [
            element('rect', {
              ...box,
              fill: row === column ? ACCENT : SECOND,
              'fill-opacity': 0.12 + 0.88 * share,
              'data-label': rows[row].label,
              'data-predicted': rows[column].label,
            }),
            label(String(count), { x: centre(column), y: centre(row) }, 'middle', {
              'font-size': Math.min(12, cell / 1.7),
              fill: share > 0.6 ? '#fff' : undefined,
            }),
          ]
        );
      }),
    ),
  ]);
}

/** Held-out accuracy against the regularisation, with the chosen one marked. */
export function tuningChart(trials: Trial[], chosen: number): string {
  const accuracies = trials.map((trial) => trial.accuracy);
  const x = {
    title: say('costAxis'),
    isLog: true,
    domain: [trials[0].cost / 2, 2 * trials[trials.length - 1].cost] as [number, number],
  };
  const y = {
    title: say('heldOutAccuracy'),
    domain: [Math.min(...accuracies) - 0.03, Math.min(1, Math.max(...accuracies) + 0.03)] as [number, number],
    format: percent,
  };
  return chartWithAxes(say('tuningTitle'), { width: WIDTH, x, y }, (at) => [
    line(
      trials.map(({ cost, accuracy }) => at(cost, accuracy)),
      { stroke: ACCENT, 'stroke-width': 2.5 },
    ),
    trials.map(({ cost, accuracy }) => {
      const spot = at(cost, accuracy);
      return cost !== chosen
        ? dot(spot, 4, ACCENT)
        : [
            dot(spot, 6, SECOND),
            label(say('leastLogLoss'), { x: spot.x, y: spot.y + 20 }, 'middle', { ...HALO, fill: SECOND }),
          ];
    }),
  ]);
}

export function lossChart(curve: FitResult['curve']): string {
  const highest = curve.reduce((most, { loss, heldOutLoss = 0 }) => Math.max(most, loss, heldOutLoss), 1e-9);
  const axes = {
    x: { title: say('epoch'), domain: [0, curve.length] as [number, number] },
    y: { title: say('loss'), domain: [0, highest] as [number, number] },
  };
  return chartWithAxes(say('lossTitle'), { width: WIDTH, ...axes }, (at, corner) =>
    (
      [
        ['loss', say('training'), ACCENT],
        ['heldOutLoss', say('heldOut'), SECOND],
      ] as const
    ).map(
      ([key, name, colour], index) =>
        curve[0][key] !== undefined && [
          line(
            curve.map((point, epoch) => at(epoch + 1, point[key] as number)),
            { stroke: colour, 'stroke-width': 2 },
          ),
          label(name, { x: corner.x, y: corner.y + 18 * index }, 'end', { ...HALO, fill: colour, 'font-weight': 600 }),
        ],
    ),
  );
}
