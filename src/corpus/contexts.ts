/** Visits the distinct words of each context, such as each sentence. The array is reused. */
export function forEachWordSet(
  tokens: Uint32Array,
  starts: Uint32Array,
  wordIds: Int32Array,
  wordCount: number,
  visit: (words: Int32Array, size: number, context: number) => void,
): void {
  const lastContexts = new Int32Array(wordCount).fill(-1);
  const words = new Int32Array(wordCount);
  for (let context = 0; context + 1 < starts.length; context++) {
    let size = 0;
    for (let token = starts[context], end = starts[context + 1]; token < end; token++) {
      const id = wordIds[tokens[token]];
      if (id < 0 || lastContexts[id] === context) continue;
      lastContexts[id] = context;
      words[size++] = id;
    }
    visit(words, size, context);
  }
}

/** In how many contexts each word is. */
export function countContexts(
  tokens: Uint32Array,
  starts: Uint32Array,
  wordIds: Int32Array,
  wordCount: number,
): Uint32Array {
  const counts = new Uint32Array(wordCount);
  forEachWordSet(tokens, starts, wordIds, wordCount, (words, size) => {
    for (let i = 0; i < size; i++) counts[words[i]]++;
  });
  return counts;
}
