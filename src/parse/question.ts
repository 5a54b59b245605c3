import { defineQuestion } from '../base/question.ts';
import type { InputFile } from '../formats/bytes.ts';
import { readText } from '../formats/text.ts';
import { readAnnotated, scoreParses, textOfAnnotated } from './annotated.ts';
import type { Parser } from './parser.ts';

export const scoringQuestion = defineQuestion({
  options: {},
  async answer([parser, files]: [Parser, InputFile[]]) {
    const rows = [];
    for (const file of files) {
      const gold = readAnnotated({ name: file.name, text: await readText(file) });
      const parsed = gold.map((sentence) => parser.parseSentence(textOfAnnotated(sentence)).chunks);
      rows.push({ file: file.name, sentences: gold.length, ...scoreParses(gold, parsed) });
    }
    return { columns: ['file', 'sentences', 'chunkF1', 'dependencyF1'], rows, summary: {}, options: {} };
  },
});
