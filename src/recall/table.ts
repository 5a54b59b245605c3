import { InputError } from '../base/errors.ts';
import { optionName } from '../base/locale.ts';
import { text, type ValuesOf } from '../base/options.ts';
import { parseTimes } from '../formats/dates.ts';
import { looseForm } from '../formats/document.ts';
import { DATE_ORDER } from '../formats/reading-options.ts';
import { requireColumn, type Sheet } from '../formats/sheet.ts';
import type { Review } from './log.ts';
import { say } from './messages.ts';

export const TABLE_OPTIONS = {
  item: text(say('itemHelp'), 'COLUMN'),
  time: text(say('timeHelp'), 'COLUMN'),
  result: text(say('resultHelp'), 'COLUMN'),
  dateOrder: DATE_ORDER,
};
export type TableOptions = Partial<ValuesOf<typeof TABLE_OPTIONS>>;

const NAMES = {
  item: /^(?:card.?id|cid|card|item.?id|item|word|front|question|subject|kanji|vocab\w*|term|単語|項目|問題|カード)$/,
  time: /^(?:review(?:ed)?.?(?:time|date|at)|time.?stamp|date.?time|date|time|when|day|日時|日付|時刻)$/,
  result:
    /^(?:review.?rating|rating|ease|grade|result|outcome|(?:is.?)?correct|right|recalled|remembered|success|passed|結果|正誤)$/,
};
const RATINGS: [RegExp, number][] = [
  [/^(?:wrong|incorrect|false|no?|f|fail(?:ed)?|forgot(?:ten)?|again|miss(?:ed)?|ng|[x×✗✘✕❌]|不正解|誤|もう一度)$/, 1],
  [/^(?:hard|難しい)$/, 2],
  [/^(?:right|correct|true|y(?:es)?|t|pass(?:ed)?|good|ok|recalled|remembered|[o○〇◯✓✔⭕]|正解?|普通)$/, 3],
  [/^(?:easy|簡単)$/, 4],
];
const ratingOfWord = (cell: string): number | undefined =>
  RATINGS.find(([words]) => words.test(looseForm(cell).replace('\ufe0f', '')))?.[1];

/** The columns by the user's word, else by their names, else by what they hold. */
function findColumns(sheet: Sheet, options: TableOptions): Record<keyof typeof NAMES, number> {
  const taken: number[] = [];
  const sample = sheet.rows.slice(0, 200);
  const holds = {
    time: (cell: string): boolean => /\d{9}|\d[-/.年 ]\w{1,9}[-/.月, ]+\d/.test(cell),
    result: (cell: string): boolean => /^[0-4]$/.test(cell.trim()) || ratingOfWord(cell) !== undefined,
    item: (): boolean => true,
  };
  const roles = ['time', 'result', 'item'] as const;
  const named = roles.map((role) => {
    const wanted = options[role];
    const matching = sheet.columns.flatMap((name, column) => (NAMES[role].test(looseForm(name)) ? [column] : []));
    return wanted === undefined
      ? (matching.find((column) => holds[role](sample[0][column] ?? '')) ?? matching[0])
      : requireColumn(sheet, wanted);
  });
  const [time, result, item] = roles.map((role, at) => {
    const fitting = sheet.columns.flatMap((_, column) =>
      ![...named, ...taken].includes(column) && sample.every((row) => holds[role](row[column] ?? '')) ? [column] : [],
    );
    if (named[at] === undefined && fitting.length !== 1) {
      throw new InputError(
        say('unclearColumn', {
          name: sheet.name,
          role,
          option: optionName(role),
          columns: sheet.columns.slice(0, 40).join(', '),
        }),
      );
    }
    taken.push(named[at] ?? fitting[0]);
    return taken[at];
  });
  return { time, result, item };
}

/** The reviews in FSRS's CSV, or in any table of item, time and right or wrong. */
export function reviewsOfSheet(sheet: Sheet, options: TableOptions): Review[] {
  const { name, rows, rowNumbers, columns } = sheet;
  if (rows.length === 0) return [];
  const { item, time, result } = findColumns(sheet, options);
  const placeOf = (row: number): string => say('atRow', { name, row: rowNumbers[row] });
  const columnNamed = (names: RegExp): number =>
    columns.findIndex((column, at) => at !== time && names.test(looseForm(column)));
  const [duration, clock] = [columnNamed(/^(?:review.?)?duration$/), columnNamed(/^(?:time|時刻)$/)];
  const timeOf = (row: string[]): string => (row[time] ?? '') + (/:/.test(row[clock] ?? '') ? ` ${row[clock]}` : '');
  const times = parseTimes(rows.map(timeOf), placeOf, options.dateOrder);
  const numbers = rows.map((row) => Number(/^(\d)(?:[.,]0+)?$/.exec(looseForm(row[result] ?? ''))?.[1]));
  // FSRS and Anki name their columns so, and mark a change of schedule by hand with 0.
  const hasManual = /review.?rating|ease/i.test(columns[result]);
  const isRated = hasManual || numbers.some((number) => number > 1);
  if (!isRated && /rating|grade|評価/i.test(columns[result]) && numbers.every((number) => number === 1))
    throw new InputError(say('ambiguousResults', { name, column: columns[result] }));
  const saysWrong =
    /wrong|incorrect|fail|forg[eo]t|miss|lapse|error|誤答|不正解|間違/i.test(columns[result]) &&
    !/right|\bcorrect|pass/i.test(columns[result]);
  return rows.flatMap((row, index): Review[] => {
    const number = numbers[index];
    const rating = Number.isNaN(number) ? ratingOfWord(row[result] ?? '') : isRated ? number : 1 + 2 * number;
    if (rating === 0 && hasManual) return [];
    if (!rating || rating > 4) {
      throw new InputError(say('notResult', { place: placeOf(index), cell: (row[result] ?? '').slice(0, 40) }));
    }
    const isInverted = saysWrong && !isRated && /^(?:[\d.,]+|true|false|y|yes|n|no)$/.test(looseForm(row[result]));
    const card = (row[item] ?? '').trim().normalize();
    if (card === '') throw new InputError(say('emptyItem', { place: placeOf(index) }));
    if (/^\d[.,]\d+e\+\d+$/i.test(card)) throw new InputError(say('roundedItem', { place: placeOf(index), card }));
    return [
      {
        card,
        time: times[index],
        rating: isInverted ? 4 - rating : rating,
        duration: Math.max(0, Number(row[duration]?.replaceAll(',', '')) || 0),
      },
    ];
  });
}
