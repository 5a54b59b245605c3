export { type Bar, barChart } from './bars.ts';
export { coverageChart, zipfChart } from './curves.ts';
export { confusionChart, lossChart, tuningChart } from './learning.ts';
export { networkChart, networkDot } from './network.ts';
export { reportHtml } from './report.ts';
export { collocatesChart, correspondChart, countChart, keywordsChart, sketchChart } from './stats.ts';
export { treeChart } from './tree.ts';
export { assignChart, dendrogramChart, mapChart, sweepChart } from './vectors.ts';
