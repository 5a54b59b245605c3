import { Marked } from 'marked';
import { InputError } from '../../base/errors.ts';
import { isWrapped } from '../../tokenize/layout.ts';
import type { Part } from '../content.ts';
import { escapeMarkup } from '../escape.ts';
import { say } from '../messages.ts';
import type { Opened } from '../readers.ts';
import { wrappingWidth } from '../unwrap.ts';
import { pageOf } from './html.ts';
import { sectionsOf } from './sections.ts';

const FRONT_MATTER = /^---\n(?=[\w-]+:)([\s\S]{0,5000}?)\n(?:---|\.\.\.)\n/;

const isBroken = (text: string): boolean =>
  text.includes('\n') && (/.{50}[a-z,]\n[a-z]/.test(text) || isWrapped(text) || wrappingWidth(text) > 0);

export function readMarkdown(source: string, { name, options: { verbatim, onNote } }: Opened): Part[] {
  const [matter = '', fields = ''] = FRONT_MATTER.exec(source) ?? [];
  let codeBlocks = 0;
  const marked = new Marked({
    tokenizer: {
      // [田中]: そうですね defines no link.
      def: (source) =>
        /^ {0,3}\[[^\]\n]+\]:\s*<?(?:[a-z]+:\/\/|mailto:|[./#]|[\w-]+[./]\w)/i.test(source) ? false : undefined,
      emStrong: (source, _, before) => (/\d/.test(before ?? '') && /^\*\d/.test(source) ? undefined : false),
    },
    renderer: {
      // <laughs> is no tag.
      html: ({ text }) =>
        text.replace(
          /<(?!!--|\/?(?:a|b|br|code|del|details|div|em|h\d|hr|i|img|kbd|li|ol|p|rb|rp|rt|ruby|s|script|span|strong|style|sub|summary|sup|t[dhr]|table|tbody|thead|u|ul|center|font|iframe|figure|figcaption|video|source|picture)\b)/gi,
          '&lt;',
        ),
      // People indent prose too, so only a fenced block is taken for code.
      code({ text, codeBlockStyle }) {
        if (verbatim || codeBlockStyle === 'indented') return `<pre>${escapeMarkup(text)}</pre>`;
        codeBlocks++;
        return '';
      },
      // Notes are often a sentence or an item a line, so a break stays unless the paragraph is plainly wrapped.
      paragraph({ tokens, text }) {
        const html = this.parser.parseInline(tokens);
        return `<p>${!verbatim && isBroken(text) ? html : html.replace(/\n(?![^<>]{0,500}>)/g, '<br>')}</p>`;
      },
    },
  });
  let html: string;
  try {
    html = marked.parse(source.slice(matter.length), { async: false });
  } catch (cause) {
    throw new InputError(say('badMarkdown', { name }), { cause });
  }
  const { paragraphs } = pageOf(html, name, true);
  if (codeBlocks > 0) onNote?.(say('codeBlocks', { name, count: codeBlocks }));
  const title = /^title: *["']?(.*?)["']?$/m.exec(fields)?.[1] ?? (paragraphs[0]?.isHeading ? paragraphs[0].text : '');
  return sectionsOf(paragraphs, { title });
}
