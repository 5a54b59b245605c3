import { splitNames } from '../base/lists.ts';
import { readListLines } from '../tokenize/dictionary/list-file.ts';
import type { NamedText } from '../tokenize/dictionary/source.ts';

function groupsOf(file: NamedText): string[][] {
  const groups: string[][] = [];
  readListLines(file, (line) => {
    // "a, b => c" names its group last.
    const [, members = line, name = ''] = /^(.*[^"\s].*?)(?:=>|→)(.+)$/.exec(line) ?? [];
    groups.push([name, members].flatMap(splitNames));
    return undefined;
  });
  return groups.filter((group) => group.length > 0);
}

/** Words, one a line or with separators between. */
export const parseWordList = (file: NamedText): string[] => groupsOf(file).flat();

/** A group of words on each line, with separators between; in a file that has none, spaces. */
export function parseSynonyms(file: NamedText): string[][] {
  const groups = groupsOf(file);
  return groups.some((group) => group.length > 1) ? groups : groups.map(([line]) => line.split(/\s+/));
}
