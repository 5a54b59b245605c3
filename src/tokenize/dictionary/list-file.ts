import { splitItems } from '../../base/lists.ts';
import { type NamedText, readLines } from './source.ts';

const WORD_HEADING =
  /^(?:(?:stop ?)?words?|terms?|surface|name|lemma|(?:見出し|代表|除外|抽出)?語句?|単語|用語|表記|表層形?|ストップワード)$/i;
const OTHER_HEADING =
  /^(?:reading|yomi|kana|pos|part of speech|synonyms?|variants?|notes?|読み(?:仮名|がな)?|よみ|ヨミ|ふりがな|フリガナ|品詞|同義語|類義語|表記ゆれ|備考) ?\d*$/i;

/** Calls `read` for each line of a word list but its comments and its header. It returns what is wrong with the line, if anything. */
export function readListLines(file: NamedText, read: (line: string) => string | undefined): void {
  let isFirst = true;
  const isHeader = ([first, second]: string[]): boolean =>
    WORD_HEADING.test(first) && (second ? OTHER_HEADING.test(second) : /\.[ct]sv$/i.test(file.name));
  readLines(file, (line) => {
    if (line.startsWith('# ')) return undefined;
    const isSkipped = isFirst && isHeader(splitItems(line));
    isFirst = false;
    // A separator alone on its line is an entry.
    return isSkipped ? undefined : read(line.trim().length === 1 && line.trim() !== '"' ? `"${line.trim()}"` : line);
  });
}
