// Every analysis of a table, markup, a review log or a vector model, by its command.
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

export const QUESTIONS: Record<string, QuestionEntry> = {
  wiki: {
    load: async () => (await import('../formats/wiki/question.ts')).wikiQuestion,
    needs: 'files',
    inputHelp: say('wikiInputHelp'),
    summary: say('wikiCommand'),
    view: ['Open', 'Wikipedia articles', 'The categories, sections, media, infobox or text of each article.'],
  },
  fit: {
    load: async () => (await import('../fit/question.ts')).fitQuestion,
    needs: 'file',
    inputHelp: say('tableHelp'),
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
    needs: 'vectors',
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
    needs: 'vectors',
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
    needs: 'vectors',
    summary: say('analogyCommand'),
    view: ['Meaning', 'Analogy', 'A is to B as C is to what?'],
    chart: SCORE_BARS,
  },
  'vectors cosines': {
    load: async () => (await import('../vectors/questions.ts')).cosinesQuestion,
    needs: 'vectors',
    summary: say('cosinesCommand'),
    view: ['Meaning', 'Cosines', 'How alike the company of each two words is.'],
  },
  'recall curve': {
    load: async () => (await import('../recall/questions.ts')).curveQuestion,
    needs: 'log',
    summary: say('curveCommand'),
    view: ['Study', 'Forgetting curves', 'Your own curves, beside what really happened.'],
    chart: { draw: (charts, result) => charts.forgettingChart(result), isWide: true },
  },
  'recall due': {
    load: async () => (await import('../recall/questions.ts')).dueQuestion,
    needs: 'log',
    summary: say('dueCommand'),
    view: ['Study', 'What is due', 'The cards to review, the weakest first.'],
    whyEmpty: say('nothingDue'),
  },
  'recall eval': {
    load: async () => (await import('../recall/questions.ts')).calibrationQuestion,
    needs: 'log',
    summary: say('recallEvalCommand'),
    viewName: 'calibration',
    view: ['Study', 'Calibration', 'How well the model predicts the last fifth of your history.'],
    chart: { draw: (charts, result) => charts.calibrationChart(result), isWide: true },
  },
};
