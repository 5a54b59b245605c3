import { InputError } from '../../src/base/errors.ts';
import { text } from '../../src/base/options.ts';
import { tableOf } from '../../src/base/result.ts';
import { treeChart } from '../../src/charts/index.ts';
import { quoteShell } from '../../src/formats/escape.ts';
import { loadTokenizer } from '../../src/formats/load.ts';
import { loadParser, type Parser } from '../../src/parse/parser.ts';
import { type Ruby, rubyAt } from '../../src/tokenize/furigana.ts';
import type { Tokenizer } from '../../src/tokenize/tokenizer.ts';
import type { Token } from '../../src/tokenize/types.ts';
import { commandLine } from './command.ts';
import { say } from './messages.ts';
import type { Query } from './query.ts';
import { type Lists, listFlags, readLists } from './session.ts';

let loaded: { key: string; tokenizer: Tokenizer; parser: Parser } | undefined;

/** Every word of it is on the page at once. */
const MAX_CHARACTERS = 20_000;

function checked(typed: string): string {
  if (typed.length <= MAX_CHARACTERS) return typed;
  throw new InputError(say('textTooLong', { limit: MAX_CHARACTERS }));
}

export async function toolsFor(typed: Lists): Promise<{ tokenizer: Tokenizer; parser: Parser }> {
  const key = JSON.stringify(typed);
  if (loaded?.key !== key) {
    const { userWords } = readLists(typed);
    loaded = { key, tokenizer: await loadTokenizer(userWords), parser: await loadParser(userWords) };
  }
  return loaded;
}

type Annotated = { pos: string; pieces: Ruby[] };

const annotate = (token: Token, index: number, tokens: Token[]): Annotated => ({
  pos: token.pos,
  pieces: rubyAt(token, index, tokens),
});

/** Each chunk's words, with a reading for their kanji. */
export async function parseText(typed: Lists, sentence: string): Promise<Annotated[][]> {
  return (await toolsFor(typed)).parser
    .parse(checked(sentence))
    .flatMap(({ chunks }) => chunks.map(({ tokens }) => tokens.map(annotate)));
}

export const SYNTAX_QUERIES: Record<string, Query> = {
  tokens: {
    options: { text: text(say('textHelp'), 'TEXT') },
    required: ['text'],
    async answer({ text: sentence }, typed) {
      const { tokenizer, parser } = await toolsFor(typed);
      const flags = listFlags(typed, ['words']);
      return {
        table: tableOf(
          ['surface', 'lemma', 'pos', 'reading', 'form', 'normal', 'negated'],
          tokenizer.tokenize(checked(sentence)),
          {},
        ),
        charts: [treeChart(parser.parse(sentence))],
        isWide: true,
        commands: ['tokenize', 'furigana', 'parse'].map(
          (command) => `printf '%s\\n' ${quoteShell(sentence)} | ${commandLine(command, [], flags)}`,
        ),
      };
    },
  },
};
