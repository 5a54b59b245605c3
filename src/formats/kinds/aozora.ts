import type { Part } from '../content.ts';
import { say } from '../messages.ts';
import type { Opened } from '../readers.ts';
import { JIS_ROWS } from './jis-x-0213.ts';

const LEGEND = /^-{20,}\n[\s\S]{0,10000}?^-{20,}$/m;
const COLOPHON = /^(?:［＃本文終わり］|(?:翻訳の)?底本[：:・]).*\n[\s\S]{0,8000}$(?![\s\S])/m;
/** The last line of a work, after which another may follow if files were joined. */
const LAST_LINE = /(?<=^このファイルは、インターネットの図書館、青空文庫.{0,200}\n)/m;
const NOTE = /(※?)［＃((?:(?!［＃)[^］\n]){0,500})］/g;
const MAX_NOTE_DEPTH = 3;

function codedCharacter(note: string): string {
  const unicode = /U\+([\dA-F]{4,5})/i.exec(note);
  if (unicode) return String.fromCodePoint(Number.parseInt(unicode[1], 16));
  const [, row, cell] = /(?:水準|、)([12]-\d{1,2})-(\d{1,2})(?:、|$)/.exec(note) ?? [];
  const cells = JIS_ROWS[row] ?? '';
  return (cells.includes(' ') ? cells.split(' ') : [...cells])[Number(cell) - 1] ?? '〓';
}

/** Aozora Bunko writes an accent as a sign after its letter, and puts such words in 〔〕. */
const ACCENTS: Record<string, string> = {
  '`': '\u0300',
  "'": '\u0301',
  '^': '\u0302',
  '~': '\u0303',
  _: '\u0304',
  ':': '\u0308',
  '&': '\u030a',
  ',': '\u0327',
};
const LETTERS: Record<string, string> = {
  'ae&': 'æ',
  'AE&': 'Æ',
  'oe&': 'œ',
  'OE&': 'Œ',
  's&': 'ß',
  'o/': 'ø',
  'O/': 'Ø',
  '!@': '¡',
  '?@': '¿',
};
const ACCENTED = /ae&|AE&|oe&|OE&|s&|[oO]\/|[!?]@|[aeiouAEIOU][`'^_:]|[yY][':]|[anoANO]~|[aA]&|[cC],/g;

function withAccents(whole: string, inner: string): string {
  const restored = inner.replace(ACCENTED, (mark) => LETTERS[mark] ?? (mark[0] + ACCENTS[mark[1]]).normalize());
  return restored === inner ? whole : restored;
}

/** Removes notes, and restores the characters that the notation stands for; one with no code becomes 〓. */
export function restoreAozora(marked: string): string {
  let text = marked;
  for (let depth = 0; depth < MAX_NOTE_DEPTH; depth++)
    text = text.replace(NOTE, (_, mark, note) => (mark ? codedCharacter(note) : ''));
  return text
    .replaceAll('／＼', '〳〵')
    .replaceAll('／″＼', '〴〵')
    .replace(/〔([^〔〕\n]{1,500})〕/g, withAccents);
}

/** Ruby goes first, since a note may stand for one of its own brackets. */
const stripAozoraMarkup = (marked: string): string =>
  restoreAozora(marked.replace(/｜(?=[^｜《\n]{1,200}《)/g, '').replace(/《[^《》\n]{0,200}》/g, ''));

/** The works in a file from Aozora Bunko: the body of each, without heading, legend and colophon. */
export function readAozora(file: string, { name, options }: Opened): Part[] {
  options.onNote?.(say('readAsAozora', { name }));
  return file
    .split(LAST_LINE)
    .filter((work) => work.trim() !== '')
    .map((work) => {
      const legend = LEGEND.exec(work.slice(0, 20000));
      const hasLegend = legend !== null && /記号について|《》：ルビ|［＃］/.test(legend[0]);
      const tail = Math.max(0, work.length - 9000);
      const colophon = /本文終わり|^入力[：:]|青空文庫/m.test(work.slice(tail))
        ? COLOPHON.exec(work.slice(tail))
        : null;
      const heading = hasLegend || colophon ? (/^\s*(?:(?!-{20}).+\n){1,8}(?=\n|-{20})/.exec(work)?.[0] ?? '') : '';
      const [title = '', ...others] = stripAozoraMarkup(heading).trim().split('\n');
      const author = others.findLast((line) => !/[訳編]$/.test(line)) ?? others.at(-1) ?? '';
      const body = work.slice(heading.length, colophon ? tail + colophon.index : undefined);
      return {
        about: { title, author },
        text: stripAozoraMarkup(hasLegend ? body.replace(legend[0], '') : body).replace(/^\n+|(?<!\n)\n+$/g, ''),
      };
    });
}
