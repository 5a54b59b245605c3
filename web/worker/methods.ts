import { explainText } from './classifying.ts';
import { readDocument } from './documents.ts';
import { keepFiles, keptFiles } from './kept-files.ts';

export { reporter } from './files.ts';

import { overview, report } from './overview.ts';
import { previewFiles } from './preview.ts';
import { csvOf, rowsOf, run } from './results.ts';
import { parseText } from './sentences.ts';
import { closeCorpus, currentSource, openFiles } from './session.ts';
import { closeLog, currentLog, openLog } from './studying.ts';
import { accept, eraseLessons, exportLessons, learn, suggest, trainPredictor } from './typing.ts';

export const methods = {
  ...{
    previewFiles,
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
    keepFiles,
    keptFiles,
  },
  ...{ suggest, accept, learn, trainPredictor, eraseLessons, exportLessons, openLog, currentLog, closeLog },
};
