import { spaceBefore } from './batch.ts';
import type { Corpus } from './corpus.ts';

/** Visits each place where a text editor would find the letters: its first token, and the one after its last. */
export function searchPlainly(corpus: Corpus, letters: string, visit: (from: number, to: number) => void): void {
  const { types, tokens, paragraphStarts } = corpus;
  const mayStart = new Uint8Array(types.length);
  for (let type = 0; type < types.length; type++) {
    const { surface } = types[type];
    for (let at = surface.indexOf(letters[0]); at >= 0; at = surface.indexOf(letters[0], at + 1))
      if (letters.startsWith(surface.slice(at, at + letters.length))) mayStart[type] = 1;
  }
  for (let token = 0, paragraph = 0, offset = 0; token < tokens.length; token++) {
    if (mayStart[tokens[token]] === 0) {
      offset = 0;
      continue;
    }
    while (paragraphStarts[paragraph] <= token) paragraph++;
    let text = types[tokens[token]].surface;
    const ends = [text.length];
    for (
      let next = token + 1;
      next < paragraphStarts[paragraph] && text.length < ends[0] + letters.length - 1;
      next++
    ) {
      text += spaceBefore(corpus, next) + types[tokens[next]].surface;
      ends.push(text.length);
    }
    const at = text.indexOf(letters, offset);
    offset = 0;
    if (at < 0 || at >= ends[0]) continue;
    const last = ends.findIndex((end) => end >= at + letters.length);
    visit(token, token + last + 1);
    // The search goes on from the end of what it found.
    token += last;
    offset = at + letters.length - (ends[last] - types[tokens[token]].surface.length);
    token--;
  }
}
