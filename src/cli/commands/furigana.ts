import type { Command } from 'commander';
import { choice, flag } from '../../base/options.ts';
import { openContents } from '../../formats/contents.ts';
import { escapeMarkup } from '../../formats/escape.ts';
import { loadTokenizer } from '../../formats/load.ts';
import { passagesOfContent } from '../../formats/passages.ts';
import { type Reading, readingOf, TEXT_READING } from '../../formats/reading-options.ts';
import { expandPaths } from '../../node/files.ts';
import type { Ruby } from '../../tokenize/furigana.ts';
import { romaji } from '../../verbs/romaji.ts';
import { addFlags, note, repeated } from '../flags.ts';
import { pathsOrStdin } from '../input.ts';
import { say } from '../messages.ts';
import { write } from '../targets.ts';
import { addUserWordFlags, readUserWordFlags, type UserWordFlags } from '../user-words.ts';

/** Each gives one line of the text. */
const FORMATS = {
  html: (pieces: Ruby[]): string =>
    `<p>${pieces.map(({ text, reading }) => (reading ? `<ruby>${escapeMarkup(text)}<rt>${escapeMarkup(reading)}</rt></ruby>` : escapeMarkup(text))).join('')}</p>`,
  // Anki reads a field as HTML, and takes everything back to a space for the text under a reading.
  anki: (pieces: Ruby[]): string =>
    pieces
      .map(({ text, reading }, index) =>
        reading
          ? `${index > 0 ? ' ' : ''}${escapeMarkup(text)}[${reading}]`
          : escapeMarkup(text).replaceAll('[', '&#91;'),
      )
      .join(''),
  json: (pieces: Ruby[]): string => JSON.stringify(pieces).slice(1, -1),
};

type Flags = Reading & UserWordFlags & { format?: keyof typeof FORMATS; romaji?: boolean; output?: string };

export function configure(command: Command): void {
  command
    .argument('[FILE...]', say('inputHelp'))
    .option('-o, --output <FILE>', say('fileOutputHelp'))
    .option('--text <COLUMN>', say('textHelp'), repeated);
  addFlags(command, {
    format: choice(say('rubyFormatHelp'), Object.keys(FORMATS)),
    romaji: flag(say('romajiHelp')),
    ...TEXT_READING,
  });
  addUserWordFlags(command);
  command.action(async (paths: string[], flags: Flags) => {
    const { format = flags.output?.endsWith('.json') ? 'json' : 'html' } = flags;
    const [tokenizer, options] = [
      await loadTokenizer(await readUserWordFlags(flags)),
      { ...readingOf(flags), onNote: note },
    ];
    const piecesOf = (text: string): Ruby[] => (flags.romaji ? romaji(tokenizer, text) : tokenizer.furigana(text));
    async function* output(): AsyncGenerator<string> {
      let before = format === 'json' ? '[' : '';
      for await (const { name, content } of openContents(expandPaths(pathsOrStdin(paths), note), options)) {
        for await (const passages of passagesOfContent(name, content, options)) {
          const lines = passages.flatMap(({ text }) => text.match(/[^\r\n]+/g) ?? []);
          if (lines.length === 0) continue;
          const ending = format === 'json' ? '\n' : '';
          yield before +
            lines.map((line) => FORMATS[format](piecesOf(line + ending))).join(format === 'json' ? ',\n' : '\n');
          before = format === 'json' ? ',\n' : '\n';
        }
      }
      yield format === 'json' ? `${before === '[' ? before : ''}]\n` : before;
    }
    await write(flags.output, output());
  });
}
