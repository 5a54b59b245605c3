export { type Bar, barChart } from './bars.ts';
export { coverageChart, zipfChart } from './curves.ts';
export { networkChart, networkDot } from './network.ts';
export { reportHtml } from './report.ts';
export { collocatesChart, correspondChart, countChart, keywordsChart, sketchChart } from './stats.ts';
export { treeChart } from './tree.ts';
