// A survey from spreadsheet to findings: what marks each hotel, and what unhappy guests write about. It writes a report.
import { writeFileSync } from 'node:fs';
import { analyze, keywords, kwic, readCorpus, selectDocuments } from 'kotolab';
import { reportHtml } from 'kotolab/charts';

const corpus = await readCorpus(process.argv[2] ?? 'assets/sample.csv', { text: 'comment', words: ['チェックイン'] });
const synonyms = [['温泉', '露天風呂', '大浴場']];
console.table(keywords(corpus, { by: 'hotel', synonyms, top: 9 }).rows, ['group', 'word', 'count']);

const [unhappy, happy] = [
  ['1', '2'],
  ['4', '5'],
].map((rating) => selectDocuments(corpus, { rating }));
const complaints = keywords(unhappy, { against: happy, pos: '名詞' }).rows.filter(({ group }) => group === 'target');
for (const { word } of complaints.slice(0, 3)) {
  const [{ left, match, right }] = kwic(unhappy, { pattern: word }).rows;
  console.log(`${left}【${match}】${right}`);
}

writeFileSync('survey.html', reportHtml(analyze(corpus, { by: 'hotel', synonyms }), 'What guests say'));
