import { dot, frame, link, ruleX, ruleY, text } from '@observablehq/plot';
import { placeLabels } from './labels.ts';
import { drawSvg, FONT_SIZE, MUTED, PAPER, shorten } from './plot.ts';

export interface Point {
  label: string;
  x: number;
  y: number;
  colour: string;
  /** Drawn larger, and labelled first. */
  isMajor?: boolean;
}

const [WIDTH, HEIGHT, MARGIN] = [860, 640, 48];

/** Labelled points on equal scales, so that distances can be compared. */
export function labelledMap(description: string, points: Point[], axes: [x: string, y: string] | undefined): string {
  const extent = (values: number[]): { middle: number; size: number } => ({
    middle: (Math.min(...values) + Math.max(...values)) / 2,
    size: Math.max(...values) - Math.min(...values),
  });
  const [across, up] = [extent(points.map(({ x }) => x)), extent(points.map(({ y }) => y))];
  const [innerWidth, innerHeight] = [WIDTH - 2 * MARGIN, HEIGHT - 2 * MARGIN];
  const unit = Math.max(across.size / (innerWidth - 110), up.size / (innerHeight - 70)) || 1;
  const ordered = points.toSorted((a, b) => Number(b.isMajor ?? 0) - Number(a.isMajor ?? 0));
  const anchors = ordered.map(({ label, x, y, isMajor }) => ({
    label: shorten(label),
    x: (x - across.middle) / unit,
    y: (y - up.middle) / unit,
    radius: isMajor ? 6 : 3,
    fontSize: isMajor ? FONT_SIZE + 3 : FONT_SIZE,
  }));
  const marks = placeLabels(anchors, [-innerWidth / 2, -innerHeight / 2, innerWidth / 2, innerHeight / 2]).map(
    (place, index) => ({
      ...anchors[index],
      ...ordered[index],
      label: anchors[index].label,
      isFar: place.isFar,
      labelX: across.middle + place.x * unit,
      labelY: up.middle + place.y * unit,
    }),
  );
  const scale = (middle: number, pixels: number, label?: string): object => ({
    domain: [middle - (pixels * unit) / 2, middle + (pixels * unit) / 2],
    ...(label ? { label, labelArrow: false, labelAnchor: 'center' } : { axis: null }),
  });
  const labels = { x: 'labelX', y: 'labelY', text: 'label', fontSize: 'fontSize', stroke: PAPER, strokeWidth: 3 };
  return drawSvg(description, {
    width: WIDTH,
    height: HEIGHT,
    margin: MARGIN,
    x: scale(across.middle, innerWidth, axes?.[0]),
    y: scale(up.middle, innerHeight, axes?.[1]),
    r: { type: 'identity' },
    color: { type: 'identity' },
    marks: [
      frame({ stroke: MUTED, strokeOpacity: 0.4 }),
      axes && [ruleX, ruleY].map((rule) => rule([0], { stroke: MUTED, strokeDasharray: '3 4' })),
      link(
        marks.filter(({ isFar }) => isFar),
        { x1: 'x', y1: 'y', x2: 'labelX', y2: 'labelY', stroke: MUTED, strokeWidth: 0.6 },
      ),
      dot(marks, { x: 'x', y: 'y', r: 'radius', fill: 'colour' }),
      text(
        marks.filter(({ isMajor }) => !isMajor),
        { ...labels, fill: 'currentColor' },
      ),
      text(
        marks.filter(({ isMajor }) => isMajor),
        { ...labels, fill: 'colour', fontWeight: 700 },
      ),
    ],
  });
}
