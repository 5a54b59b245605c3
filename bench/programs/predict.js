// predict.js load|suggest MODEL TEXT.gz: prints the seconds to load, or the 99th percentile of the seconds for a suggestion.
import { readFileSync } from 'node:fs';
import { gunzipSync } from 'node:zlib';
import { loadPredictor } from '../../dist/js/predict.js';

const [what, model, text] = process.argv.slice(2);
const started = performance.now();
const predictor = await loadPredictor({ model });
const times = [performance.now() - started];
if (what === 'suggest') {
  times.length = 0;
  for (const paragraph of gunzipSync(readFileSync(text)).toString().split('\n')) {
    // Every 41st key, wherever it falls in a word, with the whole paragraph before it.
    for (let end = 7; end < paragraph.length; end += 41) {
      const before = performance.now();
      predictor.next(paragraph.slice(0, end));
      times.push(performance.now() - before);
    }
  }
}
console.log(times.sort((a, b) => a - b)[Math.floor(0.99 * times.length)] / 1000);
