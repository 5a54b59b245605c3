import { InputError } from '../base/errors.ts';
import type { PlainCode } from '../base/locale.ts';
import { resolveOptions, type ValuesOf } from '../base/options.ts';
import { notesOf, type Result } from '../base/result.ts';
import { listedIn, type ResultOf } from '../corpus/analysis.ts';
import type { Corpus } from '../corpus/corpus.ts';
import { groupDocuments } from '../corpus/groups.ts';
import { literalPattern } from '../corpus/pattern.ts';
import { contentWordsOf, DEFAULT_STOP } from '../corpus/vocabulary.ts';
import { LIST_OPTIONS } from '../corpus/word-lists.ts';
import type { Parser } from '../parse/parser.ts';
import { sketch } from '../parse/sketch.ts';
import { collocates } from '../stats/collocates.ts';
import { correspond } from '../stats/correspond.ts';
import { coverage } from '../stats/coverage.ts';
import { freq } from '../stats/freq.ts';
import { BY, nameOfGrouping } from '../stats/groups.ts';
import { keywords } from '../stats/keywords.ts';
import { network } from '../stats/network.ts';
import { phrases } from '../stats/phrases.ts';
import { spectrumOf, zipf } from '../stats/zipf.ts';
import { isTaggedEnglish, TAGS } from '../tokenize/tags.ts';
import { mapFromText } from '../vectors/from-text.ts';
import type { WordMap } from '../vectors/map.ts';
import { say } from './messages.ts';

export const ANALYZE_OPTIONS = {
  by: { ...BY, description: say('reportByHelp') },
  ...LIST_OPTIONS,
  defaultStop: DEFAULT_STOP,
};
type Lists = Omit<ValuesOf<typeof ANALYZE_OPTIONS>, 'by'>;

export interface Titled<Shown> {
  title: string;
  result: Shown;
}

/** All that the report shows, as plain data. */
export interface Overview {
  /** `words` leaves out the symbols among the tokens, and `vocabulary` counts their lemmas. */
  sizes: { documents: number; sentences: number; tokens: number; words: number; vocabulary: number };
  words: Titled<ResultOf<typeof freq>>[];
  phrases: Titled<Result<{ count: number }>>[];
  collocates: Titled<ResultOf<typeof collocates>>[];
  /** With a parser, for the top nouns. */
  sketches: Titled<ResultOf<typeof sketch>>[];
  network: ResultOf<typeof network>;
  /** If the text is long enough for it to mean something. */
  map?: WordMap;
  zipf: ResultOf<typeof zipf>;
  spectrum: ResultOf<typeof zipf>;
  coverage: ResultOf<typeof coverage>;
  groups?: { column: string; keywords: ResultOf<typeof keywords>; correspond?: ResultOf<typeof correspond> };
  notes: string[];
}

const JAPANESE_CLASSES = {
  nouns: TAGS.noun,
  verbs: TAGS.verb,
  adjectives: TAGS.adjective,
  adverbs: TAGS.adverb,
  properNouns: TAGS.properNoun,
};
const NOUN = [TAGS.commonNoun, TAGS.suruNoun, TAGS.properNoun, TAGS.adjectivalNoun].map((tag) => `[${tag}]`).join('|');
const JAPANESE_PATTERNS = {
  compoundNouns: `${NOUN} ${NOUN}|[${TAGS.nounSuffix}]+`,
  nounOfNoun: `${NOUN}+ の ${NOUN}+`,
};
const ENGLISH_CLASSES = { nouns: 'NOUN', verbs: 'VERB', adjectives: 'ADJ', adverbs: 'ADV', properNouns: 'PROPN' };
const ENGLISH_PATTERNS = { compoundNouns: '[NOUN]|[PROPN] [NOUN]|[PROPN]+', describedNouns: '[ADJ] [NOUN]+' };
const NOUN_LISTS = [TAGS.noun, TAGS.englishWord, 'NOUN', `${TAGS.englishWord}-NOUN`];
const titleOf = (code: string): string => say(code as PlainCode<typeof say>);
/** Enough uses of a word to show its habits, and few enough to parse in an instant. */
export const SKETCH_SAMPLE = 200;
const MAP_WORDS = 40;
/** A rarer word's company is mostly chance. */
const MIN_MAPPED_COUNT = 50;
const LIST_LENGTH = 15;
const MAX_EVIDENT_GROUPS = 12;
const MAX_MAPPED_GROUPS = 60;
/** A language with a smaller share of the tokens is only quoted, and gets no lists of its own. */
const MIN_LANGUAGE_SHARE = 0.03;

/** The first column that sorts the documents into a few groups; the files, if nothing else does. */
export function evidentGrouping(corpus: Corpus): string | undefined {
  const columns = [...new Set(corpus.documents[0]?.columns)];
  const isSource = (column: string): boolean => column === 'file' || column === 'folder';
  const groupCount = (column: string): number => groupDocuments(corpus, column).names.length;
  const fits = (column: string, most: number): boolean =>
    groupCount(column) >= 2 && groupCount(column) <= Math.min(most, MAX_EVIDENT_GROUPS);
  return (
    columns.find((column) => !isSource(column) && fits(column, corpus.documents.length / 2)) ??
    ['folder', 'title', 'file'].find((column) => columns.includes(column) && fits(column, Infinity))
  );
}

function compareGroups(corpus: Corpus, by: string | string[] | undefined, lists: Lists): Overview['groups'] {
  const column = by ?? evidentGrouping(corpus);
  if (column === undefined) return undefined;
  try {
    const marked = keywords(corpus, { by: column, minCount: 2, ...lists });
    return {
      column: nameOfGrouping(column),
      keywords: marked,
      ...(marked.summary.groups <= MAX_MAPPED_GROUPS && { correspond: correspond(corpus, { by: column, ...lists }) }),
    };
  } catch (error) {
    // A column that the user did not ask for may have words in only one of its groups.
    if (by === undefined && error instanceof InputError) return undefined;
    throw error;
  }
}

function sketchNouns(corpus: Corpus, nouns: { word: string }[], lists: Lists, parser?: Parser): Overview['sketches'] {
  return parser
    ? nouns.map(({ word }) => ({
        title: word,
        result: sketch(corpus, parser, { word, sample: SKETCH_SAMPLE, ...lists }),
      }))
    : [];
}

function mapMainWords(corpus: Corpus, lists: Lists): WordMap | undefined {
  const { vocabulary } = contentWordsOf(corpus, { ...lists, all: false, unit: 'word' });
  const main = vocabulary.ranking(MAP_WORDS).filter((id) => vocabulary.tokenCounts()[id] >= MIN_MAPPED_COUNT);
  return main.length >= MAP_WORDS / 2
    ? mapFromText(
        corpus,
        main.map((id) => vocabulary.wordAt(id)),
        { stop: lists.stop, synonyms: lists.synonyms },
      )
    : undefined;
}

/** The main job: every analysis that suits the corpus, with its defaults. */
export function analyze(
  whole: Corpus,
  options: Partial<ValuesOf<typeof ANALYZE_OPTIONS>> = {},
  parser?: Parser,
): Overview {
  const { by, ...lists } = resolveOptions(ANALYZE_OPTIONS, options);
  const { stop, synonyms } = lists;
  const listed = listedIn(lists);
  const corpus = listed.join(whole);
  const tokens = corpus.tokens.length;
  const englishShare =
    corpus.types.reduce((count, type, id) => count + (type.language === 'en' ? corpus.typeCounts[id] : 0), 0) / tokens;
  const [hasJapanese, hasEnglish] = [1 - englishShare, englishShare].map((share) => share >= MIN_LANGUAGE_SHARE);
  const hasRows = ({ result }: Titled<{ rows: unknown[] }>): boolean => result.rows.length > 0;

  const isTagged = corpus.types.some(isTaggedEnglish);
  /** The titled values for both languages. Beside Japanese, the English ones say that they are English. */
  const forLanguages = (japanese: object, english: object): { title: string; value: string }[] => [
    ...Object.entries(hasJapanese ? japanese : {}).map(([code, value]) => ({ title: titleOf(code), value })),
    ...Object.entries(hasEnglish && isTagged ? english : {}).map(([code, value]) =>
      hasJapanese
        ? {
            title: say('inEnglish', { title: titleOf(code) }),
            value: value.replace(/[A-Z]+/g, `${TAGS.englishWord}-$&`),
          }
        : { title: titleOf(code), value },
    ),
  ];
  const words = [
    ...forLanguages(JAPANESE_CLASSES, ENGLISH_CLASSES),
    ...(hasEnglish && !isTagged ? [{ title: say('englishWords'), value: TAGS.englishWord }] : []),
  ]
    .map(({ title, value: pos }) => ({ title, result: freq(corpus, { pos, top: LIST_LENGTH, ...lists }) }))
    .filter(hasRows);
  const recurring = forLanguages(JAPANESE_PATTERNS, ENGLISH_PATTERNS).map(({ title, value: pattern }) => {
    const result = phrases(corpus, { pattern, top: LIST_LENGTH, stop, synonyms });
    return { title, result: { ...result, rows: result.rows.filter((row) => row.count > 1) } };
  });
  const nodes = words
    .filter(({ result }) => NOUN_LISTS.includes(String(result.options.pos)))
    .flatMap(({ result }) => result.rows.slice(0, 3));
  const law = zipf(corpus, { stop, synonyms });
  const groups = compareGroups(corpus, by, lists);
  return {
    sizes: {
      documents: corpus.documents.length,
      sentences: corpus.sentenceStarts.length - 1,
      tokens,
      words: law.summary.tokens,
      vocabulary: law.summary.types,
    },
    words,
    phrases: recurring.filter(hasRows),
    collocates: nodes
      .map(({ word }) => ({
        title: word,
        result: collocates(corpus, { word: literalPattern(word), minCount: 2, top: 8, ...lists }),
      }))
      .filter(hasRows),
    sketches: sketchNouns(corpus, nodes, lists, parser).filter(hasRows),
    network: network(corpus, lists),
    map: mapMainWords(corpus, lists),
    zipf: law,
    spectrum: { ...law, rows: spectrumOf(law.rows.map((row) => row.count)) },
    coverage: coverage(corpus, { stop, synonyms }),
    ...(groups && { groups }),
    notes: [...new Set([...listed.notes(), ...notesOf(groups?.keywords.summary ?? {})])],
  };
}
