import { hasJapanese, JAPANESE_LETTERS } from './characters.ts';

export type Language = 'ja' | 'en';

const JAPANESE = `${JAPANESE_LETTERS}、-〿・｡-･！（）？`;
// Without the `u` flag a search is several times as fast; the high surrogates stand for the rare kanji.
const NEXT_JAPANESE =
  /[\u2e80-\u2fdf々-〇〻ぁ-ゖゝ-ゟァ-ヺー-ヿㇰ-ㇿ\u3400-\u4dbf\u4e00-\u9fff\uf900-\ufaffｦ-ﾝ\ud840-\ud8bf]/g;
const NEXT_TWO_WORDS = /[A-Za-z][,.!?]? [A-Za-z]/g;
const NEXT_LETTER = /[A-Za-zＡ-Ｚａ-ｚÀ-ɏΑ-ӿ]/g;
const FOREIGN_RUN = new RegExp(`[^${JAPANESE}\\p{M}\\p{Cf}\\p{Emoji_Modifier}ﾞﾟ][^${JAPANESE}]*`, 'gu');
const FUNCTION_WORD = /(?:^| )(?:I|an?|the|is|are|was|were|it|you|we|to|of|and|in|for|not|so|very|this|my)(?: |$)/;

const LINE_END = /[\n\r\u2028\u2029]/g;
const BLANK_LINE = /\n[^\S\n]*\n|\r\r/g;
const WRAP_SAMPLE = 32768;

/** Finds the next match at or after a position, searching no stretch of the text twice. */
class Lookahead {
  private readonly pattern: RegExp;
  private found = -1;

  constructor(pattern: RegExp) {
    this.pattern = pattern;
  }

  reset(): void {
    this.found = -1;
  }

  /** The index of the match's last character, or the text's length. */
  from(text: string, position: number): number {
    if (this.found < position) {
      this.pattern.lastIndex = position;
      this.found = this.pattern.test(text) ? this.pattern.lastIndex - 1 : text.length;
    }
    return this.found;
  }
}

export function paragraphEnd(text: string, from: number, isWrapped: boolean): number {
  const pattern = isWrapped ? BLANK_LINE : LINE_END;
  pattern.lastIndex = from;
  return pattern.test(text) ? pattern.lastIndex - 1 : text.length;
}

/** Whether a text is English wrapped at a fixed width: its lines break only where the next word would not fit. */
export function isWrapped(text: string): boolean {
  const firstBreak = paragraphEnd(text, 0, false);
  if (firstBreak >= text.length - 1) return false;
  const lines = text
    .slice(0, WRAP_SAMPLE)
    .split(/\r\n?|\n/)
    .map((line) => line.trimEnd());
  const broken = lines.flatMap((line, index) => (line !== '' && lines[index + 1] ? [index] : []));
  if (broken.length < 2) return false;
  const width = broken.map((index) => lines[index].length).sort((a, b) => a - b)[Math.floor(broken.length * 0.9)];
  const full = broken.filter((index) => {
    const nextWord = /\S*/.exec(lines[index + 1].trimStart()) as RegExpExecArray;
    return !hasJapanese(lines[index]) && lines[index].length + 1 + nextWord[0].length > width * 0.9;
  });
  const midSentence = full.filter(
    (index) => /[a-z,;]$|[a-z]-$/.test(lines[index]) && /^\s*[a-z]/.test(lines[index + 1]),
  );
  return width >= 35 && width <= 130 && full.length >= broken.length * 0.7 && midSentence.length >= full.length * 0.3;
}

/** Divides paragraphs into stretches of one language. */
export class LanguageRuns {
  private readonly japanese = new Lookahead(NEXT_JAPANESE);
  private readonly twoWords = new Lookahead(NEXT_TWO_WORDS);
  private readonly letter = new Lookahead(NEXT_LETTER);

  /** Call before each new text. */
  reset(): void {
    this.japanese.reset();
    this.twoWords.reset();
    this.letter.reset();
  }

  /** A name or a term in Latin letters stays in its Japanese sentence; a phrase with English grammar does not. */
  forEach(text: string, from: number, to: number, scan: (language: Language, from: number, to: number) => void): void {
    if (this.japanese.from(text, from) >= to) {
      const isEnglish = this.letter.from(text, from) < to || !/[\u2014-\u30ff\uff01-\uffef]/.test(text.slice(from, to));
      scan(isEnglish ? 'en' : 'ja', from, to);
      return;
    }
    let settled = from;
    if (this.twoWords.from(text, from) < to) {
      const runs = Array.from(text.slice(from, to).matchAll(FOREIGN_RUN), (run) => ({
        start: from + run.index,
        text: run[0],
        words: run[0].match(/(?<!\S)["'“(]?[A-Za-z]/g)?.length ?? 0,
      }));
      const japaneseLength = runs.reduce((rest, run) => rest - run.text.length, to - from);
      const isMostlyEnglish =
        runs.reduce((sum, run) => sum + run.words, 0) > japaneseLength &&
        !/[ぁ-ゖ][。、！？]|[A-Za-z][ぁ-ゖ]/.test(text.slice(from, to));
      for (const run of runs) {
        const isSentence = run.words >= 2 && (FUNCTION_WORD.test(run.text) || /[a-z][.!?]\s*$/.test(run.text));
        if (!(isMostlyEnglish || isSentence)) continue;
        scan('ja', settled, run.start);
        // What follows the last full stop may be the start of the next Japanese sentence.
        const goesOn = !isMostlyEnglish && run.start + run.text.length < to;
        settled = run.start + ((goesOn && /^.*[.!?]\s/s.exec(run.text)?.[0].length) || run.text.length);
        scan('en', run.start, settled);
      }
    }
    scan('ja', settled, to);
  }
}
