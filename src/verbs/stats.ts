import { InputError } from '../base/errors.ts';
import { choice, resolveOptions, type ValuesOf } from '../base/options.ts';
import type { Result } from '../base/result.ts';
import { textOf } from '../corpus/batch.ts';
import type { Corpus } from '../corpus/corpus.ts';
import { ipadicTagOf } from '../tokenize/profiles.ts';
import { is } from '../tokenize/tags.ts';
import { CLASS_OF_PATTERN, FINAL_KANA, type VerbClass } from './grammar.ts';
import { isHiragana, spellingOf } from './kana.ts';
import { patternOfConjugation } from './lexicon.ts';
import { say } from './messages.ts';
import { RULES_OF_THUMB, ruleFor } from './rules.ts';
import type { Verbs } from './verbs.ts';

export const VERB_STATS_OPTIONS = { unit: choice(say('countByHelp'), ['verbs', 'uses']) };

type CountedVerb = { verb: string; reading: string; class: VerbClass; count: number };

export type VerbStats = Result<
  { rule: string; verbs: number; share: number; accuracy: number },
  {
    verbs: number;
    uses: number;
    accuracy: number;
    endings: { ending: string; verbs: number; share: number }[];
    exceptions: (CountedVerb & { rule: string })[];
  }
>;

const LONGEST_LISTED = 30;

/** The lines, if most of them are a verb and nothing else. The tokenizer would cut a compound or rōmaji apart. */
function verbsOfList(verbs: Verbs, corpus: Corpus): CountedVerb[] | undefined {
  const starts = corpus.paragraphStarts;
  if (corpus.tokens.length > 6 * starts.length) return undefined;
  const listed: CountedVerb[] = [];
  for (let line = 0; line + 1 < starts.length; line++) {
    const text = textOf(corpus, starts[line], starts[line + 1]);
    const spelling = text.length > LONGEST_LISTED || /[。、]/.test(text) ? '' : spellingOf(text);
    const [found] = verbs.finder.identify(spelling);
    if (found)
      listed.push({
        verb: isHiragana(spelling) ? found.reading : spelling,
        reading: found.reading,
        class: CLASS_OF_PATTERN[found.pattern],
        count: 1,
      });
  }
  return listed.length > (starts.length - 1) / 2 ? listed : undefined;
}

function verbsOfText({ finder }: Verbs, { types, typeCounts }: Corpus): CountedVerb[] {
  return types.flatMap(({ lemma, pos, conjugation }, type) => {
    if (!is({ pos }, 'verb') || is({ pos }, 'verbSuffix')) return [];
    // The lexicon knows IPADIC's names for conjugations. With another dictionary, it goes by the verb itself.
    const pattern = ipadicTagOf(pos) === pos ? patternOfConjugation(conjugation) : finder.known(lemma)[0]?.pattern;
    if (!pattern) return [];
    const verbClass = CLASS_OF_PATTERN[pattern];
    // Two kana in a rare class, such as a godan する, are far more often the tokenizer's mistake than the author's word.
    if (lemma.length < 3 && isHiragana(lemma) && CLASS_OF_PATTERN[finder.identify(lemma)[0]?.pattern] !== verbClass)
      return [];
    const known = finder.lexicon.spelled(lemma).find((verb) => CLASS_OF_PATTERN[verb.pattern] === verbClass);
    return known ? [{ verb: lemma, reading: known.reading, class: verbClass, count: typeCounts[type] }] : [];
  });
}

/** How the rules of thumb fare on the verbs of a text or a word list. */
export function verbStats(
  verbs: Verbs,
  corpus: Corpus,
  given: Partial<ValuesOf<typeof VERB_STATS_OPTIONS>> = {},
): VerbStats {
  const options = resolveOptions(VERB_STATS_OPTIONS, given);
  const distinct = new Map<string, CountedVerb & { rule: string }>();
  for (const one of verbsOfList(verbs, corpus) ?? verbsOfText(verbs, corpus)) {
    const key = `${one.verb} ${one.class}`;
    distinct.set(key, {
      ...one,
      count: one.count + (distinct.get(key)?.count ?? 0),
      rule: ruleFor(one.verb, one.reading).name,
    });
  }
  if (distinct.size === 0) throw new InputError(say('noVerbs'));
  const all = [...distinct.values()];
  const weigh = (some: CountedVerb[]): number =>
    some.reduce((total, { count }) => total + (options.unit === 'uses' ? count : 1), 0);
  const exceptions = all
    .filter((one) => RULES_OF_THUMB.find(({ name }) => name === one.rule)?.pattern !== one.class)
    .sort((a, b) => b.count - a.count || (a.verb < b.verb ? -1 : 1));
  const total = weigh(all);
  const rows = RULES_OF_THUMB.map(({ name }) => {
    const [taken, wrong] = [all, exceptions].map((some) => weigh(some.filter(({ rule }) => rule === name)));
    return { rule: name, verbs: taken, share: taken / total, accuracy: 1 - wrong / (taken || 1) };
  });
  const endings = [...FINAL_KANA]
    .map((ending) => ({ ending, verbs: weigh(all.filter(({ verb }) => verb.endsWith(ending))) }))
    .map((row) => ({ ...row, share: row.verbs / total }))
    .sort((a, b) => b.verbs - a.verbs);
  const uses = all.reduce((sum, { count }) => sum + count, 0);
  return {
    rows,
    summary: { verbs: all.length, uses, accuracy: 1 - weigh(exceptions) / total, endings, exceptions },
    options,
  };
}
