// From labelled headlines to a tuned, scored and explained classifier. Argument: a table of label and text. It writes two charts.
import { writeFileSync } from 'node:fs';
import { evaluateClassifier, expandPaths, readExamples, splitExamples, trainClassifier } from 'kotolab';
import { confusionChart, tuningChart } from 'kotolab/charts';

const [train, valid, test] = splitExamples(await readExamples(expandPaths([process.argv[2]])));
const { classifier, cost, trials } = await trainClassifier(train, { valid });
writeFileSync('tuning.svg', tuningChart(trials, cost));
console.log(test[0].text, classifier.predict(test[0]));

const scores = evaluateClassifier(classifier, test);
console.log(
  'Accuracy on train:',
  evaluateClassifier(classifier, train).summary.accuracy,
  'and on test:',
  scores.summary.accuracy,
);
console.table(scores.rows);
writeFileSync('confusion.svg', confusionChart(scores));
console.table(classifier.topWeights(10));
