import { ByteWriter } from '../base/bytes.ts';
import { choice, integer } from '../base/options.ts';
import type { Row, Table } from '../base/result.ts';
import { countedIn } from '../codes/features.ts';
import { RULES } from '../codes/rules.ts';
import { defineAnalysis } from '../corpus/analysis.ts';
import { UNITS } from '../corpus/batch.ts';
import { columnNames } from '../corpus/columns.ts';
import { asDocuments } from '../corpus/corpus.ts';
import { type CountMatrix, keepFeatures, unitCounts } from '../corpus/matrix.ts';
import { inDocument, keepPlaces } from '../corpus/places.ts';
import { ColumnReader } from '../corpus/select.ts';
import { CONTENT_OPTIONS } from '../corpus/vocabulary.ts';
import { DELIMITED, type Delimited } from '../formats/rows.ts';
import { say } from './messages.ts';

/** A table that writes out every zero has no more cells than this unless it is asked to. */
const USUAL_CELLS = 50_000_000;
const BYTES_AT_ONCE = 1 << 18;

/** A line for each unit: its own cells, and then its count of each feature. */
function* denseLines(
  header: string[],
  cellsOf: (unit: number) => string[],
  matrix: CountMatrix,
  format: Delimited,
): Generator<string | Uint8Array> {
  const { start, separator, lineEnd, cellText } = format;
  const [output, zeros, counts] = [new ByteWriter(), new ByteWriter(), new Uint32Array(matrix.featureCount)];
  zeros.write(`${separator}0`.repeat(matrix.featureCount));
  yield start + header.map(cellText).join(separator) + lineEnd;
  for (let unit = 0; unit < matrix.unitCount; unit++) {
    const features = matrix.features.subarray(matrix.starts[unit], matrix.starts[unit + 1]);
    for (let at = 0; at < features.length; at++) counts[features[at]] = matrix.counts[matrix.starts[unit] + at];
    output.write(cellsOf(unit).map(cellText).join(separator));
    let next = 0;
    for (const feature of features.toSorted()) {
      output.copy(zeros, 0, 2 * (feature - next) + 1);
      output.writeNumber(counts[feature]);
      next = feature + 1;
    }
    output.copy(zeros, 0, 2 * (matrix.featureCount - next));
    output.write(lineEnd);
    if (output.length > BYTES_AT_ONCE) yield output.take();
  }
  yield output.take();
}

/** Matrix Market's coordinate form. */
function* sparseLines({ unitCount, featureCount, starts, features, counts }: CountMatrix): Generator<Uint8Array> {
  const output = new ByteWriter();
  output.write(`%%MatrixMarket matrix coordinate integer general\n${unitCount} ${featureCount} ${features.length}\n`);
  for (let unit = 0; unit < unitCount; unit++) {
    for (let entry = starts[unit]; entry < starts[unit + 1]; entry++) {
      output.writeNumber(unit + 1);
      output.writeByte(0x20);
      output.writeNumber(features[entry] + 1);
      output.writeByte(0x20);
      output.writeNumber(counts[entry]);
      output.writeByte(0x0a);
    }
    if (output.length > BYTES_AT_ONCE) yield output.take();
  }
  yield output.take();
}

/** Names that differ from each other, as R makes them: a second `date` is `date.1`. */
function distinct(names: string[]): string[] {
  const taken = new Set<string>();
  return names.map((name) => {
    let own = name;
    for (let copy = 1; taken.has(own); copy++) own = `${name}.${copy}`;
    taken.add(own);
    return own;
  });
}

/** Documents by words or codes, after the documents' own columns. */
export const matrix = defineAnalysis({
  name: 'matrix',
  options: {
    size: { ...integer(say('matrixSizeHelp'), 0, 0), default: undefined as number | undefined },
    minDocuments: integer(say('matrixMinHelp'), 1, 1),
    rules: RULES,
    context: choice(say('matrixContextHelp'), UNITS),
    ...CONTENT_OPTIONS,
  },
  compute(whole, options): Table<Row, { rows: number; words: number; columns: string[] }> {
    const corpus = asDocuments(whole, options.context);
    const counted = countedIn(corpus, options, 'document');
    const [uses, { documents }] = [unitCounts(counted.matrix), corpus];
    const all = counted
      .ranking()
      .filter((id) => options.minDocuments === 1 || uses[id] >= options.minDocuments)
      .slice(0, options.size || Infinity);
    const shown =
      options.size === undefined && counted.areWords
        ? all.slice(0, Math.max(100, USUAL_CELLS / documents.length))
        : all;
    // The column that held the text is empty.
    const filled = columnNames(corpus)
      .map((name) => ({ name, reader: new ColumnReader(name) }))
      .filter(({ reader }) => documents.some((document) => reader.valueOf(document)));
    const [own, readers] = [filled.map(({ name }) => name), filled.map(({ reader }) => reader)];
    const cellsOf = (unit: number): string[] => {
      const document = documents[unit];
      return [document.name, ...readers.map((reader) => reader.valueOf(document) ?? '')];
    };
    const columns = distinct(['document', ...own, ...shown.map(counted.nameAt)]);
    const [before, dense] = [columns.slice(0, own.length + 1), keepFeatures(counted.matrix, shown)];
    const summary = { rows: documents.length, words: shown.length, columns: before, notes: [...counted.notes] };
    if (shown.length < all.length) summary.notes.push(say('matrixCut', { shown: shown.length, all: all.length }));
    return {
      columns,
      rowCount: documents.length,
      rowAt(unit) {
        const cells = [...cellsOf(unit), ...shown.map(() => 0)];
        for (let entry = dense.starts[unit]; entry < dense.starts[unit + 1]; entry++)
          cells[before.length + dense.features[entry]] = dense.counts[entry];
        return Object.fromEntries(columns.map((column, at) => [column, cells[at]]));
      },
      summary,
      written(format): Record<string, Iterable<string | Uint8Array>> | undefined {
        if (format === 'csv' || format === 'tsv') return { '': denseLines(columns, cellsOf, dense, DELIMITED[format]) };
        if (format !== 'mtx') return undefined;
        // This form has room for every word.
        Object.assign(summary, { words: all.length, notes: counted.notes });
        return {
          '': sparseLines(keepFeatures(counted.matrix, all)),
          '.words.txt': [all.map((id) => `${counted.nameAt(id)}\n`).join('')],
          '.documents.csv': denseLines(before, cellsOf, keepFeatures(dense, []), DELIMITED.csv),
        };
      },
    };
  },
  evidence: {
    keys: () => ['document'],
    places(whole, options, { document }) {
      const corpus = asDocuments(whole, options.context);
      const counted = countedIn(corpus, options, 'document');
      return keepPlaces(counted.placesOfAny(counted.ranking(options.size || undefined)), inDocument(corpus, document));
    },
  },
});
