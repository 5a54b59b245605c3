// Which spellings are one word.
import { toKatakana } from '../../src/tokenize/characters.ts';
import { groupBy, Votes } from './groups.ts';
import type { Lesson } from './lessons.ts';
import type { SudachiWord, Taught } from './sudachi.ts';

const JAPANESE = /^[ぁ-ゖァ-ヺー\u4e00-\u9fff々]+$/;
const KANA = /^(?:[ぁ-ゖー]+|[ァ-ヺー]+)$/;
/** A spelling is one word's if the others have less than this share of its uses, and kana if the words that sound alike do. */
const [OTHER_USES, OTHER_SOUNDS] = [0.1, 0.03];
const CHOSEN_USES = 5;
/** Writers use these to tell apart two words that share their kanji, which Sudachi takes for one. */
const TELLING = new Set(['つらい', 'からい', '大ごと', 'おおごと', 'ひとけ', 'いちば', 'けがれる', 'ひらく']);
const POTENTIAL_ENDINGS: Record<string, string> = {
  う: 'え',
  く: 'け',
  ぐ: 'げ',
  す: 'せ',
  つ: 'て',
  ぬ: 'ね',
  ぶ: 'べ',
  む: 'め',
  る: 'れ',
};

const classOf = ({ pos }: Taught): string => (pos[0] === '形状詞' ? '名詞' : pos[0]);

/** Sudachi files 眠れる under 眠る, which a reader would not. A name keeps its own spelling. */
function normalFor({ lemma, normal, pos }: Taught): string {
  if (pos[1] === '固有名詞' && !/^[ァ-ヺー]+$/.test(lemma)) return lemma;
  const ending = `${POTENTIAL_ENDINGS[normal.slice(-1)]}る`;
  const isPotential = pos[4]?.startsWith('下一段') && lemma.endsWith(ending) && !normal.endsWith(ending);
  return isPotential ? normal.slice(0, -1) + ending : JAPANESE.test(normal) && pos[1] !== '数詞' ? normal : lemma;
}

/** The normal spelling of each of the lemmas, where that is another. */
export function learnSpellings(lemmas: Set<string>, sudachi: SudachiWord[], lessons: Lesson[]): Map<string, string> {
  const bases = sudachi.filter(
    ({ surface, lemma, pos }) => surface === lemma && JAPANESE.test(surface) && !pos[4].startsWith('文語'),
  );
  const [uses, counts] = [new Votes(), new Map<Taught, number>()];
  for (const { words, source } of lessons)
    for (const word of source === 'annotated' ? [] : words) counts.set(word, (counts.get(word) ?? 0) + 1);
  const modernUses = new Map<string, number>();
  for (const { words } of lessons.filter(({ source }) => source === 'modern'))
    for (const { lemma } of words) modernUses.set(lemma, (modernUses.get(lemma) ?? 0) + 1);
  // How often each word is written in a way that leaves no doubt.
  const clearUses = new Map<string, number>();
  for (const [word, count] of counts) {
    uses.add(word.lemma, normalFor(word), count);
    const key = `${normalFor(word)} ${word.lemma}`;
    if (!KANA.test(word.lemma)) clearUses.set(key, (clearUses.get(key) ?? 0) + count);
  }
  const sounds = new Votes();
  for (const word of new Map(
    bases.map((one) => [`${one.surface} ${one.reading} ${normalFor(one)} ${classOf(one)}`, one]),
  ).values())
    if (word.pos[1] !== '固有名詞')
      sounds.add(
        `${word.reading} ${classOf(word)}`,
        normalFor(word),
        clearUses.get(`${normalFor(word)} ${word.lemma}`) ?? 0,
      );
  const [entries, found] = [groupBy(bases, ({ surface }) => surface), new Map<string, string>()];
  for (const lemma of lemmas) {
    const words = (entries.get(lemma) ?? []).sort((a, b) => a.cost - b.cost);
    // The dictionary's entries count for a little, so that a spelling which the texts lack is judged by them.
    for (const word of words) uses.add(lemma, normalFor(word), Math.exp((words[0].cost - word.cost) / 1000) / 2);
    const [[normal, most] = [lemma, 0], [, next] = ['', 0]] = uses.ranked(lemma);
    if (normal === lemma || next > OTHER_USES * most) continue;
    const word = words.find((one) => normalFor(one) === normal);
    const rivals =
      word && KANA.test(lemma) && !KANA.test(normal) ? sounds.ranked(`${toKatakana(lemma)} ${classOf(word)}`) : [];
    const own = rivals.find(([other]) => other === normal)?.[1] ?? 0;
    const isUnclear = rivals.some(
      ([other, count]) => other !== normal && count > Math.max(2, OTHER_SOUNDS * (own + most)),
    );
    // 載る and 乗る are one word to Sudachi, but writers of today choose between them.
    const isChosen =
      /^[一-龥]+[ぁ-ゖ]+$/.test(lemma) &&
      /^[一-龥]/.test(normal) &&
      normal[0] !== lemma[0] &&
      (modernUses.get(lemma) ?? 0) >= CHOSEN_USES;
    if (isChosen || TELLING.has(lemma)) continue;
    // One letter is too little to go by, and grammar is written in kana on purpose.
    if (word && !isUnclear && !(KANA.test(lemma) && lemma.length < 2) && !/^助|^接[頭尾]/.test(word.pos[0]))
      found.set(lemma, normal);
  }
  const settled = new Map(Array.from(found, ([lemma, normal]) => [lemma, found.get(normal) ?? normal]));
  return new Map([...settled].filter(([lemma, normal]) => lemma !== normal && !settled.has(normal)));
}
