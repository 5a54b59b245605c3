import * as kotolab from 'kotolab';
import * as charts from 'kotolab/charts';
import * as classify from 'kotolab/classify';
import * as kuromoji from 'kotolab/kuromoji';
import * as wiki from 'kotolab/wiki';

window.api = { ...kotolab, charts, classify, kuromoji, wiki };
window.inWorker = (text) =>
  new Promise((resolve, reject) => {
    const worker = new Worker(new URL('./worker.js', import.meta.url), { type: 'module' });
    worker.onmessage = ({ data }) => resolve(data);
    worker.onerror = reject;
    worker.postMessage(text);
  });
