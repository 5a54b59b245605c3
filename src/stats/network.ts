import { lastAtMost } from '../base/arrays.ts';
import { choice, integer } from '../base/options.ts';
import { tableOf } from '../base/result.ts';
import { defineAnalysis } from '../corpus/analysis.ts';
import { CONTEXTS, startsOf } from '../corpus/batch.ts';
import { countMatrix, sharedUnits } from '../corpus/matrix.ts';
import { placesOfWord } from '../corpus/places.ts';
import { contentWordsOf, TYING_OPTIONS } from '../corpus/vocabulary.ts';
import { jaccard } from '../math/association.ts';
import { type Edge, findCommunities } from '../math/communities.ts';
import { say } from './messages.ts';

export interface NetworkNode {
  word: string;
  count: number;
  community: number;
}

/** The strongest links among the commonest words, by the Jaccard index of the contexts that they are in. */
export const network = defineAnalysis({
  name: 'network',
  options: {
    edges: integer(say('edgesHelp'), 60, 1, 2000),
    size: integer(say('networkSizeHelp'), 120, 2, 2000),
    context: choice(say('networkContextHelp'), CONTEXTS),
    ...TYING_OPTIONS,
  },
  compute(corpus, options) {
    const { vocabulary, wordIds } = contentWordsOf(corpus, options);
    const words = vocabulary.ranking(options.size);
    const size = words.length;
    const placeOfWord = new Int32Array(vocabulary.size).fill(-1);
    for (const [place, id] of words.entries()) placeOfWord[id] = place;
    const places = wordIds.map((id) => (id < 0 ? -1 : placeOfWord[id]));
    const joint = sharedUnits(countMatrix(corpus, options.context, { ids: places, count: size }));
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
  evidence: {
    keys: () => ['source', 'target'],
    places(corpus, options, { source, target }) {
      const bounds = startsOf(corpus, options.context);
      const [ones, others] = [source, target].map((word) => {
        const { starts } = placesOfWord(corpus, options, word);
        return new Map(starts.reverse().map((token) => [lastAtMost(bounds, token), token]));
      });
      // From the first use of one to the first of the other, in each context that has both.
      const pairs = [...ones]
        .reverse()
        .flatMap(([context, token]) => (others.has(context) ? [[token, others.get(context) as number]] : []));
      return { starts: pairs.map((pair) => Math.min(...pair)), ends: pairs.map((pair) => Math.max(...pair) + 1) };
    },
  },
});
