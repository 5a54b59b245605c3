import { splitNames } from '../../src/base/lists.ts';
import { type Option, resolveOptions } from '../../src/base/options.ts';
import { notesOf, ROWS_AT_ONCE, type Row, type Table } from '../../src/base/result.ts';
import { rowFormatter } from '../../src/formats/rows.ts';
import { viewNameOf } from '../../src/registry/entry.ts';
import { REGISTRY } from '../../src/registry/index.ts';
import { QUESTIONS } from '../../src/registry/questions.ts';
import { CLASSIFY_QUERIES } from './classifying.ts';
import { analysisQuery, evidenceQuery } from './exploring.ts';
import type { Answer, Query, Request } from './query.ts';
import { questionQuery } from './questions.ts';
import { SYNTAX_QUERIES } from './sentences.ts';
import { TYPING_QUERIES } from './typing.ts';

const QUERIES: Record<string, Query> = {
  ...SYNTAX_QUERIES,
  ...CLASSIFY_QUERIES,
  ...TYPING_QUERIES,
};
const KEPT_ANSWERS = 16;
const FIRST_ROWS = 100;

export type Field = Pick<Option<unknown>, 'input' | 'description' | 'placeholder'> & {
  name: string;
  value: string;
  columns?: string[];
};
export type PlacedRow = { cells: Row; place?: [from: number, to: number] };

/** A form, and its answer if it has one. */
export interface Shown {
  fields: Field[];
  error?: string;
  result?: Pick<Table, 'columns' | 'rowCount'> &
    Omit<Answer, 'table'> & { rows: PlacedRow[]; figures: [string, number][]; notes: string[] };
}

function queryOf({ name, values }: Request): Query | Promise<Query> {
  if (values.of && values.row) return evidenceQuery(values);
  const isNamed = (entry: Parameters<typeof viewNameOf>[0]): boolean => viewNameOf(entry) === name;
  const [question, [command] = ['']] = [
    Object.entries(QUESTIONS).find(isNamed),
    Object.entries(REGISTRY).find(isNamed),
  ];
  return QUERIES[name] ?? (question ? questionQuery(question, name) : analysisQuery(command));
}

const answers = new Map<string, Answer>();

function parsed({ input }: Option<unknown>, typed: string): unknown {
  if (typed.trim() === '') return undefined;
  if (input === 'rules') return typed;
  if (input === 'switch') return typed === 'true';
  return input === 'number' ? Number(typed) : input === 'names' ? splitNames(typed) : typed.trim();
}

async function fieldsOf(request: Request): Promise<Field[]> {
  const { values, lists } = request;
  const { options, suggest, columns } = await queryOf(request);
  const suggested = await suggest?.(lists);
  return Object.entries(options).map(([option, { input, description, placeholder, default: fallback }]) => ({
    ...{ name: option, input, description, placeholder, columns },
    value: values[option] ?? suggested?.[option] ?? String(fallback ?? ''),
  }));
}

async function answerOf(request: Request, fields: Field[]): Promise<Answer | undefined> {
  const { options, required = [], answer } = await queryOf(request);
  if (fields.some(({ name, value }) => required.includes(name) && value.trim() === '')) return undefined;
  const values = resolveOptions(
    options,
    Object.fromEntries(fields.map(({ name, value }) => [name, parsed(options[name], value)])),
  );
  const key = JSON.stringify({
    ...request,
    values,
    of: [request.values.of, request.values.values, request.values.row],
  });
  const found = answers.get(key) ?? (await answer(values as never, request.lists));
  answers.delete(key);
  answers.set(key, found);
  if (answers.size > KEPT_ANSWERS) answers.delete(answers.keys().next().value as string);
  return found;
}

function slice({ rowAt, placeOf, rowCount }: Table<object>, from: number, count: number): PlacedRow[] {
  return Array.from({ length: Math.max(0, Math.min(count, rowCount - from)) }, (_, row) => ({
    cells: rowAt(from + row) as Row,
    place: placeOf?.(from + row),
  }));
}

export async function run(request: Request): Promise<Shown> {
  const fields = await fieldsOf(request);
  try {
    const answer = await answerOf(request, fields);
    if (!answer) return { fields };
    const { table, ...rest } = answer;
    const figures = Object.entries(table.summary).filter(([, value]) => typeof value === 'number');
    return {
      fields,
      result: {
        ...rest,
        columns: table.columns,
        rowCount: table.rowCount,
        rows: slice(table, 0, FIRST_ROWS),
        figures,
        notes: notesOf(table.summary),
      },
    };
  } catch (error) {
    return { fields, error: (error as Error).message };
  }
}

const tableFor = async (request: Request): Promise<Table<object>> =>
  ((await answerOf(request, await fieldsOf(request))) as Answer).table;

export const rowsOf = async (request: Request, from: number, count: number): Promise<PlacedRow[]> =>
  slice(await tableFor(request), from, count);

export async function csvOf(request: Request): Promise<Blob> {
  const table = await tableFor(request);
  const formatter = rowFormatter('csv', table.columns);
  const parts = [formatter.head()];
  for (let from = 0; from < table.rowCount; from += ROWS_AT_ONCE)
    parts.push(formatter.rows(slice(table, from, ROWS_AT_ONCE).map(({ cells }) => cells)));
  return new Blob(parts, { type: 'text/csv' });
}
