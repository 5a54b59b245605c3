import { InputError, UsageError } from '../base/errors.ts';
import { flag, names, resolveOptions, type ValuesOf } from '../base/options.ts';
import type { Result } from '../base/result.ts';
import { assetLoader } from '../formats/assets.ts';
import { loadTokenizer } from '../formats/load.ts';
import { normalise, toHiragana } from '../tokenize/characters.ts';
import { IPADIC } from '../tokenize/recipe.ts';
import { derivationsOf, joinsVerbs } from './deconjugate.ts';
import { reasonFor } from './explain.ts';
import { type AdjectiveClass, applySteps, CLASS_OF_PATTERN, RULES, type VerbClass } from './grammar.ts';
import { type Candidate, VerbFinder } from './identify.ts';
import { isHiragana, spellingOf } from './kana.ts';
import { Lexicon } from './lexicon.ts';
import { say } from './messages.ts';
import { endsLikeVerb, ruleFor } from './rules.ts';

export type ClassRow = { input: string; verb: string; reading: string; class: VerbClass | 'none'; reason: string };
export type FormRow = { form: string; text: string; reading: string };
/** `verb` may be an adjective. `guess` marks a verb that no dictionary has. */
export type DeconjugationRow = {
  input: string;
  verb: string;
  class: VerbClass | AdjectiveClass | 'none';
  steps: string;
  guess: boolean;
};

export const CLASS_OPTIONS = { rulesOnly: flag(say('rulesOnlyHelp')) };
export const CONJUGATE_OPTIONS = {
  steps: names(say('stepsHelp')),
};
export const DECONJUGATE_OPTIONS = { all: flag(say('guessesHelp')) };

const MAX_CHARACTERS = 100;
const ADJECTIVE_SCORE = 1;
const TENSES = ['', 'negative', 'past', 'negative past'];
const POLITE = [...TENSES, ...TENSES.map((tense) => `polite ${tense}`)];
const MOODS =
  'te,negative te,negative-te,volitional,polite volitional,imperative,prohibitive,te request,negative-te request,conditional,negative conditional,tara,negative tara,tari,stem,nagara,nasai,literary-negative,negative obligation';
const VOICES = ['te progressive', 'potential', 'passive', 'causative', 'causative passive'];

/** The forms that a textbook teaches, each as its steps. */
const FORMS = [
  ...POLITE,
  ...MOODS.split(','),
  ...VOICES.flatMap((voice) => [...POLITE, 'te'].map((rest) => `${voice} ${rest}`)),
  ...['', ...VOICES.slice(2)].flatMap((voice) =>
    [...TENSES, 'polite', 'negative polite'].map((rest) => `${voice} desire ${rest}`),
  ),
].map((form) => form.split(' ').filter(Boolean));

/** Verbs that already mean "can", or a state, have forms that nobody uses. */
const UNUSED_FORMS = /^(?:[分判解]か?る|出来る|見える|聞こ?える|要る) potential|^(?:居る|要る) te progressive/;

/** The class and the forms of Japanese verbs, given in kanji, kana or rōmaji. */
export class Verbs {
  readonly finder: VerbFinder;

  constructor(finder: VerbFinder) {
    this.finder = finder;
  }

  /** Every verb that the word can be, likeliest first. A word that is no verb gives one row of class `none`. */
  classify(input: string, options: Partial<ValuesOf<typeof CLASS_OPTIONS>> = {}): ClassRow[] {
    const { rulesOnly } = resolveOptions(CLASS_OPTIONS, options);
    const spelling = this.spellingOf(input);
    const rows = this.candidatesOf(spelling).map(({ candidate, steps }): ClassRow => {
      const { spelling: verb, reading, pattern } = candidate;
      const asForm = steps.length > 0 ? say('formOf', { steps: steps.join(' '), verb }) : '';
      return { input, verb, reading, class: CLASS_OF_PATTERN[pattern], reason: asForm + reasonFor(candidate) };
    });
    if (rows.length === 0) {
      const [found] = derivationsOf(this.finder, spelling).adjectives;
      const why = found
        ? say('isAdjective', {
            form: found.steps.length > 0 ? say('adjectiveForm', { steps: found.steps.join(' ') }) : '',
            kind: found.kind,
            adjective: found.adjective,
          })
        : endsLikeVerb(spelling)
          ? say('onlyEndsLikeVerb')
          : say('verbEndings');
      return [{ input, verb: '', reading: '', class: 'none', reason: say('notVerb', { why }) }];
    }
    if (!rulesOnly) return rows;
    // The rules need to know how a kanji sounds, but must not learn a kana word's kanji.
    const { reading } = rows[0];
    const verb = isHiragana(spelling) ? reading : rows[0].verb;
    const rule = ruleFor(verb, reading);
    return [{ input, verb, reading, class: CLASS_OF_PATTERN[rule.pattern], reason: say(rule.reason) }];
  }

  /** The forms of the likeliest verb. The summary names the others that are spelled alike. */
  conjugate(
    input: string,
    given: Partial<ValuesOf<typeof CONJUGATE_OPTIONS>> = {},
  ): Result<FormRow, { verb: string; class: VerbClass; others: string[] }> {
    const options = resolveOptions(CONJUGATE_OPTIONS, given);
    const spelling = this.spellingOf(input);
    const found = this.candidatesOf(spelling);
    const candidates = found
      .filter(({ steps }) => steps.length > 0 === found[0].steps.length > 0)
      .map(({ candidate }) => candidate);
    if (candidates.length === 0) throw new InputError(`${input}: ${this.classify(input)[0].reason}`);
    const [{ spelling: usual, reading, pattern }] = candidates;
    const verb = !/[a-z]/i.test(normalise(input)) && isHiragana(spelling) && reading ? toHiragana(reading) : usual;
    const rows = (
      options.steps.length > 0
        ? [options.steps]
        : FORMS.filter((steps) => !UNUSED_FORMS.test(`${usual} ${steps.join(' ')}`))
    ).flatMap((steps): FormRow[] => {
      const text = applySteps(verb, pattern, steps);
      return text === undefined
        ? []
        : [
            {
              form: steps.join(' ') || 'dictionary',
              text,
              reading: (reading && applySteps(reading, pattern, steps)) ?? '',
            },
          ];
    });
    if (rows.length === 0) {
      throw new UsageError(
        say('badSteps', {
          verb,
          steps: options.steps.join(', '),
          known: [...new Set(RULES.map(({ step }) => step))].join(', '),
        }),
      );
    }
    const others = candidates
      .filter((other) => other.pattern !== pattern)
      .map((other) => `${other.spelling} (${other.reading}, ${CLASS_OF_PATTERN[other.pattern]})`);
    return { rows, summary: { verb: usual, class: CLASS_OF_PATTERN[pattern], others }, options };
  }

  /** The verbs that a form can come from, likeliest first, with the steps from each. */
  deconjugate(input: string, options: Partial<ValuesOf<typeof DECONJUGATE_OPTIONS>> = {}): DeconjugationRow[] {
    const { all } = resolveOptions(DECONJUGATE_OPTIONS, options);
    const { verbs, adjectives } = derivationsOf(this.finder, this.spellingOf(input), all);
    const rowOf = (
      verb: string,
      wordClass: DeconjugationRow['class'],
      steps: string[],
      guess = false,
    ): DeconjugationRow => ({
      input,
      verb,
      class: wordClass,
      steps: steps.join(' ') || (verb && 'dictionary'),
      guess,
    });
    const rows = verbs.map(({ verb, candidate, steps, isGuess }) =>
      rowOf(verb, CLASS_OF_PATTERN[candidate.pattern], steps, isGuess),
    );
    // An adjective has no count to rank it by. It follows the verbs that are well known.
    const firstRare = verbs.findIndex(({ score, isGuess }) => isGuess || score < ADJECTIVE_SCORE);
    rows.splice(
      firstRare < 0 ? rows.length : firstRare,
      0,
      ...adjectives.map(({ adjective, kind, steps }) => rowOf(adjective, kind, steps)),
    );
    return rows.length > 0 ? rows : [rowOf('', 'none', [])];
  }

  private spellingOf(input: string): string {
    if (typeof input !== 'string') throw new UsageError(say('verbNotString', { type: typeof input }));
    if (input.length > MAX_CHARACTERS)
      throw new InputError(say('verbTooLong', { start: input.slice(0, 20), limit: MAX_CHARACTERS }));
    // ō is おう in 放る and おお in 通る.
    const [usual, other] = [spellingOf(input), spellingOf(input, 'oo')];
    const likelihood = (spelling: string): number => derivationsOf(this.finder, spelling).verbs[0]?.score ?? -Infinity;
    return usual !== other && likelihood(other) > likelihood(usual) ? other : usual;
  }

  /** A learner may well type 食べます for 食べる. Real verbs come first, whether the word is one or is a form of one. */
  private candidatesOf(spelling: string): { candidate: Candidate; steps: string[] }[] {
    const direct = this.finder.identify(spelling).map((candidate) => ({ candidate, steps: [] as string[] }));
    const forms = derivationsOf(this.finder, spelling).verbs.filter(
      ({ steps, verb, isGuess }) => steps.length > 0 && !(isGuess && verb.length < 3 && isHiragana(verb)),
    );
    const isReal = ({ candidate }: (typeof direct)[number]): boolean =>
      candidate.source === 'dictionary' ||
      (candidate.source === 'compound' && (candidate.pattern === 'suru' || joinsVerbs(spelling)));
    // The くる of 走ってくる is not 繰る.
    const real = [
      ...direct.filter((one, index) => isReal(one) && (index === 0 || one.candidate.source === 'dictionary')),
      ...forms.filter(({ isGuess, verb }) => !isGuess || joinsVerbs(verb)),
    ];
    // Of a word that no dictionary has, only some endings say that it is inflected.
    const isInflected =
      direct.length === 0 || /(?:[ぁ-ゖ見出寝居来着得似]ます|[よおこごそとのぼもろ]う|[なた]く|ぬ)$/.test(spelling);
    const found = real.length > 0 ? [...real, ...forms] : isInflected ? [...forms, ...direct] : [...direct, ...forms];
    const seen = new Set<string>();
    return found.filter(
      ({ candidate: { spelling: verb, reading, pattern } }) =>
        seen.size < seen.add(`${verb} ${reading} ${pattern}`).size,
    );
  }
}

const loadLexicon = assetLoader('verbs', (bytes, name) => new Lexicon(bytes, name));

export async function loadVerbs(): Promise<Verbs> {
  return new Verbs(
    new VerbFinder(...(await Promise.all([loadLexicon(), loadTokenizer({ lang: 'ja', dictionary: IPADIC })]))),
  );
}
