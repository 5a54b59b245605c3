// Trains the finder of Japanese names:
//   tsx --conditions=kotolab-source scripts/labelling/train-japanese.ts DATA_FOLDER SUDACHI_SYSTEM_DIC [--with-dev]

import { writeFileSync } from 'node:fs';
import { buildCorpus } from '../../src/corpus/corpus.ts';
import { loadTokenizer } from '../../src/formats/load.ts';
import { type Lesson, trainSequence } from '../../src/learn/sequence-training.ts';
import { wordClassesOf } from '../../src/parse/classes.ts';
import { packContainer } from '../../src/store/container.ts';
import { normalise } from '../../src/tokenize/characters.ts';
import { COMPANY, FACT_COUNT, JAPANESE_NAMES, japaneseTraits, LISTS } from '../../src/tokenize/names/designs.ts';
import { NAMES_FORMAT } from '../../src/tokenize/names/models.ts';
import { Scanner } from '../../src/tokenize/tokenizer.ts';
import { packFacts } from '../../src/tokenize/word-facts.ts';
import { answers, modernLines } from '../modern/lessons.ts';
import { readSudachi } from '../modern/sudachi.ts';
import { type Annotated, annotated, oldBooks, read } from '../texts.ts';
import { type Cut, cut, nameLabels, nameScores, predict, renaming, shared, trainingPart } from './lessons.ts';
import { enamdict } from './lists.ts';

const CORPORA = ['ja-gsd', 'ja-wac', 'ja-stockmark'];
const [SURNAME, GIVEN_NAME, PERSON, PLACE, ORGANIZATION, OTHER_NAME, UNSORTED, COMMON_WORD] = [
  1, 2, 4, 8, 16, 32, 64, 128,
];
const BIT_OF_KIND: Record<string, number> = {
  ...{ s: SURNAME, g: GIVEN_NAME, f: GIVEN_NAME, m: GIVEN_NAME, h: PERSON, p: PLACE, st: PLACE },
  ...{ o: ORGANIZATION, c: ORGANIZATION, pr: OTHER_NAME, wk: OTHER_NAME, u: UNSORTED },
  ...{ 人名姓: SURNAME, 人名名: GIVEN_NAME, 人名一般: PERSON, 地名一般: PLACE, 地名国: PLACE, '一般*': OTHER_NAME },
};

const listed = enamdict();

function readLists(): Map<string, number> {
  const lists = new Map<string, number>();
  const add = (word: string, bit: number): unknown =>
    lists.set(normalise(word), (lists.get(normalise(word)) ?? 0) | bit);
  for (const { japanese, kinds } of listed) {
    for (const kind of kinds) add(japanese, BIT_OF_KIND[kind]);
    if (kinds.includes('h') && japanese.includes('・')) for (const part of japanese.split('・')) add(part, PERSON);
  }
  for (const { surface, pos } of readSudachi(process.argv[3]))
    if (pos[0] === '名詞') add(surface, pos[1] === '固有名詞' ? BIT_OF_KIND[pos[2] + pos[3]] : COMMON_WORD);
  return lists;
}

const lists = readLists();
const tokenizer = await loadTokenizer({ lang: 'ja' });

/** Of the words that the texts use, and of foreign names, which no kanji gives away. */
function factsOfWords(classes: Map<string, number>): Map<string, number[]> {
  const foreign = listed
    .map(({ japanese }) => japanese)
    .filter((word) => /^[ァ-ヺー]{3,10}$/.test(word) && (lists.get(word) as number) % OTHER_NAME > 0);
  return new Map(
    [...classes.keys(), ...foreign].map((word) => {
      const values = [0, 0];
      [values[COMPANY], values[LISTS]] = [classes.get(word) ?? 0, lists.get(word) ?? 0];
      return [word, values];
    }),
  );
}

const corpus = await buildCorpus([...modernLines(), ...oldBooks().filter((_, work) => work % 2 === 0)], tokenizer);
const facts = packFacts(factsOfWords(wordClassesOf(corpus, ({ lemma }) => lemma, 4)), FACT_COUNT);
const taught = CORPORA.flatMap(trainingPart);
const once = shared<number[]>();

const lessonOf = ({ types }: Scanner, sentence: Cut): Lesson => ({
  items: Array.from(sentence.typeIds, (id) =>
    once(`${types[id].lemma} ${types[id].pos}`, () => japaneseTraits(facts, types[id])),
  ),
  labels: nameLabels(sentence),
  setting: 0,
});
const lessonsOf = (scanner: Scanner, texts: Annotated[]): Lesson[] =>
  cut(scanner, texts).map((sentence) => lessonOf(scanner, sentence));

const namesOf = (kinds: RegExp, spelling = /./): string[] =>
  listed.flatMap(({ japanese, kinds: own }) =>
    own.some((kind) => kinds.test(kind)) && spelling.test(japanese) ? normalise(japanese) : [],
  );
const FOREIGN = /^[ァ-ー・]+$/;
const renamed = renaming(
  taught,
  {
    person: [namesOf(/^h$/), namesOf(/^s$/), namesOf(/^[hsmfg]$/, FOREIGN)],
    place: [namesOf(/^p$/), namesOf(/^p$/, FOREIGN)],
    organization: [namesOf(/^[oc]$/)],
  },
  0.15,
);

// `kotolab cabocha` has plain IPADIC's words, so the model learns from those too.
const [modern, ipadic] = [tokenizer, await loadTokenizer({ lang: 'ja', dictionary: 'ipadic' })].map(
  ({ setup }) => new Scanner(setup),
);

/** Everyday sentences in which the dictionaries know no name. The corpora are of encyclopaedias and news, where names are everywhere. */
const nameless = cut(
  modern,
  [...answers(), ...read('ja/chat.train.txt.gz').split('\n'), ...oldBooks().join('\n').split('\n')]
    .filter((_, index) => index % 15 === 0)
    .map((text) => ({ text, words: [], entities: [] })),
).filter(({ typeIds }) =>
  typeIds.every((id) => {
    const { wordClass, lemma, pos } = modern.types[id];
    return (
      wordClass !== 'PROPN' &&
      !/接尾-(?:人名|地域)/.test(pos) &&
      (wordClass !== 'NOUN' || (lists.get(lemma) ?? 0) >= COMMON_WORD || /^[ぁ-ゖ]+$/.test(lemma))
    );
  }),
);

const SCHEDULE = { bits: 20, rounds: 12, rate: 0.2, sparseness: 0.3, dropout: 0.45, caution: -0.25 };
const lessons = lessonsOf(modern, taught);
const weights = trainSequence(
  JAPANESE_NAMES,
  (round) => [
    ...lessons,
    ...lessonsOf(round % 3 === 1 ? ipadic : modern, renamed()),
    ...nameless.filter((_, index) => index % SCHEDULE.rounds === round).map((sentence) => lessonOf(modern, sentence)),
  ],
  SCHEDULE,
);
for (const name of CORPORA) {
  const dev = annotated(name, 'dev');
  console.log(name, nameScores(cut(modern, dev), predict(JAPANESE_NAMES, weights, lessonsOf(modern, dev))));
}
writeFileSync(
  'assets/models/japanese-names.bin',
  packContainer(NAMES_FORMAT, { meta: {}, sections: { ...facts, ...weights } }),
);
