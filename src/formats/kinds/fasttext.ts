import { say } from '../messages.ts';
import type { Opened } from '../readers.ts';
import type { Sheet } from '../sheet.ts';

const LABEL = /(?<!\S)__label__(\S+)/g;

/** fastText's lines as a table of label and text. Several labels on one line make one class together. */
export function sheetOfLabelledLines(text: string, { name, options }: Opened): Sheet {
  const [rows, rowNumbers]: [string[][], number[]] = [[], []];
  let count = 0;
  for (const [index, line] of text.split(/\r\n?|\n/).entries()) {
    if (line.trim() === '') continue;
    const labels = Array.from(line.matchAll(LABEL), ([, label]) => label.replace(/,$/, ''));
    if (labels.length > 1) count++;
    rows.push([
      labels.sort().join(' + '),
      line
        .replace(LABEL, '')
        .replace(/^\s*, /, '')
        .trim(),
    ]);
    rowNumbers.push(index + 1);
  }
  if (count > 0) options.onNote?.(say('severalLabels', { name, count }));
  return { name, columns: ['label', 'text'], rows, rowNumbers };
}
