// Every analysis of a corpus, by its command. Nothing here loads one until it is asked for.

import type { MiningName } from '../parse/mine.ts';
import type { Entry } from './entry.ts';
import { say } from './messages.ts';

const COUNT_BARS: Entry['chart'] = {
  draw: (charts, result, width) => charts.countChart(result, { width }),
  isOfTop: true,
};
const ONLY_JAPANESE = say('onlyJapanese');
const COUNTED = { count: 'true' };
const mining =
  (name: MiningName): Entry['load'] =>
  async () =>
    (await import('../parse/mine.ts')).miningAnalysis(name);

export const REGISTRY: Record<string, Entry> = {
  freq: {
    load: async () => (await import('../stats/freq.ts')).freq,
    summary: say('freq'),
    view: ['Explore', 'Word list', 'Content words, each with all its forms and spellings.'],
    chart: COUNT_BARS,
  },
  zipf: {
    load: async () => (await import('../stats/zipf.ts')).zipf,
    summary: say('zipf'),
    view: ['Explore', "Zipf's law", 'How counts fall with rank.'],
    chart: { draw: (charts, result, width) => charts.zipfChart(result, width) },
  },
  coverage: {
    load: async () => (await import('../stats/coverage.ts')).coverage,
    summary: say('coverage'),
    view: ['Explore', 'Coverage', 'How many words it takes to cover a share of the text.'],
    chart: { draw: (charts, result, width) => charts.coverageChart(result, width) },
  },
  ngrams: {
    load: async () => (await import('../stats/ngrams.ts')).ngrams,
    summary: say('ngrams'),
    view: ['Explore', 'N-grams', 'The commonest runs of words or characters.'],
    chart: COUNT_BARS,
  },
  terms: {
    load: async () => (await import('../stats/terms.ts')).terms,
    summary: say('terms'),
    view: [
      'Explore',
      'Terms',
      'Compounds and names that the dictionary cuts in pieces. To count one as a word, list it among the words to keep whole.',
    ],
    chart: {
      draw: (charts, { rows }, width) =>
        charts.barChart(
          'C-value',
          rows.slice(0, 30).map(({ term, score }) => ({ label: term, value: score })),
          { width },
        ),
      isOfTop: true,
    },
    listColumn: 'term',
    whyEmpty: say('whyNoTerms'),
  },
  entities: {
    load: async () => (await import('../stats/entities.ts')).entities,
    summary: say('entities'),
    view: [
      'Explore',
      'Names',
      'The people, places and organisations that the text names. Choose one to check its uses.',
    ],
    chart: { draw: (charts, result, width) => charts.namesChart(result, width), isOfTop: true },
    listColumn: 'name',
  },
  phrases: {
    load: async () => (await import('../stats/phrases.ts')).phrases,
    summary: say('phrases'),
    view: [
      'Explore',
      'Patterns',
      'Count the matches of words, [parts of speech] and *, with | between alternatives and ? or + after one.',
      { pattern: '[NOUN] の [NOUN]' },
    ],
    chart: COUNT_BARS,
  },
  kwic: {
    load: async () => (await import('../stats/kwic.ts')).kwic,
    summary: say('kwic'),
    view: ['Explore', 'Concordance', 'Each use between its neighbours. Choose a line to read its document.'],
  },
  tokenize: {
    load: async () => (await import('../stats/tokens.ts')).tokens,
    summary: say('tokenizeCommand'),
    view: ['Explore', 'Tokens', 'Every word of the text in order, with what is known of it.'],
  },
  collocates: {
    load: async () => (await import('../stats/collocates.ts')).collocates,
    summary: say('collocates'),
    view: ['Explore', 'Collocates', 'The words that stand near a word.'],
    chart: { draw: (charts, result, width) => charts.collocatesChart(result, { width }), isOfTop: true },
  },
  cooccur: {
    load: async () => (await import('../stats/cooccur.ts')).cooccur,
    summary: say('cooccur'),
    view: ['Explore', 'Pairs', 'Every two words that stand near each other.'],
    chart: COUNT_BARS,
  },
  network: {
    load: async () => (await import('../stats/network.ts')).network,
    summary: say('network'),
    view: ['Explore', 'Network', 'Words that share sentences. Point at a word to see its neighbours, or drag its dot.'],
    chart: {
      draw: (charts, result) => charts.networkChart(result),
      dot: (charts, result) => charts.networkDot(result),
      isWide: true,
    },
  },
  keywords: {
    load: async () => (await import('../stats/keywords.ts')).keywords,
    summary: say('keywords'),
    view: ['Explore', 'Keywords', 'The words that each group uses more than the others do.'],
    chart: { draw: (charts, result) => charts.keywordsChart(result), isWide: true },
  },
  correspond: {
    load: async () => (await import('../stats/correspond.ts')).correspond,
    summary: say('correspond'),
    view: ['Explore', 'Correspondence', 'Groups lie in the direction of the words that they favour.'],
    chart: { draw: (charts, result) => charts.correspondChart(result), isWide: true },
  },
  'mine sketch': {
    load: async () => (await import('../parse/sketch.ts')).sketchAnalysis,
    summary: say('sketch'),
    view: ['Sentence', 'Word sketch', 'What is done to a word, what it does and what describes it.'],
    chart: { draw: (charts, result) => charts.sketchChart(result), isWide: true },
  },
  'mine frames': {
    load: mining('frames'),
    summary: say('frames'),
    view: ['Sentence', 'Case frames', 'Each verb with the particles that it takes.', COUNTED],
    whyEmpty: ONLY_JAPANESE,
  },
  'mine light-verbs': {
    load: mining('light-verbs'),
    summary: say('lightVerbs'),
    view: ['Sentence', 'Light verbs', 'A noun, を and a verb as one predicate, as in 返事をする.', COUNTED],
    whyEmpty: ONLY_JAPANESE,
  },
  'mine pairs': {
    load: mining('pairs'),
    summary: say('pairs'),
    view: ['Sentence', 'Dependencies', 'Each chunk with the one that it depends on.', COUNTED],
    whyEmpty: ONLY_JAPANESE,
  },
  'mine paths': {
    load: mining('paths'),
    summary: say('paths'),
    view: ['Sentence', 'Paths to the root', 'From each noun to the end of its sentence.', COUNTED],
    whyEmpty: ONLY_JAPANESE,
  },
  'mine between': {
    load: mining('between'),
    summary: say('between'),
    view: ['Sentence', 'Paths between nouns', 'How two nouns, written X and Y, are linked.', COUNTED],
    whyEmpty: ONLY_JAPANESE,
  },
  'vectors assign': {
    load: async () => (await import('../vectors/from-text.ts')).assign,
    summary: say('assign'),
    view: ['Meaning', 'Sort into categories', 'Each word goes to the category word whose company it shares.'],
    chart: { draw: (charts, result) => charts.assignChart(result), isWide: true },
  },
  'vectors sweep': {
    load: async () => (await import('../vectors/from-text.ts')).sweep,
    summary: say('sweep'),
    view: ['Meaning', 'Dimensions', 'How well random vectors of each size keep the map of some words.'],
    chart: { draw: (charts, result) => charts.sweepChart(result), isWide: true },
  },
};
