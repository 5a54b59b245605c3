import { InputError } from '../base/errors.ts';
import { defineQuestion } from '../base/question.ts';
import type { InputFile } from '../formats/bytes.ts';
import { openAlone } from '../formats/contents.ts';
import { TABLE_READING } from '../formats/reading-options.ts';
import { exportModel } from './export.ts';
import { FIT_OPTIONS, fitSheet } from './fit.ts';
import { say } from './messages.ts';

export const fitQuestion = defineQuestion({
  options: { ...FIT_OPTIONS, ...TABLE_READING },
  async answer([file]: [InputFile], { sheet, header, encoding, ...options }, { onNote }) {
    const columns = [options.target ?? '1', ...(options.inputs ?? [])];
    const content = await openAlone(file, { encoding, sheet, header, columns, onNote });
    if (content.kind !== 'sheet') throw new InputError(say('notTable', { path: file.name }));
    const fitted = fitSheet(content.sheet, options);
    return { ...fitted, columns: Object.keys(fitted.rows[0]), source: () => exportModel(fitted.model) };
  },
});
