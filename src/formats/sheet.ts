import { findColumn, looseForm, missingColumn } from './document.ts';

/** A table of text cells with named columns. */
export interface Sheet {
  name: string;
  columns: string[];
  rows: string[][];
  /** Each row's number as a spreadsheet or an editor shows it. */
  rowNumbers: number[];
  /** If it was a grid of cells, the numbers of the rows that name its columns. */
  headerRows?: number[];
  /** What stood between its cells, if it was text. */
  delimiter?: string;
  /** The column that held the text of the tables before it. */
  earlierText?: string;
  /** For a row, the columns whose cells only repeat a merged cell above. */
  copies?: Map<string[], number[]>;
  isWiki?: boolean;
}

export const TEXT_NAME =
  /^(?:(?:full|review)[_ ]?text|text|texts|body|content|comments?|reviews?|message|answer|response|feedback|sentence|tweet|本文|テキスト|コメント|自由記述|自由回答|回答|内容|感想文?|意見|ご意見|ご感想|レビュー)$/;
const ASKS_FOR_TEXT = /自由|意見|感想|理由|説明|コメント|why|reason|comment|describe|explain|suggest|text/;
export const SAMPLE_ROWS = 1000;

export function requireColumn(sheet: Sheet, wanted: string): number {
  const column = findColumn(sheet.columns, wanted);
  if (column < 0) throw missingColumn(sheet.name, wanted, sheet.columns);
  return column;
}

/** The column with the most prose in it. Answers that recur are choices, and a name such as "comment" counts for a lot. */
export function evidentTextColumn({ columns, rows, earlierText = '' }: Sheet): number {
  if (/\D/.test(earlierText) && columns.includes(earlierText)) return columns.indexOf(earlierText);
  if (columns.length === 1) return 0;
  const step = Math.ceil(rows.length / SAMPLE_ROWS);
  const sample = rows.filter((_, index) => index % step === 0);
  const scores = columns.map((name, column) => {
    const cells = sample.map((row) => row[column]?.trim() ?? '').filter(Boolean);
    const distinct = new Set(cells);
    let score = 0;
    for (const cell of distinct) {
      const letters = cell.slice(0, 2000).replace(/https?:\S+|\d+[年月日時分秒]|\b[AP]M\b|[^\p{L}]/gu, '');
      const japanese = letters.replace(/[^\u3000-\u9fff]/g, '').length;
      score += (letters.length + japanese) * (japanese > 0 || cell.includes(' ') ? 1 : 0.1);
    }
    const weight = TEXT_NAME.test(looseForm(name)) ? 5 : ASKS_FOR_TEXT.test(looseForm(name)) ? 2 : 1;
    return score * weight * Math.sqrt(distinct.size / (cells.length || 1));
  });
  return scores.indexOf(Math.max(...scores));
}
