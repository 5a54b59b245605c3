import { expect, test } from 'vitest';
import { analyze, buildCorpus, loadTokenizer, network } from '../api/portable.ts';
import { networkDot, reportHtml } from './index.ts';
import { placeLabels } from './labels.ts';

const HOSTILE = '<script>"&\\';
const tokenizer = await loadTokenizer();

test("users' text stays text in the report and in DOT", async () => {
  const documents = ['犬と猫', '犬と猫', '鳥と魚', '鳥と魚'].map((text, index) => ({
    text,
    metadata: { [HOSTILE]: HOSTILE + (index >> 1) },
  }));
  const corpus = await buildCorpus(documents, tokenizer);
  const synonyms = [[HOSTILE, '犬']];
  const html = reportHtml(analyze(corpus, { synonyms }), HOSTILE);
  expect(html).toContain('Keywords by &lt;script&gt;&quot;&amp;');
  expect(html).not.toMatch(/<script|NaN|Infinity|undefined|(?:src|href)="[^#]/);
  expect(networkDot(network(corpus, { synonyms }))).toContain('label="<script>\\"&amp;\\\\"');
});

test.each(['。', '犬', 'the', '犬 犬'])('a report of %j has no broken number', async (text) => {
  expect(reportHtml(analyze(await buildCorpus([text], tokenizer)), 'x')).not.toMatch(/NaN|Infinity|undefined/);
});

test('labels of one spot do not overlap', () => {
  const places = placeLabels(new Array(25).fill({ x: 300, y: 300, radius: 3, label: '犬猫' }), [0, 0, 600, 600]);
  const clashes = places.filter((a, i) =>
    places.some((b, j) => i !== j && Math.abs(a.x - b.x) < 24 && Math.abs(a.y - b.y) < 12),
  );
  expect(clashes).toEqual([]);
});
