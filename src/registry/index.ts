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
    required: ['by'],
  },
  correspond: {
    load: async () => (await import('../stats/correspond.ts')).correspond,
    summary: say('correspond'),
    view: ['Explore', 'Correspondence', 'Groups lie in the direction of the words that they favour.'],
    chart: { draw: (charts, result) => charts.correspondChart(result), isWide: true },
    required: ['by'],
  },
  codes: {
    load: async () => (await import('../codes/codes.ts')).codes,
    summary: say('codes'),
    view: [
      'Findings',
      'Codes',
      'Name a concept after a *, and below it write its words with "or", "and" and "not" between them.',
    ],
    chart: { draw: (charts, result) => charts.codesChart(result), isWide: true },
    required: ['rules'],
  },
  trends: {
    load: async () => (await import('../findings/trends.ts')).trends,
    summary: say('trends'),
    view: ['Findings', 'Trends', 'The words that rose, fell or burst. Name some words to follow those instead.'],
    chart: { draw: (charts, result) => charts.trendsChart(result), isWide: true },
    whyEmpty: say('whyNoTrends'),
  },
  opinions: {
    load: async () => (await import('../findings/opinions.ts')).opinionsAnalysis,
    summary: say('opinions'),
    view: ['Findings', 'Opinions', 'What is said of what: each subject with its adjective or verb.'],
    chart: { draw: (charts, result) => charts.opinionsChart(result), isWide: true },
  },
  drivers: {
    load: async () => (await import('../findings/drivers.ts')).drivers,
    summary: say('drivers'),
    view: [
      'Findings',
      'Drivers',
      'The words that go with a higher or lower rating, other words held equal. That does not make them its causes.',
    ],
    chart: { draw: (charts, result) => charts.driversChart(result), isWide: true },
    required: ['target'],
    whyEmpty: say('whyNoDrivers'),
  },
  topics: {
    load: async () => (await import('../topics/topics.ts')).topics,
    summary: say('topics'),
    view: [
      'Findings',
      'Topics',
      'The themes that run through the documents. Choose one to read its most typical documents.',
    ],
    chart: { draw: (charts, result) => charts.topicsChart(result), isWide: true },
  },
  clusters: {
    load: async () => (await import('../topics/clusters.ts')).clusters,
    summary: say('clusters'),
    view: ['Findings', 'Clusters', 'Documents sorted into groups that use the same words.'],
    chart: { draw: (charts, result) => charts.clustersChart(result), isWide: true },
  },
  matrix: {
    load: async () => (await import('../stats/matrix.ts')).matrix,
    summary: say('matrix'),
    view: ['Findings', 'Matrix', 'Documents by words or codes, to download for R or Python.', { size: '30' }],
    formats: ['mtx'],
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
    required: ['of', 'to'],
  },
  'vectors sweep': {
    load: async () => (await import('../vectors/from-text.ts')).sweep,
    summary: say('sweep'),
    view: ['Meaning', 'Dimensions', 'How well random vectors of each size keep the map of some words.'],
    chart: { draw: (charts, result) => charts.sweepChart(result), isWide: true },
    required: ['of'],
  },
};
