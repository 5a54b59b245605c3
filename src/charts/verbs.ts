import { formatNumber } from '../formats/terminal.ts';
import { CLASS_OF_PATTERN } from '../verbs/grammar.ts';
import { say as sayOfVerbs } from '../verbs/messages.ts';
import { RULES_OF_THUMB } from '../verbs/rules.ts';
import type { VerbStats } from '../verbs/stats.ts';
import { say } from './messages.ts';
import { colourOf, element, label, line, MUTED, PAPER, svg } from './svg.ts';

const CLASSES = ['godan', 'ichidan', 'suru', 'kuru'];
const [BOX_WIDTH, BOX_HEIGHT, STEP, LEFT, CLASS_AT] = [296, 48, 76, 12, 456];
const FULL_WIDTH = 60;

const share = (value: number): string => `${(100 * value).toFixed(1)}%`;

/** The rules of thumb as a flow chart. Each line is as wide as the share of the verbs that take it. */
export function rulesChart({ rows, summary }: VerbStats): string {
  const middle = LEFT + BOX_WIDTH / 2;
  const flow = (part: number, stroke: string): Parameters<typeof line>[1] => ({
    stroke,
    'stroke-width': Math.max(0.6, FULL_WIDTH * part),
    'stroke-opacity': 0.55,
  });
  let left = 1;
  const marks = RULES_OF_THUMB.map(({ question, pattern }, index) => {
    const row = rows[index];
    const y = 78 + STEP * index;
    const colour = colourOf(CLASSES.indexOf(pattern));
    const arriving = line(
      [
        { x: middle, y: y - STEP + BOX_HEIGHT / 2 },
        { x: middle, y: y - BOX_HEIGHT / 2 },
      ],
      flow(left, MUTED),
    );
    left -= row.share;
    return [
      arriving,
      index > 0 && label(say('no'), { x: middle + FULL_WIDTH / 2, y: y - STEP / 2 }, 'start', { fill: MUTED }),
      line(
        [
          { x: LEFT + BOX_WIDTH, y },
          { x: CLASS_AT, y },
        ],
        flow(row.share, colour),
      ),
      label(
        index + 1 < rows.length ? say('yes', { share: share(row.share) }) : share(row.share),
        { x: (LEFT + BOX_WIDTH + CLASS_AT) / 2, y: y - 10 - (FULL_WIDTH * row.share) / 2 },
        'middle',
      ),
      element('rect', {
        x: LEFT,
        y: y - BOX_HEIGHT / 2,
        width: BOX_WIDTH,
        height: BOX_HEIGHT,
        rx: 8,
        stroke: MUTED,
        style: `fill:${PAPER}`,
      }),
      label(sayOfVerbs(question), { x: middle, y }, 'middle', { 'font-size': 13 }),
      element('rect', { x: CLASS_AT, y: y - BOX_HEIGHT / 2, width: 90, height: BOX_HEIGHT, rx: 8, fill: colour }),
      label(sayOfVerbs(CLASS_OF_PATTERN[pattern]), { x: CLASS_AT + 45, y }, 'middle', {
        fill: '#fff',
        'font-weight': 700,
        'font-size': 14,
      }),
      row.verbs > 0 &&
        label(say('rightFor', { accuracy: share(row.accuracy) }), { x: CLASS_AT + 100, y }, 'start', { fill: MUTED }),
    ];
  });
  return svg(say('rulesTitle'), 670, 40 + STEP * rows.length, [
    label(
      say('rulesCaption', { verbs: formatNumber(summary.verbs), accuracy: share(summary.accuracy) }),
      { x: middle, y: 14 },
      'middle',
      { 'font-weight': 600 },
    ),
    marks,
  ]);
}
