// The seconds that a kind's library takes to load and to read a file, with nothing done to what it gives.
import { readFileSync } from 'node:fs';

const [kind, path] = process.argv.slice(2);
const bytes = readFileSync(path);
const started = performance.now();

async function parseMarkup(text, xmlMode) {
  new (await import('htmlparser2')).Parser({ onopentag() {}, ontext() {} }, { xmlMode }).end(text);
}

async function unzip(each) {
  const { TextWriter, Uint8ArrayReader, ZipReader } = await import('@zip.js/zip.js');
  const reader = new ZipReader(new Uint8ArrayReader(new Uint8Array(bytes)), {
    checkSignature: true,
    useWebWorkers: false,
  });
  for (const entry of await reader.getEntries())
    if (!entry.directory) await each(await entry.getData(new TextWriter()));
}

const office = () => unzip((text) => parseMarkup(text, true));
const LIBRARIES = {
  docx: office,
  xlsx: office,
  epub: office,
  zip: () => unzip(() => {}),
  html: () => parseMarkup(String(bytes)),
  md: async () => parseMarkup((await import('marked')).marked(String(bytes))),
  ass: async () => (await import('ass-compiler')).parse(String(bytes)),
  csv: async () => (await import('papaparse')).default.parse(String(bytes)),
  async jsonl() {
    const { parse } = await import('lossless-json');
    for (const line of String(bytes).trim().split('\n')) parse(line);
  },
  async pdf() {
    const pdf = await (await import('unpdf')).getDocumentProxy(new Uint8Array(bytes));
    for (let page = 1; page <= pdf.numPages; page++) await (await pdf.getPage(page)).getTextContent();
  },
};
await LIBRARIES[kind]?.();
console.log((performance.now() - started) / 1000);
