import { checkDrawable } from '../parse/formats.ts';
import { say } from './messages.ts';
import { ACCENT, element, label, type Marks, SECOND, shorten, svg, textWidth } from './svg.ts';

const FONT_SIZE = 15;
const [BOX_HEIGHT, GAP, LEVEL, MARGIN] = [32, 10, 17, 14];

/** Each sentence as a row of chunks, with an arrow from each to its head. */
export function treeChart(sentences: { chunks: { text: string; head: number }[] }[]): string {
  let width = 2 * MARGIN;
  let top = MARGIN;
  const marks = sentences.map(({ chunks }): Marks => {
    checkDrawable(chunks);
    let right = MARGIN - GAP;
    const boxes = chunks.map(({ text }) => {
      const shown = shorten(text, 40);
      const box = { shown, left: right + GAP, width: Math.max(40, textWidth(shown, FONT_SIZE) + 16) };
      right = box.left + box.width;
      return box;
    });
    // An arrow passes one level above all those that it spans.
    const levels = chunks.map(() => 0);
    for (let index = chunks.length - 1; index >= 0; index--) {
      if (chunks[index].head >= 0) levels[index] = 1 + Math.max(0, ...levels.slice(index + 1, chunks[index].head));
    }
    const base = top + LEVEL * Math.max(0, ...levels) + 6;
    width = Math.max(width, right + MARGIN);
    top = base + BOX_HEIGHT + 2 * MARGIN;
    return boxes.map((box, index) => {
      const { head } = chunks[index];
      const colour = head < 0 ? SECOND : ACCENT;
      const from = Math.round(box.left + box.width / 2 + 9);
      const to = head < 0 ? 0 : Math.round(boxes[head].left + boxes[head].width / 2 - 9);
      const height = base - LEVEL * levels[index] - 6;
      return [
        element('rect', {
          x: box.left,
          y: base,
          width: box.width,
          height: BOX_HEIGHT,
          rx: 6,
          fill: colour,
          'fill-opacity': 0.1,
          stroke: colour,
        }),
        label(box.shown, { x: box.left + box.width / 2, y: base + BOX_HEIGHT / 2 }, 'middle', {
          'font-size': FONT_SIZE,
        }),
        head >= 0 && [
          element('path', {
            d: `M${from} ${base}V${height + 8}q0 -8 8 -8H${to - 8}q8 0 8 8V${base - 7}`,
            fill: 'none',
            stroke: ACCENT,
            'stroke-width': 1.4,
          }),
          element('path', { d: `M${to} ${base - 1}l-4 -8h8z`, fill: ACCENT }),
        ],
      ];
    });
  });
  return svg(say('treesTitle'), width, Math.max(top - MARGIN, MARGIN), marks);
}
