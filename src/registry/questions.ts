// Every analysis that needs a model, a table, markup or a review log, by its command.
import type { FitResult } from '../fit/fit.ts';
import type { QuestionEntry } from './entry.ts';
import { say } from './messages.ts';

const SCORE_BARS: QuestionEntry['chart'] = {
  draw: (charts, { rows }, width) =>
    charts.barChart(
      say('cosine'),
      rows.slice(0, 30).map(({ word, score }) => ({ label: word, value: score })),
      { width },
    ),
};

const WEIGHT_BARS: QuestionEntry['chart'] = {
  draw(charts, result, width) {
    const rows: { label: string; feature: string; weight: number }[] = result.rows.slice(0, 200);
    const bars = rows.map(({ label, feature, weight }, index) => ({
      label: feature,
      value: weight,
      heading: label === rows[index - 1]?.label ? undefined : label,
    }));
    return charts.barChart(say('logOdds'), bars, { width });
  },
};

export const QUESTIONS: Record<string, QuestionEntry> = {
  wiki: {
    load: async () => (await import('../formats/wiki/question.ts')).wikiQuestion,
    needs: ['files'],
    input: ['[INPUT...]', say('wikiInputHelp')],
    summary: say('wikiCommand'),
    view: ['Open', 'Wikipedia articles', 'The categories, sections, media, infobox or text of each article.'],
  },
  'stop-words': {
    load: async () => (await import('../corpus/stop-words.ts')).stopWordsQuestion,
    needs: [],
    summary: say('stopWordsCommand'),
    view: ['Open', 'Built-in stop list', 'Words that are left out of word lists unless you say otherwise.'],
    isShort: true,
  },
  'parser eval': {
    load: async () => (await import('../parse/question.ts')).scoringQuestion,
    needs: ['parser', 'files'],
    input: ['<FILE...>', say('annotatedHelp')],
    summary: say('parserEvalCommand'),
    viewName: 'parser-scores',
    view: [
      'Sentence',
      'Score the parser',
      'How many chunks and dependencies it gets right in sentences with known trees.',
    ],
  },
  'predict eval': {
    load: async () => (await import('../predict/question.ts')).scoringQuestion,
    needs: ['predictor', 'corpus'],
    summary: say('predictEvalCommand'),
    viewName: 'predictor-scores',
    view: ['Write', 'Scores', 'How often they would be right if you typed the open text.'],
  },
  'classify eval': {
    load: async () => (await import('../classify/questions.ts')).scoringQuestion,
    needs: ['classifier', 'heldOut'],
    summary: say('classifyEvalCommand'),
    viewName: 'classify',
    view: [
      'Classify',
      'Classify',
      'Trains on eight tenths of the texts, tunes on one and is scored on the last. Choose a cell to read its texts.',
    ],
    chart: { draw: (charts, result) => charts.confusionChart((result as never as { evaluation: never }).evaluation) },
  },
  'classify explain': {
    load: async () => (await import('../classify/questions.ts')).weightsQuestion,
    needs: ['classifier'],
    summary: say('explainCommand'),
    viewName: 'weights',
    view: ['Classify', 'Telling words', 'The features that speak most for each class, or for the class of one text.'],
    chart: WEIGHT_BARS,
    isShort: true,
  },
  'classify predict': {
    load: async () => (await import('../classify/questions.ts')).labellingQuestion,
    needs: ['classifier', 'texts'],
    summary: say('classifyPredictCommand'),
    view: [
      'Classify',
      'Label new texts',
      'A classifier trained on the open text labels each row or line of other files.',
    ],
  },
  'classify compare': {
    load: async () => (await import('../classify/questions.ts')).comparingQuestion,
    needs: ['settings', 'examples'],
    summary: say('classifyCompareCommand'),
    viewName: 'settings',
    view: ['Classify', 'Compare settings', 'The accuracy of two kinds of features on the same folds.'],
  },
  fit: {
    load: async () => (await import('../fit/question.ts')).fitQuestion,
    needs: ['file'],
    input: ['<TABLE>', say('tableHelp')],
    summary: say('fitCommand'),
    view: ['Classify', 'Fit a table', 'Predicts one column of a table from the others.'],
    chart: {
      draw(charts, result, width) {
        const { curve, rows } = result as object as FitResult;
        const bars = rows.slice(1).map(({ term, weight }) => ({ label: term, value: weight }));
        return curve.length > 0 ? charts.lossChart(curve) : charts.barChart(say('weight'), bars, { width });
      },
    },
    extras: {
      export: { file: 'FILE.ts', help: say('fitExportHelp'), make: (_, { source }: { source(): string }) => source() },
    },
  },
  'vectors similar': {
    load: async () => (await import('../vectors/questions.ts')).similarQuestion,
    needs: ['vectors'],
    summary: say('similarCommand'),
    view: [
      'Meaning',
      'Similar words',
      'Words that keep the same company in this text. A long text gives better answers.',
    ],
    chart: SCORE_BARS,
  },
  'vectors map': {
    load: async () => (await import('../vectors/questions.ts')).mapQuestion,
    needs: ['vectors'],
    summary: say('mapCommand'),
    view: ['Meaning', 'Map of meaning', 'Near words are used alike, whether or not they occur together.'],
    chart: { draw: (charts, result) => charts.mapChart(result), isWide: true },
    extras: {
      dendrogram: {
        file: 'FILE.svg',
        help: say('dendrogramHelp'),
        make: (charts, result) => charts.dendrogramChart(result),
      },
    },
  },
  'vectors analogy': {
    load: async () => (await import('../vectors/questions.ts')).analogyQuestion,
    needs: ['vectors'],
    summary: say('analogyCommand'),
    view: ['Meaning', 'Analogy', 'A is to B as C is to what?'],
    chart: SCORE_BARS,
  },
  'vectors cosines': {
    load: async () => (await import('../vectors/questions.ts')).cosinesQuestion,
    needs: ['vectors'],
    summary: say('cosinesCommand'),
    view: ['Meaning', 'Cosines', 'How alike the company of each two words is.'],
  },
  'vectors eval': {
    load: async () => (await import('../vectors/questions.ts')).scoringQuestion,
    needs: ['vectors', 'file'],
    input: ['<PAIRS.tsv>', say('pairsHelp')],
    summary: say('vectorsEvalCommand'),
    viewName: 'vector-scores',
    view: ['Meaning', 'Score the vectors', 'How well they agree with a file of rated pairs or of analogies.'],
  },
  'vectors compare': {
    load: async () => (await import('../vectors/questions.ts')).comparingQuestion,
    needs: ['files'],
    input: ['<MODEL...>', say('twoModelsHelp')],
    summary: say('vectorsCompareCommand'),
    view: ['Meaning', 'Compare two models', 'Whether two saved models arrange some words alike.'],
  },
  'verb class': {
    load: async () => (await import('../verbs/questions.ts')).classQuestion,
    needs: ['verbs'],
    input: ['[VERB...]', say('verbsHelp')],
    summary: say('verbClassCommand'),
    viewName: 'verb',
    view: ['Study', 'Verbs', "A verb's class, the reason for it, and its forms."],
  },
  'verb conjugate': {
    load: async () => (await import('../verbs/questions.ts')).formsQuestion,
    needs: [],
    summary: say('conjugateCommand'),
    viewName: 'forms',
    view: ['Study', 'Forms of a verb', 'Every form of a verb, by its name.', { verb: '書く' }],
  },
  'verb deconjugate': {
    load: async () => (await import('../verbs/questions.ts')).deconjugationQuestion,
    needs: ['verbs'],
    input: ['[TEXT...]', say('formsHelp')],
    summary: say('deconjugateCommand'),
    view: [
      'Study',
      'Back to the verb',
      'The verb behind a form, and the steps that lead to it.',
      { verb: '食べさせられた' },
    ],
  },
  'verb stats': {
    load: async () => (await import('../verbs/questions.ts')).rulesQuestion,
    needs: ['corpus'],
    summary: say('verbStatsCommand'),
    viewName: 'rules',
    view: [
      'Study',
      'Rules of thumb',
      'How the rules for verb classes fare on the open text, and the exceptions to memorise.',
      { show: 'exceptions' },
    ],
    chart: { draw: (charts, result) => charts.rulesChart((result as never as { stats: never }).stats), isWide: true },
  },
  'recall curve': {
    load: async () => (await import('../recall/questions.ts')).curveQuestion,
    needs: ['log'],
    summary: say('curveCommand'),
    view: ['Study', 'Forgetting curves', 'Your own curves, beside what really happened.'],
    chart: { draw: (charts, result) => charts.forgettingChart(result), isWide: true },
  },
  'recall due': {
    load: async () => (await import('../recall/questions.ts')).dueQuestion,
    needs: ['log'],
    summary: say('dueCommand'),
    view: ['Study', 'What is due', 'The cards to review, the weakest first.'],
    whyEmpty: say('nothingDue'),
  },
  'recall eval': {
    load: async () => (await import('../recall/questions.ts')).calibrationQuestion,
    needs: ['log'],
    summary: say('recallEvalCommand'),
    viewName: 'calibration',
    view: ['Study', 'Calibration', 'How well the model predicts the last fifth of your history.'],
    chart: { draw: (charts, result) => charts.calibrationChart(result), isWide: true },
  },
};
