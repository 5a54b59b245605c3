import { chartWithAxes, MARGINS } from './axes.ts';
import { drawLabels } from './labels.ts';
import { DASHED, dot, FONT_SIZE, line, shorten } from './svg.ts';

export interface Point {
  label: string;
  x: number;
  y: number;
  colour: string;
  /** Drawn larger, and labelled first. */
  isMajor?: boolean;
}

const WIDTH = 900;
const INNER_WIDTH = WIDTH - MARGINS.left - MARGINS.right;
const [MIN_INNER_HEIGHT, MAX_INNER_HEIGHT] = [360, 640];
/** Room for the labels of the outermost points. */
const PADDING = 50;

function extent(values: number[]): { middle: number; size: number } {
  return { middle: (Math.min(...values) + Math.max(...values)) / 2, size: Math.max(...values) - Math.min(...values) };
}

/** Labelled points on equal scales, so that distances can be compared. */
export function labelledMap(description: string, points: Point[], titles: [x: string, y: string]): string {
  const [across, up] = [extent(points.map(({ x }) => x)), extent(points.map(({ y }) => y))];
  const unit = Math.max(across.size / (INNER_WIDTH - 2 * PADDING), up.size / (MAX_INNER_HEIGHT - 2 * PADDING)) || 1;
  const innerHeight = Math.max(MIN_INNER_HEIGHT, up.size / unit + 2 * PADDING);
  const around = (middle: number, pixels: number): [number, number] => [
    middle - (pixels * unit) / 2,
    middle + (pixels * unit) / 2,
  ];
  const [[left, right], [bottom, top]] = [around(across.middle, INNER_WIDTH), around(up.middle, innerHeight)];
  const height = innerHeight + MARGINS.top + MARGINS.bottom;
  return chartWithAxes(
    description,
    {
      width: WIDTH,
      height,
      x: { title: titles[0], domain: [left, right] },
      y: { title: titles[1], domain: [bottom, top] },
    },
    (at) => {
      const anchors = points
        .toSorted((a, b) => Number(b.isMajor ?? 0) - Number(a.isMajor ?? 0))
        .map(({ label, x, y, colour, isMajor }) => ({
          ...at(x, y),
          label: shorten(label),
          word: isMajor ? undefined : label,
          colour,
          radius: isMajor ? 6 : 3,
          ...(isMajor && { fontSize: FONT_SIZE + 3, style: { fill: colour, 'font-weight': 700 } }),
        }));
      const [leaders, labels] = drawLabels(anchors, [
        MARGINS.left,
        MARGINS.top,
        WIDTH - MARGINS.right,
        height - MARGINS.bottom,
      ]);
      return [
        line([at(left, 0), at(right, 0)], DASHED),
        line([at(0, bottom), at(0, top)], DASHED),
        leaders,
        anchors.map((anchor) => dot(anchor, anchor.radius, anchor.colour)),
        labels,
      ];
    },
  );
}
