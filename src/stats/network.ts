import { lastAtMost } from '../base/arrays.ts';
import { InputError } from '../base/errors.ts';
import { choice, integer, refuseGiven, text, type ValuesOf } from '../base/options.ts';
import { shareOut, tableOf, withNotes } from '../base/result.ts';
import { type Counted, countedIn } from '../codes/features.ts';
import { RULES } from '../codes/rules.ts';
import { defineAnalysis } from '../corpus/analysis.ts';
import { CONTEXTS, type Context, startsOf } from '../corpus/batch.ts';
import type { Corpus } from '../corpus/corpus.ts';
import { findMatches } from '../corpus/matcher.ts';
import { groupUnits, keepFeatures, keepUnits, sharedUnits, unitCounts } from '../corpus/matrix.ts';
import { firstInEach, type Places } from '../corpus/places.ts';
import { contentWordsOf, TYING_OPTIONS } from '../corpus/vocabulary.ts';
import { jaccard } from '../math/association.ts';
import { type Edge, findCommunities } from '../math/communities.ts';
import { GROUP_OPTIONS, groupsOf, groupsOfUnits, isGrouped, nameOfGrouping, sizesOf, withinGroup } from './groups.ts';
import { say } from './messages.ts';

export interface NetworkNode {
  word: string;
  count: number;
  community: number;
  /** It stands for a group, or for the word that the network is around. */
  isHub?: boolean;
}

const OPTIONS = {
  edges: integer(say('edgesHelp'), 60, 1, 2000),
  size: integer(say('networkSizeHelp'), 120, 2, 2000),
  context: { ...choice(say('networkContextHelp'), CONTEXTS), default: undefined as Context | undefined },
  around: text(say('aroundHelp'), 'WORD'),
  ...GROUP_OPTIONS,
  rules: RULES,
  ...TYING_OPTIONS,
};
type Settings = ValuesOf<typeof OPTIONS>;
type Link = Edge & { count: number };
/** Links are between places in `nodes`. */
type Graph = { nodes: Omit<NetworkNode, 'community'>[]; links: Link[]; notes: string[] };

/** Of the links around a word, this share joins it to its neighbours, and the rest join those to each other. */
const HUB_SHARE = 0.5;

/** Codes are usually of whole documents, and words keep company in sentences. */
const contextOf = ({ context, rules }: Settings): Context => context ?? (rules === undefined ? 'sentence' : 'document');
const strongest = (links: Link[]): Link[] => links.sort((a, b) => b.weight - a.weight || b.count - a.count);
const nodesOf = ({ nameAt, totals }: Counted, features: number[]): Graph['nodes'] =>
  features.map((id) => ({ word: nameAt(id), count: totals[id] }));

function linksAmong({ matrix }: Counted, features: number[]): Link[] {
  const [joint, size, links] = [sharedUnits(keepFeatures(matrix, features)), features.length, [] as Link[]];
  for (let source = 0; source < size; source++) {
    for (let target = source + 1; target < size; target++) {
      const count = joint[source * size + target];
      if (count > 0)
        links.push({
          source,
          target,
          count,
          weight: jaccard(count, joint[source * (size + 1)], joint[target * (size + 1)]),
        });
    }
  }
  return strongest(links);
}

/** Each group is linked to the words that it has more often than the others do. */
function withGroups(corpus: Corpus, counted: Counted, options: Settings): Graph {
  const groups = groupsOf(corpus, options);
  const [features, groupOfUnit] = [counted.ranking(options.size), groupsOfUnits(corpus, groups, contextOf(options))];
  const sizes = sizesOf(groupOfUnit, groups.names.length);
  const counts = groupUnits(keepFeatures(counted.matrix, features), groupOfUnit, sizes.length);
  const [totals, total] = [features.map(() => 0), sizes.reduce((sum, size) => sum + size)];
  for (const group of counts) for (const [at, place] of group.features.entries()) totals[place] += group.unitCounts[at];
  const lists = counts.map((own, group) =>
    strongest(
      own.features.flatMap((place, at) => {
        const count = own.unitCounts[at];
        const weight = jaccard(count, sizes[group], totals[place]);
        return count * total > sizes[group] * totals[place]
          ? { source: features.length + group, target: place, count, weight }
          : [];
      }),
    ),
  );
  const hubs = groups.names.map((name, group) => ({
    word: `${nameOfGrouping(options.by ?? [])}: ${name}`,
    count: sizes[group],
    isHub: true,
  }));
  return {
    nodes: [...nodesOf(counted, features), ...hubs],
    links: shareOut(lists, options.edges),
    notes: groups.notes,
  };
}

const placesOfHub = (corpus: Corpus, counted: Counted, { around = '', synonyms }: Settings): Places =>
  counted.find(around) === undefined || counted.areWords
    ? findMatches(corpus, around, { synonyms })
    : counted.placesOf(around);

/** A word or a pattern with its closest neighbours, and the links among those. */
function aroundWord(corpus: Corpus, counted: Counted, options: Settings): Graph {
  const [word, bounds, places] = [
    options.around as string,
    startsOf(corpus, contextOf(options)),
    placesOfHub(corpus, counted, options),
  ];
  const units = firstInEach(places, bounds).starts.map((start) => lastAtMost(bounds, start));
  if (units.length === 0) throw new InputError(say('absentHub', { word }));
  const [joint, own] = [unitCounts(keepUnits(counted.matrix, units)), unitCounts(counted.matrix)];
  const wordIds = counted.areWords ? contentWordsOf(corpus, options).wordIds : undefined;
  const itself = new Set([counted.find(word)]);
  for (const [at, start] of places.starts.entries())
    for (let token = start; token < places.ends[at]; token++) itself.add(wordIds?.[corpus.tokens[token]]);
  const spokes = strongest(
    [...joint.keys()].flatMap((id) =>
      joint[id] === 0 || itself.has(id)
        ? []
        : { source: 0, target: id, count: joint[id], weight: jaccard(joint[id], units.length, own[id]) },
    ),
  ).slice(0, Math.min(options.size, Math.ceil(HUB_SHARE * options.edges)));
  const features = spokes.map(({ target }) => target);
  return {
    nodes: [...nodesOf(counted, features), { word, count: places.starts.length, isHub: true }],
    links: [
      ...spokes.map((link, place) => ({ ...link, source: features.length, target: place })),
      ...linksAmong(counted, features),
    ],
    notes: [],
  };
}

function graphOf(corpus: Corpus, counted: Counted, options: Settings): Graph {
  if (isGrouped(options)) {
    refuseGiven(options, ['around'], say('withGroups'));
    return withGroups(corpus, counted, options);
  }
  if (options.around !== undefined) return aroundWord(corpus, counted, options);
  const features = counted.ranking(options.size);
  return { nodes: nodesOf(counted, features), links: linksAmong(counted, features), notes: [] };
}

/** The strongest links among words, codes and groups, by the Jaccard index of the contexts that they are in. */
export const network = defineAnalysis({
  name: 'network',
  options: OPTIONS,
  compute(corpus, options) {
    const counted = countedIn(corpus, options, contextOf(options));
    const graph = graphOf(corpus, counted, options);
    const edges = graph.links.slice(0, options.edges);
    const communities = findCommunities(graph.nodes.length, edges);
    const nodes: NetworkNode[] = [...new Set(edges.flatMap((edge) => [edge.source, edge.target]))]
      .sort((a, b) => a - b)
      .map((place) => ({ ...graph.nodes[place], community: communities[place] + 1 }));
    const rows = edges.map(({ source, target, weight }) => ({
      source: graph.nodes[source].word,
      target: graph.nodes[target].word,
      weight,
    }));
    const summary = { nodes, communities: new Set(nodes.map((node) => node.community)).size };
    return withNotes(tableOf(['source', 'target', 'weight'], rows, summary), [...counted.notes, ...graph.notes]);
  },
  evidence: {
    keys: () => ['source', 'target'],
    places(corpus, options, { source, target }) {
      const [counted, bounds] = [countedIn(corpus, options, contextOf(options)), startsOf(corpus, contextOf(options))];
      if (options.by !== undefined) {
        const group = String(source).slice(nameOfGrouping(options.by).length + 2);
        return withinGroup(corpus, options, group, firstInEach(counted.placesOf(target), bounds));
      }
      const [ones, others] = [source, target].map((word) => {
        const { starts } = firstInEach(
          word === options.around ? placesOfHub(corpus, counted, options) : counted.placesOf(word),
          bounds,
        );
        return new Map(starts.map((token) => [lastAtMost(bounds, token), token]));
      });
      // From the first use of one to the first of the other, in each context that has both.
      const pairs = [...ones].flatMap(([context, token]) =>
        others.has(context) ? [[token, others.get(context) as number]] : [],
      );
      return { starts: pairs.map((pair) => Math.min(...pair)), ends: pairs.map((pair) => Math.max(...pair) + 1) };
    },
  },
});
