// Trains the English tagger and the finder of English names:
//   tsx --conditions=kotolab-source scripts/labelling/train-english.ts DATA_FOLDER PYTHON_WITH_SPACY [--with-dev]
// Each is trained twice. The first model also sees spaCy's labels, and then labels more text for the second, which does not.

import { writeFileSync } from 'node:fs';
import { buildCorpus } from '../../src/corpus/corpus.ts';
import { loadTokenizer } from '../../src/formats/load.ts';
import type { SequenceModel } from '../../src/learn/sequence.ts';
import { type Design, MAX_LABELS } from '../../src/learn/sequence.ts';
import { type Lesson, type Schedule, trainSequence } from '../../src/learn/sequence-training.ts';
import { hashText } from '../../src/math/random.ts';
import { packContainer } from '../../src/store/container.ts';
import { TAGGER } from '../../src/tokenize/english/designs.ts';
import { englishTraits, FACT_COUNT, styleReader } from '../../src/tokenize/english/traits.ts';
import { ENGLISH_NAMES } from '../../src/tokenize/names/designs.ts';
import { NAMES_FORMAT } from '../../src/tokenize/names/models.ts';
import { WORD_CLASSES, type WordClass } from '../../src/tokenize/tags.ts';
import { Scanner, Tokenizer } from '../../src/tokenize/tokenizer.ts';
import { packFacts } from '../../src/tokenize/word-facts.ts';
import { asTable, TAGGER_FORMAT, TAGGER_PATH, withLemmas } from '../english.ts';
import { type Annotated, annotated } from '../texts.ts';
import { englishFacts, Votes } from './english-facts.ts';
import { allEnglish, bySpacy, guessesBySpacy, someEnglish } from './english-texts.ts';
import { type Cut, chance, cut, nameLabels, nameScores, predict, renaming, shared, trainingPart } from './lessons.ts';
import { americanSpellings, brands, towns, wordList } from './lists.ts';

const python = process.argv[3];
const [ewt, dev, wikigold] = [trainingPart('en-ewt'), annotated('en-ewt', 'dev'), annotated('en-wikigold')];
const unlabelled = bySpacy(python, someEnglish());
const guesses = guessesBySpacy(python);
const peers = new Map<Annotated, Annotated>(unlabelled.map((text) => [text, text]));
for (const texts of [ewt, dev, wikigold]) {
  const lines = texts.map(({ text }) => text);
  for (const [index, peer] of bySpacy(python, lines).entries()) peers.set(texts[index], peer);
}

/** The annotators' lemma of each word and class that they agree on. One use is enough for a misspelling. */
function annotatedLemmas(): [string, string][] {
  const [votes, isSpeltRight] = [
    new Votes(),
    new Set(['american', 'british'].flatMap((kind) => wordList(`${kind}-english-huge`))),
  ];
  for (const { text, words } of ewt) {
    for (const [start, end, wordClass, lemma] of words) {
      const word = text.slice(start, end);
      if (/^(?:NOUN|VERB|AUX|ADJ|ADV)$/.test(wordClass) && /^[A-Za-z][a-z]+ [A-Za-z.]+$/.test(`${word} ${lemma}`))
        votes.add(
          `${word.toLowerCase()} ${wordClass}`,
          lemma.toLowerCase(),
          word.length > 5 && !isSpeltRight.has(word.toLowerCase()) ? 2 : 1,
        );
    }
  }
  return [...votes.shares()].flatMap(([key, [[lemma, share]], total]): [string, string][] =>
    total * share > 1.5 && share > 0.6 ? [[key, lemma]] : [],
  );
}

/** Americans and Buddhists are plurals, and no names of their own. */
function pluralPeoples(): [string, string][] {
  const peoples = new Set(guesses.flatMap((row) => (row.slice(5).includes('NORP') ? row[0] : [])));
  return [...peoples].flatMap((word): [string, string][] =>
    peoples.has(`${word}s`) ? [[`${word}s PROPN`, word]] : [],
  );
}

const untrained = {
  ...packFacts(new Map(), FACT_COUNT),
  exceptions: asTable(new Map([...annotatedLemmas(), ...pluralPeoples()])),
  spellings: asTable(americanSpellings()),
  priors: new Int8Array(1 + MAX_LABELS),
  weights: new Int8Array(1 + MAX_LABELS),
};
const setup = { ...(await loadTokenizer({ lang: 'ja' })).setup, lang: 'en' as const, english: withLemmas(untrained) };
const corpus = await buildCorpus(allEnglish(), new Tokenizer({ ...setup, tagsEnglish: false }));
const facts = packFacts(englishFacts(corpus, unlabelled, guesses), FACT_COUNT);
const scanner = new Scanner(setup);
const cuts = {
  ewt: cut(scanner, ewt),
  dev: cut(scanner, dev),
  wikigold: cut(scanner, wikigold),
  unlabelled: cut(scanner, unlabelled),
};

/** The words of an annotation that lie in each token. */
function piecesOf({ starts, ends }: Cut, { words }: Annotated): Annotated['words'][] {
  let word = 0;
  return Array.from(starts, (start, token) => {
    while (word < words.length && words[word][1] <= start) word++;
    let last = word;
    while (last < words.length && words[last][0] < ends[token]) last++;
    return words.slice(word, last);
  });
}

/** "wasn't" has the class of its first piece, and "well-known" one that follows from its last. */
function classLabels(sentence: Cut): number[] {
  return piecesOf(sentence, sentence.source).map((pieces) => {
    const classes = pieces.map(([, , wordClass]) => wordClass);
    const isCompound = pieces.length > 2 && pieces.some(([, , , lemma]) => lemma === '-');
    const head = isCompound ? (classes.findLast((one) => /NOUN|PROPN|ADJ|VERB|NUM/.test(one)) ?? 'ADJ') : classes[0];
    return WORD_CLASSES.indexOf((isCompound && head === 'VERB' ? 'ADJ' : head) as WordClass);
  });
}

const peerTags = (sentence: Cut): string[] =>
  piecesOf(sentence, peers.get(sentence.source) as Annotated).map((pieces) => pieces[0]?.[2] ?? '');

function peerNames(sentence: Cut): string[] {
  const { entities } = peers.get(sentence.source) as Annotated;
  return peerTags(sentence).map((tag, token) => {
    const [start, end] = [sentence.starts[token], sentence.ends[token]];
    const name = entities.find(([from, to]) => from <= start && start < to);
    return name ? `${name[2]} ${name[0] === start} ${name[1] <= end}` : String(tag.startsWith('PROPN'));
  });
}

const once = shared<number[]>();

function lessonOf(
  { typeIds }: Cut,
  labels: number[],
  hints?: string[],
  recase = (word: string): string => word,
): Lesson {
  const words = Array.from(typeIds, (id) => ({ surface: recase(scanner.types[id].surface) }));
  const items = words.map(({ surface }, token) => {
    const traits = once(surface, () => englishTraits(facts, surface));
    return hints ? once(`${surface}\t${hints[token]}`, () => [hashText(hints[token]), ...traits]) : traits;
  });
  return { items, labels, setting: styleReader(words)(Int32Array.from(words.keys()), 0, words.length) };
}

/** Each round has one of this many parts of the model-labelled text. */
const PARTS = 7;

interface Job {
  design: Design;
  taught: Cut[];
  labelsOf(sentence: Cut): number[];
  hintsOf(sentence: Cut): string[];
  schedule: Schedule;
  /** Made-up lessons for one round. */
  variations(): Lesson[];
  score(labels: number[][]): string;
}

function train({ design, taught, labelsOf, hintsOf, schedule, variations, score }: Job): SequenceModel {
  const withHints = (sentence: Cut): Lesson => lessonOf(sentence, labelsOf(sentence), hintsOf(sentence));
  const plain = (sentence: Cut): Lesson => lessonOf(sentence, labelsOf(sentence));
  const hinted = {
    ...design,
    keys: ['peer', ...design.keys],
    combinations: [
      ...design.combinations,
      'peer-1 peer0',
      'peer0 peer1',
      'peer0 word0',
      'peer0 casing0',
      'peer0 setting',
    ],
  };
  const [firstLessons, lessons] = [taught.map(withHints), taught.map(plain)];
  const teacher = trainSequence(hinted, () => firstLessons, { ...schedule, bits: 22, sparseness: 0.1, caution: 0 });
  console.log('With spaCy:', score(predict(hinted, teacher, cuts.dev.map(withHints))));
  const more = predict(
    hinted,
    teacher,
    cuts.unlabelled.map((sentence) => lessonOf(sentence, [], hintsOf(sentence))),
  ).map((labels, index) => lessonOf(cuts.unlabelled[index], labels));
  const lessonsOf = (round: number): Lesson[] => [
    ...lessons,
    ...variations(),
    ...more.filter((_, index) => index % PARTS === round % PARTS),
  ];
  const weights = trainSequence(design, lessonsOf, schedule);
  console.log('Alone:', score(predict(design, weights, cuts.dev.map(plain))));
  return weights;
}

function classScores(found: number[][]): string {
  const right = cuts.dev.flatMap((sentence, index) =>
    classLabels(sentence).flatMap((label, token) =>
      /NOUN|PROPN|VERB|ADJ|ADV/.test(WORD_CLASSES[label]) ? Number(found[index][token] === label) : [],
    ),
  );
  return `${((100 * right.filter(Boolean).length) / right.length).toFixed(2)}% of content words`;
}

/** Some sentences again, typed with no capitals or with nothing else. */
const recased = (sentences: Cut[], labelsOf: (sentence: Cut) => number[]): Lesson[] =>
  sentences
    .filter(() => chance(0.1))
    .map((sentence) =>
      lessonOf(
        sentence,
        labelsOf(sentence),
        undefined,
        chance(0.7) ? (word): string => word.toLowerCase() : (word): string => word.toUpperCase(),
      ),
    );
const renamed = renaming(ewt, { place: [towns()], organization: [brands()] }, 0.4);

const weights = train({
  design: TAGGER,
  taught: cuts.ewt,
  labelsOf: classLabels,
  hintsOf: peerTags,
  schedule: { bits: 20, rounds: 10, rate: 0.15, sparseness: 0.4, dropout: 0.3 },
  variations: () => recased(cuts.ewt, classLabels),
  score: classScores,
});
writeFileSync(
  TAGGER_PATH,
  packContainer(TAGGER_FORMAT, { meta: {}, sections: { ...untrained, ...facts, ...weights } }),
);

const names = train({
  design: ENGLISH_NAMES,
  taught: [...cuts.ewt, ...cuts.wikigold],
  labelsOf: nameLabels,
  hintsOf: peerNames,
  schedule: { bits: 19, rounds: 10, rate: 0.15, sparseness: 0.2, dropout: 0.35, caution: 0.35 },
  variations: () => cut(scanner, renamed()).map((sentence) => lessonOf(sentence, nameLabels(sentence))),
  score: (found) => nameScores(cuts.dev, found),
});
writeFileSync('assets/models/english-names.bin', packContainer(NAMES_FORMAT, { meta: {}, sections: names }));
