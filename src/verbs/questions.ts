import { choice, type Options, text, type ValuesOf } from '../base/options.ts';
import { defineQuestion, type Question, withColumns } from '../base/question.ts';
import type { Row } from '../base/result.ts';
import type { Corpus } from '../corpus/corpus.ts';
import { say } from './messages.ts';
import { VERB_STATS_OPTIONS, verbStats } from './stats.ts';
import { CLASS_OPTIONS, CONJUGATE_OPTIONS, DECONJUGATE_OPTIONS, loadVerbs, type Verbs } from './verbs.ts';

type Typed = AsyncIterable<string[]> | string[][];

/** A question about each of some words, answered as they come. */
function aboutEach<Declared extends Options>(
  declared: Declared,
  columns: string[],
  rowsOf: (verbs: Verbs, word: string, options: Partial<ValuesOf<Declared>>) => Row[],
): Question<[Typed], Declared> {
  return {
    options: declared,
    async answer([typed], options) {
      const verbs = await loadVerbs();
      async function* blocks(): AsyncGenerator<Row[]> {
        for await (const words of typed)
          yield words.flatMap((word) => (word.trim() === '' ? [] : rowsOf(verbs, word.trim(), options)));
      }
      return { columns, rows: [], blocks: blocks(), summary: {}, options };
    },
  };
}

export const classQuestion = aboutEach(
  CLASS_OPTIONS,
  ['input', 'verb', 'reading', 'class', 'reason'],
  (verbs, word, options) => verbs.classify(word, options),
);

export const deconjugationQuestion = aboutEach(
  DECONJUGATE_OPTIONS,
  ['input', 'verb', 'class', 'steps', 'guess'],
  (verbs, word, options) => verbs.deconjugate(word, options),
);

export const formsQuestion = defineQuestion({
  options: { verb: text(say('verbHelp'), 'VERB'), ...CONJUGATE_OPTIONS },
  arguments: ['verb'],
  async answer(_: [], { verb = '', ...options }, { onNote }) {
    const forms = (await loadVerbs()).conjugate(verb, options);
    const { summary } = forms;
    if (summary.others.length > 0) onNote(say('takenAs', { verb: summary.verb, others: summary.others.join(', ') }));
    return withColumns(['form', 'text', 'reading'], forms);
  },
});

export const rulesQuestion = defineQuestion({
  options: {
    ...VERB_STATS_OPTIONS,
    show: { ...choice(say('showHelp'), ['rules', 'endings', 'exceptions']), default: undefined as string | undefined },
  },
  async answer([corpus]: [Corpus], { show, ...options }) {
    const stats = verbStats(await loadVerbs(), corpus, options);
    const tables: Record<string, { columns: string[]; rows: object[] }> = {
      rules: { columns: ['rule', 'verbs', 'share', 'accuracy'], rows: stats.rows },
      endings: { columns: ['ending', 'verbs', 'share'], rows: stats.summary.endings },
      exceptions: { columns: ['verb', 'reading', 'class', 'count', 'rule'], rows: stats.summary.exceptions },
    };
    return { ...stats, stats, ...tables[show ?? 'rules'], others: show ? [] : [tables.endings, tables.exceptions] };
  },
});
