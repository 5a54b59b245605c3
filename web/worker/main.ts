import { STORAGE_FULL } from '../storage.ts';
import { explainText } from './classifying.ts';
import { readDocument } from './documents.ts';
import { reporter } from './files.ts';
import { overview, report } from './overview.ts';
import { previewFile } from './preview.ts';
import { csvOf, rowsOf, run } from './results.ts';
import { parseText } from './sentences.ts';
import { closeCorpus, currentSource, openFiles } from './session.ts';
import { closeLog, currentLog, openLog } from './studying.ts';
import { accept, eraseLessons, exportLessons, learn, suggest, trainPredictor } from './typing.ts';

const methods = {
  ...{
    previewFile,
    openFiles,
    currentSource,
    closeCorpus,
    overview,
    report,
    run,
    rowsOf,
    csvOf,
    readDocument,
    parseText,
    explainText,
  },
  ...{ suggest, accept, learn, trainPredictor, eraseLessons, exportLessons, openLog, currentLog, closeLog },
};

export type Methods = typeof methods;
export type Call = { id: number; method: keyof Methods; parameters: unknown[] };
export type Reply = { id: number } & ({ value: unknown } | { error: string } | { share: number });

const reply = (message: Reply): void => self.postMessage(message);

async function answer({ id, method, parameters }: Call): Promise<void> {
  reporter.report = (share) => reply({ id, share });
  try {
    reply({ id, value: await (methods[method] as (...given: unknown[]) => unknown)(...parameters) });
  } catch (error) {
    const { name, message } = error as Error;
    reply({ id, error: name === 'QuotaExceededError' ? STORAGE_FULL : message || String(error) });
  }
}

// One call at a time, so that none sees another's work half done.
let last = Promise.resolve();
self.onmessage = ({ data }: MessageEvent<Call>): void => {
  last = last.then(() => answer(data));
};
