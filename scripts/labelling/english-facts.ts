// What is known of English words before any sentence is read. src/tokenize/english/traits.ts says what each fact is.
import { Interner } from '../../src/base/arrays.ts';
import type { Corpus } from '../../src/corpus/corpus.ts';
import { wordClassesOf } from '../../src/parse/classes.ts';
import * as Fact from '../../src/tokenize/english/traits.ts';
import type { Annotated } from '../texts.ts';
import { brands, enamdict, senseCounts, synsets, towns, wordList } from './lists.ts';

/** How many words are kept from the unlabelled text, and from the list of the web's. */
const [COMMONEST_WORDS, WEB_WORDS] = [30_000, 85_000];

const keyOf = (word: string): string =>
  Fact.withoutPossessive(word.replaceAll('’', "'")).toLowerCase().replace(/\d/g, '0');

/** For each word, how often it had each value. */
export class Votes {
  readonly counts = new Map<string, Map<string, number>>();

  add(word: string, value: string, count = 1): void {
    const counts = this.counts.get(word) ?? new Map<string, number>();
    this.counts.set(word, counts.set(value, (counts.get(value) ?? 0) + count));
  }

  /** Each word's values with their shares, the commonest first. */
  *shares(): Generator<[word: string, shares: [string, number][], total: number]> {
    for (const [word, counts] of this.counts) {
      const total = [...counts.values()].reduce((sum, count) => sum + count);
      const shares = Array.from(counts, ([value, count]): [string, number] => [value, count / total]);
      yield [word, shares.sort((a, b) => b[1] - a[1]), total];
    }
  }
}

class Facts {
  readonly words = new Map<string, number[]>();

  set(word: string, fact: number, bits: number, mayAdd = true): void {
    if (mayAdd && !this.words.has(word) && /^[^\s]{1,20}$/.test(word))
      this.words.set(word, new Array(Fact.FACT_COUNT).fill(0));
    const facts = this.words.get(word);
    if (facts) facts[fact] |= bits;
  }

  /** Numbers the 255 commonest descriptions. */
  describe(fact: number, descriptions: [word: string, description: string][]): void {
    const votes = new Votes();
    for (const [, description] of descriptions) votes.add('', description);
    const numbers = new Interner();
    for (const [description] of [...votes.shares()][0][1].slice(0, 254)) numbers.idOf(description);
    for (const [word, description] of descriptions) this.set(word, fact, 1 + (numbers.find(description) ?? 254), false);
  }
}

function addUse(facts: Facts, corpus: Corpus): void {
  let rank = 0;
  for (const [word, found] of wordClassesOf(corpus, ({ surface }) => keyOf(surface), 3))
    facts.set(word, Fact.COMPANY, found, rank++ < COMMONEST_WORDS);
  const [votes, { types, tokens }] = [new Votes(), corpus];
  // After a word in lower case, a capital is neither a sentence's nor a heading's.
  for (let token = 1; token < tokens.length; token++)
    if (/^[a-z]/.test(types[tokens[token - 1]].surface))
      votes.add(keyOf(types[tokens[token]].surface), String(/^[A-Z]/.test(types[tokens[token]].surface)));
  for (const [word, [[isCapital, share]], total] of votes.shares()) {
    const capitals = isCapital === 'true' ? share : 1 - share;
    const level = 1 + [0.02, 0.15, 0.6, 0.95].filter((least) => capitals > least).length;
    if (total > 1) facts.set(word, Fact.CASING, level << Fact.CAPITAL_SHIFT, false);
  }
}

function addPeer(facts: Facts, labelled: Annotated[]): void {
  const [tags, names] = [new Votes(), new Votes()];
  for (const { text, words, entities } of labelled) {
    for (const [start, end, both] of words) {
      const [word, [wordClass, tag]] = [keyOf(text.slice(start, end)), both.split(' ')];
      tags.add(word, /^(?:VB[GNZD]|NNS|JJ[RS]|PRP\$|MD)$/.test(tag) && wordClass !== 'AUX' ? tag : wordClass);
      const type = entities.find(([from, to]) => from <= start && start < to)?.[2] ?? '';
      if (/^[A-Z]/.test(text[start]))
        names.add(word, /^(?:PERSON|ORG|GPE|LOC|NORP|FAC|DATE)$/.test(type) ? type : type && 'OTHER');
      if (/^[a-z]{3}/.test(word) && tags.counts.get(word)?.get(wordClass) === 2) facts.set(word, Fact.COMPANY, 0);
    }
  }
  facts.describe(
    Fact.USUAL_TAGS,
    Array.from(tags.shares(), ([word, [first, second], total]) => [
      word,
      total < 3 ? `${first[0]}?` : second?.[1] > 0.04 ? `${first[0]} ${second[0]} ${second[1] > 0.25}` : first[0],
    ]),
  );
  facts.describe(
    Fact.USUAL_NAME,
    [...names.shares()].flatMap(([word, [[type, share]], total]): [string, string][] =>
      total < 2 ? [] : [[word, `${type} ${share > 0.75} ${total > 8}`]],
    ),
  );
}

const [GROUP, LOCATION, LANDFORM, PERSON] = [14, 15, 17, 18];
const classOfField = (field: number): number => (field === 2 ? 8 : field < 2 || field === 44 ? 4 : field < 29 ? 1 : 2);
const isName = (word: string): boolean => /^[A-Z][A-Za-z]+$/.test(word);

function addLists(facts: Facts): void {
  const addName = (name: string, whole: number, part: number): void => {
    const words = name.split(/[ -]/).filter(isName);
    if (whole === Fact.SURNAME && words.length > 1) {
      facts.set(keyOf(words[0]), Fact.LISTS, Fact.GIVEN_NAME, false);
      facts.set(keyOf(words[words.length - 1]), Fact.LISTS, Fact.SURNAME, false);
    } else for (const word of words) facts.set(keyOf(word), Fact.LISTS, word === name ? whole : part, false);
  };
  const [fields, classes] = [new Votes(), new Votes()];
  for (const { field, words } of synsets()) {
    for (const word of words) {
      if (/^[a-z]+$/.test(word) || (field < 2 && isName(word))) {
        facts.set(keyOf(word), Fact.CLASSES, classOfField(field), false);
        if (classOfField(field) === 1) fields.add(word, String(field), 0.5);
      } else if (field === PERSON) addName(word, Fact.SURNAME, 0);
      else if (field === LOCATION || field === LANDFORM) addName(word, Fact.PLACE, Fact.PART_OF_PLACE);
      else if (field === GROUP) addName(word, Fact.ORGANIZATION, Fact.PART_OF_ORGANIZATION);
      if (
        isName(word) &&
        (field === PERSON || field === LOCATION) &&
        words.some((other) => other !== word && other.includes(word))
      )
        facts.set(keyOf(word), Fact.LISTS, Fact.STANDS_ALONE, false);
      if (/^[A-Z]{2,}$/.test(word)) facts.set(keyOf(word), Fact.CASING, Fact.IN_CAPITALS, false);
    }
  }
  for (const { word, field, count } of senseCounts()) {
    classes.add(word, String(classOfField(field)), count);
    if (classOfField(field) === 1 && fields.counts.has(word)) fields.add(word, String(field), count);
  }
  for (const [word, [[field]]] of fields.shares()) facts.set(word, Fact.FIELD, Number(field), false);
  for (const [word, [[bit]]] of classes.shares()) facts.set(word, Fact.CLASSES, Number(bit) << 4, false);
  for (const town of towns()) addName(town, Fact.PLACE, Fact.PART_OF_PLACE);
  for (const brand of brands()) addName(Fact.withoutPossessive(brand), Fact.ORGANIZATION, Fact.PART_OF_ORGANIZATION);
  const casings = wordList('american-english-huge');
  const isCapitalised = new Set(casings.filter(isName));
  for (const { japanese, english, kinds } of enamdict()) {
    // Of the hundreds of thousands of Japanese names, only those that English dictionaries know.
    const isForeign = /^[ァ-ー・]+$/.test(japanese);
    if (!isForeign && !isCapitalised.has(english)) continue;
    if (kinds.some((kind) => /^[gfm]$/.test(kind))) addName(english, Fact.GIVEN_NAME, 0);
    if (kinds.includes('s') || kinds.includes('h')) addName(english, Fact.SURNAME, 0);
    if (kinds.includes('p')) addName(english, Fact.PLACE, Fact.PART_OF_PLACE);
    if (kinds.includes('o') || kinds.includes('c'))
      addName(english, Fact.ORGANIZATION | Fact.STANDS_ALONE, Fact.PART_OF_ORGANIZATION);
    if (kinds.includes('pr')) addName(english, Fact.PRODUCT, 0);
  }
  for (const word of wordList('american-english'))
    facts.set(keyOf(word), Fact.CASING, /^[a-z]/.test(word) ? Fact.IN_LOWER_CASE : 0);
  for (const word of casings)
    if (/^[A-Z]/.test(word))
      facts.set(keyOf(word), Fact.CASING, /^[A-Z]+$/.test(word) ? Fact.IN_CAPITALS : Fact.IN_TITLE_CASE, false);
}

/** The rows that peer-words.py prints. */
function addGuesses(facts: Facts, rows: string[][]): void {
  for (const [word, ...logs] of rows) {
    const [lower, title, capitals] = logs.map((log) => Math.exp(Number(log)));
    const level = [0.03, 0.1, 0.3, 1, 3, 8].filter((least) => (title + capitals) / lower > least).length;
    facts.set(
      word,
      Fact.WEB_CASING,
      (4 * (level + 1)) |
        (capitals > title ? Fact.RATHER_IN_CAPITALS : 0) |
        (lower + title + capitals > 3e-6 ? Fact.IS_COMMON : 0),
    );
  }
  facts.describe(
    Fact.GUESSED_TAG,
    rows.map((row) => [row[0], row[4]]),
  );
  const kindOf = (kind: string): string => (/^(?:PERSON|ORG|GPE|LOC|NORP|DATE|PRODUCT|)$/.test(kind) ? kind : 'OTHER');
  facts.describe(
    Fact.GUESSED_NAME,
    rows.map((row) => [row[0], row.slice(5).map(kindOf).sort().join()]),
  );
}

/** The commonest words come first. */
export function englishFacts(corpus: Corpus, labelled: Annotated[], guesses: string[][]): Map<string, number[]> {
  const facts = new Facts();
  addGuesses(facts, guesses.slice(0, WEB_WORDS));
  addUse(facts, corpus);
  addLists(facts);
  addPeer(facts, labelled);
  return facts.words;
}
