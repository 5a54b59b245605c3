import { choice, integer } from '../base/options.ts';
import { tableOf } from '../base/result.ts';
import { defineAnalysis } from '../corpus/analysis.ts';
import { CONTEXTS, startsOf } from '../corpus/batch.ts';
import { forEachWordSet } from '../corpus/contexts.ts';
import { CONTENT_OPTIONS, contentWordsOf } from '../corpus/vocabulary.ts';
import { jaccard } from '../math/association.ts';
import { type Edge, findCommunities } from '../math/communities.ts';

export interface NetworkNode {
  word: string;
  count: number;
  community: number;
}

/** The strongest links among the commonest words, by the Jaccard index of the contexts that they are in. */
export const network = defineAnalysis({
  name: 'network',
  options: {
    edges: integer('how many of the strongest links to keep', 60, 1, 2000),
    size: integer('how many of the commonest words to consider', 120, 2, 2000),
    context: choice('words go together when they share one of these', CONTEXTS),
    ...CONTENT_OPTIONS,
  },
  compute(corpus, options) {
    const { vocabulary, wordIds } = contentWordsOf(corpus, options);
    const words = vocabulary.ranking(options.size);
    const size = words.length;
    const placeOfWord = new Int32Array(vocabulary.size).fill(-1);
    for (const [place, id] of words.entries()) placeOfWord[id] = place;
    const places = wordIds.map((id) => (id < 0 ? -1 : placeOfWord[id]));
    // The diagonal counts each word's own contexts.
    const joint = new Uint32Array(size * size);
    forEachWordSet(corpus.tokens, startsOf(corpus, options.context), places, size, (present, count) => {
      for (let i = 0; i < count; i++) for (let j = 0; j < count; j++) joint[present[i] * size + present[j]]++;
    });
    const pairs: (Edge & { count: number })[] = [];
    for (let source = 0; source < size; source++) {
      for (let target = source + 1; target < size; target++) {
        const count = joint[source * size + target];
        if (count > 0)
          pairs.push({
            source,
            target,
            count,
            weight: jaccard(count, joint[source * (size + 1)], joint[target * (size + 1)]),
          });
      }
    }
    const edges = pairs.sort((a, b) => b.weight - a.weight || b.count - a.count).slice(0, options.edges);
    const communities = findCommunities(size, edges);
    const wordAt = (place: number): string => vocabulary.wordAt(words[place]);
    const nodes: NetworkNode[] = [...new Set(edges.flatMap((edge) => [edge.source, edge.target]))]
      .sort((a, b) => a - b)
      .map((place) => ({
        word: wordAt(place),
        count: vocabulary.tokenCounts()[words[place]],
        community: communities[place] + 1,
      }));
    const rows = edges.map(({ source, target, weight }) => ({
      source: wordAt(source),
      target: wordAt(target),
      weight,
    }));
    return tableOf(['source', 'target', 'weight'], rows, {
      nodes,
      communities: new Set(nodes.map((node) => node.community)).size,
    });
  },
});
