// People stretch words as they type: おいしーい, スーーープ, すっごぉい. The search is shown them without the added marks.
import type { Dictionary } from './dictionary/dictionary.ts';
import { GROUP_SHIFT } from './dictionary/entries.ts';
import { cells, latticeOf, proposals } from './lattice.ts';

/** What any stretched text has. */
export const MAY_BE_STRETCHED = /[ぁ-ゖ][ーｰ〜～ぁぃぅぇぉ]|[ーｰ]{2}/;
export const STRETCHING = /(?<=.)[ーｰ〜～ぁぃぅぇぉ]+$/;
const REACH = 5;
/** Each small vowel, with the kana that it only lengthens. */
const LENGTHENED: Record<string, string> = {
  ぁ: 'あかがさざただなはばぱまやゃらわぁ',
  ぃ: 'いきぎしじちにひびぴみりぃ',
  ぅ: 'うくぐすずつぬふぶぷむゆゅるぅおこごそとのもよょろ',
  ぇ: 'えけげせぜてでねへべぺめれぇ',
  ぉ: 'おこごそぞとどのほぼぽもよょろぉ',
};

function isInWord(dictionary: Dictionary, cell: number, length: number): boolean {
  for (let start = Math.max(0, cell - REACH); start < cell; start++) {
    for (let at = latticeOf(dictionary).propose(dictionary, start, length) - 2; at >= 0; at -= 2) {
      const isKnown = proposals[at + 1] >>> GROUP_SHIFT >= dictionary.unknownCount;
      // Any two letters may spell some word by chance.
      if (isKnown && proposals[at] > cell && proposals[at] - start > 2) return true;
    }
  }
  return false;
}

/** Gives each such mark to the cell before it, and adds `flag` there. Returns the new number of cells. */
export function absorbStretching(
  dictionary: Dictionary,
  text: string,
  offsets: Int32Array,
  length: number,
  flag: number,
): number {
  const dropped: number[] = [];
  cells[length] = 0;
  for (let cell = 1; cell < length; cell++) {
    const mark = text[offsets[cell]];
    if (!'ーｰ〜～ぁぃぅぇぉ'.includes(mark)) continue;
    const [before, after = ''] = [text[offsets[cell] - 1], text[offsets[cell] + 1]];
    const isRepeat =
      /[ーｰ]/.test(before) &&
      /[ーｰ]/.test(mark) &&
      /[ぁ-ヺｦ-ﾝ][ーｰ]{0,40}$/.test(text.slice(Math.max(0, offsets[cell] - 41), offsets[cell]));
    // から〜まで has a sign for a range, and no stretching.
    const isAdded =
      LENGTHENED[mark]?.includes(before) ?? (/[ぁ-ゖ]/.test(before) && (/[ーｰ]/.test(mark) || /[ぁ-ゖ]/.test(after)));
    if (isRepeat || (isAdded && !isInWord(dictionary, cell, length))) dropped.push(cell);
  }
  let kept = dropped[0] ?? length;
  for (let cell = kept, next = 0; cell < length; cell++) {
    if (cell === dropped[next]) {
      cells[kept - 1] |= flag;
      next++;
    } else {
      cells[kept] = cells[cell];
      offsets[kept++] = offsets[cell];
    }
  }
  offsets[kept] = offsets[length];
  return kept;
}
