export const WHITESPACE = 1;
export const JAPANESE = 2;
export const LETTER = 3;
export const DIGIT = 4;
export const SYMBOL = 5;
/** A combining mark, a joiner or half of a surrogate pair: what it is depends on its neighbours. */
export const COMPLEX = 6;

/** Kana and kanji, as the inside of a character class. Plain ranges, which compile far sooner than properties. */
export const JAPANESE_LETTERS =
  '\u2e80-\u2fdf々-〇〻ぁ-ゖゝ-ゟァ-ヺー-ヿㇰ-ㇿ\u3400-\u4dbf\u4e00-\u9fff\uf900-\ufaffｦ-ﾝ\u{20000}-\u{3ffff}';
const JAPANESE_LETTER = new RegExp(`[${JAPANESE_LETTERS}]`, 'u');
export const hasJapanese = (text: string): boolean => JAPANESE_LETTER.test(text);
const JOINING = /[\p{M}\p{Cf}\p{Cs}\uff9e\uff9f\u1100-\u11ff\ua960-\ua97f\ud7b0-\ud7ff\u0d4e\u0e33\u0eb3]/u;

function classify(character: string): number {
  if (/\s/.test(character)) return WHITESPACE;
  if (JAPANESE_LETTER.test(character)) return JAPANESE;
  if (/[!-~、-〄〈-〠]/.test(character))
    return /\d/.test(character) ? DIGIT : /[a-z]/i.test(character) ? LETTER : SYMBOL;
  if (JOINING.test(character)) return COMPLEX;
  if (/\p{L}/u.test(character)) return LETTER;
  return /\p{Nd}/u.test(character) ? DIGIT : SYMBOL;
}

/** Filled as characters are met: classifying them all would double the start-up time. */
const kinds = new Uint8Array(0x10000);

function learnKind(unit: number): number {
  kinds[unit] = classify(String.fromCharCode(unit));
  return kinds[unit];
}

export const kindOfUnit = (unit: number): number => kinds[unit] || learnKind(unit);

/** The kind of the grapheme cluster that starts at `index`; never COMPLEX. */
export function kindAt(text: string, index: number): number {
  const kind = kindOfUnit(text.charCodeAt(index));
  if (kind !== COMPLEX) {
    // An emoji selector or a keycap makes a symbol of anything.
    return kind !== JAPANESE && kind !== WHITESPACE && /^[\ufe0f\u20e3]/.test(text.charAt(index + 1)) ? SYMBOL : kind;
  }
  const character = String.fromCodePoint(text.codePointAt(index) as number);
  if (/[\u1100-\u11ff]/.test(character)) return LETTER;
  const wholeKind = classify(character);
  return wholeKind === COMPLEX ? SYMBOL : wholeKind;
}

let segmenter: Intl.Segmenter | undefined;

/** Where the grapheme cluster that starts at `start` ends, at most at `to`. */
export function clusterEnd(text: string, start: number, to: number): number {
  if (start + 1 >= to) return to;
  const unit = text.charCodeAt(start);
  const next = text.charCodeAt(start + 1);
  if (kindOfUnit(unit) !== COMPLEX && kindOfUnit(next) !== COMPLEX)
    return start + (unit === 0x0d && next === 0x0a ? 2 : 1);
  segmenter ??= new Intl.Segmenter();
  // The segmenter takes time by the length of what it is given, so it gets little more than it needs.
  for (let reach = 16; ; reach *= 4) {
    const part = text.slice(start, Math.min(to, start + reach));
    const { length } = (segmenter.segment(part).containing(0) as Intl.SegmentData).segment;
    if (length < reach - 2) return start + Math.max(1, part.slice(0, length).trimEnd().length);
  }
}

export function graphemes(text: string): string[] {
  const clusters: string[] = [];
  for (let start = 0, end = 0; start < text.length; start = end) {
    end = clusterEnd(text, start, text.length);
    clusters.push(text.slice(start, end));
  }
  return clusters;
}

/** The usual form: ｶﾞ is ガ, Ａ is A, ’ is ', and selectors and soft hyphens are gone. */
export function normalise(text: string): string {
  if (/^[ -~ぁ-ゖァ-ー\u4e00-\u9fff]*$/.test(text)) return text;
  return (
    text
      .normalize('NFKC')
      .replace(/\u00ad|[\ufe00-\ufe0f]|\udb40[\udd00-\uddef]/g, '')
      .replaceAll('’', "'") || text
  );
}

/** Where Windows and the dictionary chose different code points for one Shift_JIS character. */
const DICTIONARY_FORMS: Record<string, string> = { '～': '〜', '∥': '‖', '－': '−', '—': '―', '’': '’' };

/** A grapheme cluster as IPADIC would spell it: in its usual form, but with ASCII at full width. */
export function dictionaryForm(cluster: string): string {
  let usual = DICTIONARY_FORMS[cluster] ?? normalise(cluster);
  if (usual.length !== 1 || (kindAt(cluster, 0) === SYMBOL && kindAt(usual, 0) !== SYMBOL)) return cluster;
  if (usual > ' ' && usual <= '~') usual = String.fromCharCode(usual.charCodeAt(0) + 0xfee0);
  return DICTIONARY_FORMS[usual] ?? usual;
}

/** Leaves a word that starts with kana or kanji alone: lowering it is slow, and changes nothing that matters. */
export const lowerCase = (word: string): string =>
  word.charCodeAt(0) >= 0x3041 && word.charCodeAt(0) < 0xff00 ? word : word.toLowerCase();

export function toKatakana(text: string): string {
  return text.replace(/[ぁ-ゖゝゞ]/g, (kana) => String.fromCharCode(kana.charCodeAt(0) + 0x60));
}

export const toHiragana = (text: string): string =>
  text.replace(/[ァ-ヶ]/g, (kana) => String.fromCharCode(kana.charCodeAt(0) - 0x60));

/** Katakana as it is spoken: トウキョウ is トーキョー. The ウ that ends a verb is a syllable of its own. */
export const spokenForm = (reading: string, isVerb = false): string =>
  /[ウヂヅ]/.test(reading)
    ? reading
        .replace(/(?<=[オコソトノホモヨロゴゾドボポョクスツヌフムユルグズヅブプュ])ウ/g, (vowel, at) =>
          isVerb && at === reading.length - 1 ? vowel : 'ー',
        )
        .replaceAll('ヂ', 'ジ')
        .replaceAll('ヅ', 'ズ')
    : reading;

export function shorten(text: string, length = 24): string {
  const clusters = graphemes(text.slice(0, 20 * length).replace(/\s+/g, ' '));
  return clusters.length > length ? `${clusters.slice(0, length - 1).join('')}…` : clusters.join('');
}
