import { eastAsianWidth } from 'get-east-asian-width';
import type { Cell, Row } from '../base/result.ts';
import { graphemes } from '../tokenize/characters.ts';

const GAP = '  ';
const MIN_COLUMN = 8;

const clusterWidth = (cluster: string): number =>
  /[\ufe0f\uff9e\uff9f]|\p{RI}/u.test(cluster) ? 2 : eastAsianWidth(cluster.codePointAt(0) as number);

/** How many terminal columns a text takes. */
export const displayWidth = (text: string): number =>
  graphemes(text).reduce((width, cluster) => width + clusterWidth(cluster), 0);

/** Control characters in a user's text must not reach the terminal as commands. */
export const printable = (text: string): string =>
  text.replace(/[\t\n\r]+/g, ' ').replace(/[\0-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]/g, '\ufffd');

export function formatNumber(value: number): string {
  if (Number.isInteger(value)) return String(value).replace(/\B(?=(?:\d{3})+$)/g, ',');
  return Math.abs(value) < 0.001 ? value.toPrecision(2) : value.toFixed(Math.abs(value) < 100 ? 3 : 1);
}

const formatCell = (cell: Cell): string => (typeof cell === 'number' ? formatNumber(cell) : printable(String(cell)));

function fitCell(text: string, width: number, alignsRight: boolean): string {
  let shown = text;
  if (displayWidth(text) > width) {
    const clusters = alignsRight ? graphemes(text).reverse() : graphemes(text);
    let used = 1;
    const kept = clusters.filter((cluster) => {
      used += clusterWidth(cluster);
      return used <= width;
    });
    shown = alignsRight ? `…${kept.reverse().join('')}` : `${kept.join('')}…`;
  }
  const padding = ' '.repeat(width - displayWidth(shown));
  return alignsRight ? padding + shown : shown + padding;
}

/** Aligned columns that fit in `maxWidth`. Numbers and a concordance's left context align to the right. */
export function formatTable(columns: string[], rows: Row[], maxWidth = Infinity): string {
  const cells = [columns, ...rows.map((row) => columns.map((column) => formatCell(row[column])))];
  const isNumber = columns.map((column) => typeof rows[0]?.[column] === 'number');
  const widths = columns.map((_, column) =>
    cells.reduce((width, row) => Math.max(width, Math.min(maxWidth, displayWidth(row[column]))), 0),
  );
  for (
    let excess = widths.reduce((total, width) => total + width + GAP.length, -GAP.length) - maxWidth;
    excess > 0;
    excess--
  ) {
    // A document's name gives way sooner than the text does.
    const claims = widths.map((width, column) =>
      isNumber[column] || width <= MIN_COLUMN ? 0 : columns[column] === 'document' ? 2 * width : width,
    );
    if (Math.max(...claims) === 0) break;
    widths[claims.indexOf(Math.max(...claims))]--;
  }
  const line = (row: string[]): string =>
    row
      .map((cell, column) =>
        fitCell(cell, widths[column], isNumber[column] || /^(?:left|document)$/.test(columns[column])),
      )
      .join(GAP)
      .trimEnd();
  return `${[line(cells[0]), widths.map((width) => '─'.repeat(width)).join(GAP), ...cells.slice(1).map(line)].join('\n')}\n`;
}

/** The summary's numbers and short texts on one line. */
export function formatSummary(summary: object): string {
  const show = (value: unknown): string =>
    Array.isArray(value) ? value.map(formatNumber).join(' / ') : formatCell(value as Cell);
  const entries = Object.entries(summary).filter(
    ([, value]) =>
      value !== undefined && (typeof value !== 'object' || (Array.isArray(value) && typeof value[0] === 'number')),
  );
  return entries.map(([name, value]) => `${name} ${show(value)}`).join(' · ');
}
