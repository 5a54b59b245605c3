import { type NamedText, readLines, splitRow } from '../tokenize/dictionary/source.ts';

function groupsOf(file: NamedText): string[][] {
  const groups: string[][] = [];
  readLines(file, (line) => {
    if (line.startsWith('# ')) return undefined;
    // "a, b => c" names its group last.
    const [members, name] = line.split(/=>|→/);
    const words = [name ?? '', ...members.split(/[\t;、，]/).flatMap((part) => splitRow(part))]
      .map((word) => word.trim())
      .filter(Boolean);
    groups.push(words.length === 0 && line.trim().length === 1 ? [line.trim()] : words);
    return undefined;
  });
  return groups.filter((group) => group.length > 0);
}

/** Words, one a line or with commas between. */
export const parseWordList = (file: NamedText): string[] => groupsOf(file).flat();

/** A group of words on each line, with commas or tabs between; in a file that has neither, spaces. */
export function parseSynonyms(file: NamedText): string[][] {
  const groups = groupsOf(file);
  return groups.some((group) => group.length > 1) ? groups : groups.map(([line]) => line.split(/\s+/));
}
