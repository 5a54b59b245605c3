import { type Attributes, label as drawLabel, FONT_SIZE, HALO, line, type Marks, MUTED, textWidth } from './svg.ts';

/** A labelled dot, in pixels. */
export interface Anchor {
  x: number;
  y: number;
  radius: number;
  label: string;
  /** The whole word that a page may link the label to. */
  word?: string;
  fontSize?: number;
  style?: Attributes;
}

export interface Place {
  x: number;
  y: number;
  /** It is too far from its dot to do without a line. */
  isFar: boolean;
}

type Box = [left: number, top: number, right: number, bottom: number];

const DIRECTIONS = [0, 4, 6, 2, 7, 1, 5, 3].map((eighth) => [
  Math.cos((eighth * Math.PI) / 4),
  Math.sin((eighth * Math.PI) / 4),
]);
const GAPS = [1, 6, 14, 24, 36, 50, 66, 84, 104, 126, 150, 180, 210];

const overlap = (a: Box, b: Box): number =>
  Math.max(0, Math.min(a[2], b[2]) - Math.max(a[0], b[0])) * Math.max(0, Math.min(a[3], b[3]) - Math.max(a[1], b[1]));

/** The centre of each label: the nearest place that is free of dots and earlier labels, and within the frame. */
export function placeLabels(anchors: Anchor[], frame: Box): Place[] {
  const taken = anchors.map(({ x, y, radius }): Box => [x - radius, y - radius, x + radius, y + radius]);
  return anchors.map(({ x, y, radius, label, fontSize = FONT_SIZE }) => {
    const halfWidth = textWidth(label, fontSize) / 2 + 1;
    const halfHeight = fontSize / 2 + 1;
    let best = { x, y, isFar: false, box: frame, clash: Infinity };
    for (const gap of GAPS) {
      for (const [dx, dy] of DIRECTIONS) {
        if (best.clash < 1e-6) break;
        const centreX = x + dx * (radius + gap) + Math.round(dx) * halfWidth;
        const centreY = y + dy * (radius + gap) + Math.round(dy) * halfHeight;
        const box: Box = [centreX - halfWidth, centreY - halfHeight, centreX + halfWidth, centreY + halfHeight];
        const outside = 4 * halfWidth * halfHeight - overlap(box, frame);
        const clash = taken.reduce((area, other) => area + overlap(box, other), 4 * outside);
        if (clash < best.clash) best = { x: centreX, y: centreY, isFar: gap > 6, box, clash };
      }
    }
    taken.push(best.box);
    return { x: best.x, y: best.y, isFar: best.isFar };
  });
}

/** The lines to distant labels, which go under the dots, and the labels, which go over them. */
export function drawLabels(anchors: Anchor[], frame: Box): [leaders: Marks, labels: Marks] {
  const places = placeLabels(anchors, frame);
  return [
    places.map(
      (place, index) =>
        place.isFar &&
        line([anchors[index], place], { stroke: MUTED, 'stroke-width': 0.6, 'data-source': anchors[index].word }),
    ),
    anchors.map(({ label, word, fontSize, style }, index) =>
      drawLabel(label, places[index], 'middle', { ...HALO, 'font-size': fontSize, 'data-word': word, ...style }),
    ),
  ];
}
