import { lastAtMost } from '../../src/base/arrays.ts';
import { InputError } from '../../src/base/errors.ts';
import { spaceBefore, textOf } from '../../src/corpus/batch.ts';
import { say } from './messages.ts';
import { type Lists, sessionFor } from './session.ts';

/** A document may be a whole library, so it is shown about this many tokens at a time. */
const PAGE_TOKENS = 1500;

export interface DocumentPage {
  name: string;
  values: [column: string, value: string][];
  parts: [before: string, match: string, after: string];
  /** The tokens that the neighbouring pages lie around. */
  earlier?: number;
  later?: number;
}

export async function readDocument(typed: Lists, from: number, to: number): Promise<DocumentPage> {
  const { corpus } = await sessionFor(typed);
  const { documentStarts, sentenceStarts, documents, tokens } = corpus;
  if (!(from >= 0 && to >= from && from < tokens.length)) throw new InputError(say('noSuchPlace'));
  const index = lastAtMost(documentStarts, from);
  const [start, end] = documentStarts.subarray(index, index + 2);
  const first = Math.max(
    start,
    from - PAGE_TOKENS,
    sentenceStarts[lastAtMost(sentenceStarts, Math.max(0, from - PAGE_TOKENS / 2))],
  );
  const last = Math.min(
    end,
    from + PAGE_TOKENS,
    sentenceStarts[lastAtMost(sentenceStarts, from + PAGE_TOKENS / 2) + 1] ?? end,
  );
  const stop = Math.min(to, last);
  const spaceAt = (token: number): string => (token > first && token < last ? spaceBefore(corpus, token) : '');
  const { name, columns, values } = documents[index];
  return {
    name,
    values: columns.flatMap((column, at) => (values[at] ? [[column, values[at]] as [string, string]] : [])),
    parts: [
      textOf(corpus, first, from) + spaceAt(from),
      textOf(corpus, from, stop),
      (stop > from ? spaceAt(stop) : '') + textOf(corpus, stop, last),
    ],
    earlier: first > start ? Math.max(start, first - PAGE_TOKENS / 2) : undefined,
    later: last < end ? Math.min(end - 1, last + PAGE_TOKENS / 2) : undefined,
  };
}
