// Makes the table of English inflections from WordNet's words and a list of common words with their usual tags.
import { createRequire } from 'node:module';

type WordClass = 'noun' | 'verb' | 'adjective';

const load = <Data>(name: string): Data => createRequire(import.meta.url)(`wink-lexicon/src/${name}.js`);
const wordnet = load<Record<string, number>>('wn-words');
const senses = load<number[][]>('wn-word-senses');
const tags = load<Record<string, string[]>>('lexicon');
const irregular = {
  verb: load('wn-verb-exceptions'),
  noun: load('wn-noun-exceptions'),
  adjective: load('wn-adjective-exceptions'),
} as Record<WordClass, Record<string, string>>;

/** The ranges of WordNet's lexicographer files. */
const FILES: Record<WordClass, [number, number]> = { adjective: [0, 1], noun: [3, 28], verb: [29, 43] };
const CLASS_OF_TAG: Record<string, WordClass> = {
  NNS: 'noun',
  VBD: 'verb',
  VBN: 'verb',
  VBG: 'verb',
  VBZ: 'verb',
  JJR: 'adjective',
  JJS: 'adjective',
};

/** They look inflected, but are common words in their own right. */
const OWN_WORDS =
  `left rose lay bore bound wound thought people data media clothes thanks means news series species goods
  better best worse worst more most less least further farther later latter elder eldest earnest owner stranger customer
  married tired politics economics physics mathematics ethics sometimes always perhaps besides afterwards`.split(/\s+/);
/** Younger than WordNet. Each is taken for a noun and a verb. */
const NEW_WORDS =
  'app blog download email emoji hashtag login podcast screenshot selfie smartphone text tweet upload username webinar website workflow'.split(
    ' ',
  );
const FIXED = {
  am: 'be',
  are: 'be',
  is: 'be',
  was: 'be',
  were: 'be',
  been: 'be',
  being: 'be',
  has: 'have',
  does: 'do',
  goes: 'go',
  men: 'man',
  women: 'woman',
  dying: 'die',
  lying: 'lie',
  tying: 'tie',
  ran: 'run',
  saw: 'see',
  fell: 'fall',
  felt: 'feel',
};

function isOfClass(word: string, wordClass: WordClass): boolean {
  if (NEW_WORDS.includes(word)) return wordClass !== 'adjective';
  const [low, high] = FILES[wordClass];
  return word in wordnet && senses[wordnet[word]].some((file) => file >= low && file <= high);
}

function regularForms(word: string, wordClass: WordClass, doubles: boolean): string[] {
  const stem = /[^aeiou]y$/.test(word) ? `${word.slice(0, -1)}i` : word.replace(/e$/, '');
  const plural = /(?:s|x|z|ch|sh|[^aeiou]y)$/.test(word)
    ? [`${stem}es`]
    : [`${word}s`, ...(word.endsWith('o') ? [`${word}es`] : [])];
  if (wordClass === 'noun') return word.endsWith('man') ? [...plural, `${word.slice(0, -2)}en`] : plural;
  if (wordClass === 'adjective') return doubles ? [] : [`${stem}er`, `${stem}est`];
  return doubles ? plural : [...plural, `${stem}ed`, `${word.replace(/(?<![eoy])e$/, '')}ing`];
}

type Candidate = { lemma: string; wordClass: WordClass; merit: number };

/** For each form, the words that it could be an inflection of. */
function findCandidates(): Map<string, Candidate[]> {
  const candidates = new Map<string, Candidate[]>();
  const propose = (form: string, lemma: string, wordClass: WordClass, merit: number): void => {
    if (/^[a-z]{3,}$/.test(form) && /^[a-z]{2,}$/.test(lemma) && form !== lemma) {
      candidates.set(form, [
        ...(candidates.get(form) ?? []),
        { lemma, wordClass, merit: merit + (lemma in tags ? 4 : 0) + lemma.length / 100 },
      ]);
    }
  };
  for (const wordClass of ['noun', 'verb', 'adjective'] as const) {
    for (const [form, lemma] of Object.entries(irregular[wordClass])) propose(form, lemma, wordClass, 1);
    for (const word of [...Object.keys(wordnet), ...NEW_WORDS]) {
      if (!isOfClass(word, wordClass) || (word.length < 3 && wordClass !== 'verb')) continue;
      // "hop" makes "hopping", so "hoping" is not its form. One syllable always doubles; a longer word may go either way.
      const doubles = /^[^aeiou]*[aeiou][^aeiouwxy]$/.test(word);
      for (const form of regularForms(word, wordClass, doubles)) propose(form, word, wordClass, 0);
    }
  }
  return candidates;
}

/** Each form's lemma where its class is not known. */
export function plainLemmas(): Map<string, string> {
  const forms = new Map<string, string>();
  for (const [form, options] of findCandidates()) {
    const usualTag = tags[form]?.[0];
    const usualClass = CLASS_OF_TAG[usualTag];
    // A rare form that WordNet lists as a word is left alone, unless it is a plain plural or past tense of a common word.
    const isOwnWord = usualTag
      ? usualClass === undefined
      : form in wordnet &&
        !options.some(
          ({ lemma, wordClass }) => lemma in tags && wordClass !== 'adjective' && /(?:[^s]s|ed|ing)$/.test(form),
        );
    if (isOwnWord || OWN_WORDS.includes(form)) continue;
    const meritOf = ({ merit, wordClass }: Candidate): number => merit + (wordClass === usualClass ? 2 : 0);
    forms.set(form, options.sort((a, b) => meritOf(b) - meritOf(a))[0].lemma);
  }
  return new Map([...forms, ...Object.entries(FIXED)]);
}

const TAG_OF_CLASS = { noun: 'NOUN', verb: 'VERB', adjective: 'ADJ' };

/** The lemma of each form as a noun, a verb and an adjective, by keys such as `left VERB`. */
export function lemmasByClass(): Map<string, string> {
  const [candidates, plain, lemmas] = [findCandidates(), plainLemmas(), new Map<string, string>()];
  for (const form of new Set([...Object.keys(wordnet), ...candidates.keys()])) {
    for (const wordClass of ['noun', 'verb', 'adjective'] as const) {
      const options = (candidates.get(form) ?? []).filter((option) => option.wordClass === wordClass);
      const best = options
        .sort((a, b) => b.merit - a.merit)
        .find(({ lemma }) => !form.endsWith('sses') || lemma.endsWith('ss'))?.lemma;
      // WordNet lists many a plural for one special sense, as it does "colours" for a flag.
      const isPlural = wordClass === 'noun' && !form.endsWith('ics') && tags[form]?.[0] !== 'NN';
      const isListed = OWN_WORDS.includes(form) && wordClass !== 'verb';
      const isOwn =
        /^[a-z]+$/.test(form) && isOfClass(form, wordClass) && (isListed || !best || !(plain.has(form) || isPlural));
      const lemma = isOwn ? form : best;
      if (lemma) lemmas.set(`${form} ${TAG_OF_CLASS[wordClass]}`, lemma);
    }
  }
  for (const [form, lemma] of Object.entries(FIXED))
    for (const tag of /men$/.test(form) ? ['NOUN'] : ['VERB', 'AUX']) lemmas.set(`${form} ${tag}`, lemma);
  return lemmas;
}
