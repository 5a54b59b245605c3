import { parse as parseJson } from 'lossless-json';
import { Interner } from '../../base/arrays.ts';
import { InputError, lineError } from '../../base/errors.ts';
import { checkTableSize, MAX_COLUMNS } from '../limits.ts';
import { say } from '../messages.ts';
import type { Sheet } from '../sheet.ts';

const MAX_JSON_DEPTH = 32;

const isObject = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

/** An id may have more digits than a number holds. This parser keeps them, but is slow. */
const parseExactly = (json: string): unknown =>
  parseJson(json, null, {
    parseNumber: (digits) => (/^-?\d{16,}$/.test(digits) ? digits : Number(digits)),
    onDuplicateKey: ({ newValue }) => newValue,
  });

/** It also says where the fault is, which Node does not always. */
function problemOf(json: string): string {
  try {
    parseExactly(json);
    return '';
  } catch (error) {
    return (error as Error).message;
  }
}

/** The ways in which pandas writes a table as one object: by columns, by rows, or with its names apart. */
function recordsOfFrame(whole: Record<string, unknown>): unknown[] | undefined {
  const { columns, data } = whole;
  if (Array.isArray(columns) && Array.isArray(data) && data.every(Array.isArray))
    return data.map((row) => Object.fromEntries(row.map((cell, index) => [columns[index] ?? index + 1, cell])));
  const [names, values] = [Object.keys(whole), Object.values(whole) as Record<string, unknown>[]];
  if (values.length === 0 || !values.every((value) => typeof value === 'object' && value !== null)) return undefined;
  const keys = Object.keys(values[0]);
  const isEven = values.every(
    (value) =>
      Object.keys(value).length === keys.length &&
      keys.every((key) => key in value && (value[key] === null || typeof value[key] !== 'object')),
  );
  const areNumbers = (some: string[]): boolean => some.every((key) => /^\d+$/.test(key));
  if (!isEven || keys.length === 0) return undefined;
  if (
    areNumbers(keys) ||
    (!areNumbers(names) &&
      keys.length > names.length &&
      values.every(
        (value) =>
          new Set(
            Object.values(value)
              .filter((cell) => cell !== null)
              .map((cell) => typeof cell),
          ).size <= 1,
      ))
  )
    return keys.map((key) => Object.fromEntries(names.map((name, column) => [name, values[column][key]])));
  return names.length > 1 ? values.map((record, index) => ({ key: names[index], ...record })) : undefined;
}

/** The records with their numbers: lines for JSON Lines, places in the array otherwise. */
function recordsOf(text: string, name: string): [record: unknown, number: number][] {
  const lines = text
    .split(/\r\n?|\n/)
    .flatMap((line, index): [string, number][] => (line.trim() === '' ? [] : [[line, index + 1]]));
  const parse = (json: string, line?: number): unknown => {
    try {
      return /\d{16}/.test(json) ? parseExactly(json) : JSON.parse(json);
    } catch {
      const [, cause, position = json.length] = /^(.*?)(?: at position (\d+))?$/s.exec(problemOf(json)) as string[];
      throw lineError(
        name,
        line ?? json.slice(0, Number(position)).split('\n').length,
        say('badJson', { cause: cause.replace(/\s+/g, ' ').slice(0, 100) }),
      );
    }
  };
  if (lines.length === 0) return [];
  if (lines.length > 1 && /^\s*(?:\{.*\}|".*"|\[.*\])\s*$/s.test(lines[0][0]))
    return lines.map(([line, number]) => [parse(line, number), number]);
  const whole = parse(text);
  const framed = isObject(whole) && recordsOfFrame(whole);
  if (framed) return framed.map((record, index) => [record, index + 1]);
  // An export often wraps its list, as in {"count": 2, "items": [...]}.
  const lists = isObject(whole) ? Object.values(whole).filter(Array.isArray) : [];
  const [list] = lists.sort((a, b) => b.length - a.length);
  const isWrapper =
    list &&
    JSON.stringify(list).length > JSON.stringify(whole).length / 2 &&
    !(isObject(whole) && typeof whole.text === 'string');
  return (Array.isArray(whole) ? whole : isWrapper ? list : [whole]).map((record, index) => [record, index + 1]);
}

/** Reads JSON or JSON Lines as a table. Nested objects become columns such as `user.name`. */
export function sheetOfJson(text: string, name: string): Sheet {
  checkDepth(text, name);
  const columns = new Interner();
  const put = (row: string[], path: string, value: unknown): void => {
    if (isObject(value))
      for (const [key, inner] of Object.entries(value)) put(row, path === '' ? key : `${path}.${key}`, inner);
    else if (Array.isArray(value) && path === '')
      for (const [index, inner] of value.entries()) put(row, String(index + 1), inner);
    else if (Array.isArray(value))
      put(row, path, value.map((item) => (typeof item === 'object' ? JSON.stringify(item) : item)).join('\n'));
    else row[columns.idOf(path || 'text')] = String(value ?? '');
    if (columns.values.length > MAX_COLUMNS) {
      throw new InputError(say('tooManyKeys', { name, limit: MAX_COLUMNS }));
    }
  };
  const records = recordsOf(text, name);
  const rows = records.map(([record]) => {
    const row: string[] = [];
    put(row, '', record);
    return row;
  });
  checkTableSize(name, 0, rows.length * columns.values.length);
  return { name, columns: columns.values, rows, rowNumbers: records.map(([, number]) => number) };
}

function checkDepth(text: string, name: string): void {
  let depth = 0;
  let inString = false;
  for (let at = 0; at < text.length; at++) {
    const unit = text.charCodeAt(at);
    if (unit === 0x22) inString = !inString;
    else if (inString) at += unit === 0x5c ? 1 : 0;
    else if ((unit | 0x20) === 0x7d) depth--;
    else if ((unit | 0x20) === 0x7b && ++depth > MAX_JSON_DEPTH) {
      throw lineError(name, text.slice(0, at).split('\n').length, say('jsonTooDeep', { limit: MAX_JSON_DEPTH }));
    }
  }
}
