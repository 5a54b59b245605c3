// npx tsx --conditions=kotolab-source scripts/train-predictors.ts DATA_FOLDER: makes the two shipped language models.
import { buildCorpus } from '../src/corpus/corpus.ts';
import { loadTokenizer } from '../src/formats/load.ts';
import { writeWhole } from '../src/node/write.ts';
import { modelParts } from '../src/predict/model.ts';
import { trainLanguageModel } from '../src/predict/train.ts';
import { japaneseTexts, read, times } from './texts.ts';

const TEXTS = {
  english: [read('english/en.train.txt.gz'), ...times(3, read('english/dialog.train.txt.gz'))],
  japanese: japaneseTexts(),
};
for (const [name, texts] of Object.entries(TEXTS)) {
  const model = trainLanguageModel(await buildCorpus(texts, await loadTokenizer({ dictionary: 'ipadic' })), {
    size: 4,
    maxWords: 36000,
  });
  await writeWhole(`assets/models/${name}.bin`, modelParts(model));
}
