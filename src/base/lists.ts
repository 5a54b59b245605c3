import { say } from './messages.ts';

const SEPARATORS = '\\t,，、､;；';
const ITEM = new RegExp(
  `[ \\u3000]*(?:"((?:[^"]|"")*)"[ \\u3000]*(?=[${SEPARATORS}]|$)|([^${SEPARATORS}]*))(.?)`,
  'sy',
);

/** The items of one line of any list, typed or from a file, empty ones too. An item in quotes may hold a separator. */
export function splitItems(line: string): string[] {
  const items: string[] = [];
  ITEM.lastIndex = 0;
  for (let hasMore = true; hasMore; ) {
    const [, quoted, plain, separator] = ITEM.exec(line) as RegExpExecArray;
    items.push((plain ?? quoted.replaceAll('""', '"')).trim());
    hasMore = separator !== '';
  }
  return items;
}

export const joinItems = (items: string[]): string =>
  items.map((item) => (splitItems(item)[0] === item ? item : `"${item.replaceAll('"', '""')}"`)).join();

export const splitNames = (typed: string): string[] =>
  typed
    .split(/[\r\n]/)
    .flatMap(splitItems)
    .filter(Boolean);

/** The first few of some names, for a message. */
export const someOf = (names: string[], count = 10): string =>
  names.slice(0, count).join(', ') + (names.length > count ? say('andMore', { count: names.length - count }) : '');
