// What is known of a batch's tokens beyond their types. Layers are joined, sliced and saved alike, whatever they mean.
import { concatenate, lastAtMost } from '../base/arrays.ts';
import type { Section } from '../store/container.ts';
import type { Batch, Range } from './batch.ts';

/** Columns with a value for each token or, if the layer has spans, for each span. Spans are in order, and lie within a sentence. */
export interface Layer<Columns extends string = string> {
  spans?: { starts: Uint32Array; ends: Uint32Array };
  columns: Record<Columns, Section>;
}
export type Layers = Record<string, Layer>;

/** Makes a layer. One that builds on another asks `layerOf` for it, so they run in the right order. */
export interface Annotator<Made extends Layer = Layer> {
  layerName: string;
  annotate(batch: Batch): Made;
}

const made = new WeakMap<Batch, WeakMap<Annotator, Layer>>();

/** The layer that a batch came with, or else the annotator's, which is made when it is first asked for. */
export function layerOf<Made extends Layer>(batch: Batch, annotator: Annotator<Made>): Made {
  const known = made.get(batch) ?? new WeakMap<Annotator, Layer>();
  const layer = batch.layers[annotator.layerName] ?? known.get(annotator) ?? annotator.annotate(batch);
  made.set(batch, known.set(annotator, layer));
  return layer as Made;
}

const mapValues = <From, To>(
  record: Record<string, From>,
  change: (value: From, key: string) => To,
): Record<string, To> => Object.fromEntries(Object.entries(record).map(([key, value]) => [key, change(value, key)]));

const joinColumn = (parts: Section[]): Section => concatenate(parts[0].constructor as typeof Int32Array, parts);

/** Some tokens of a batch, and where the first of them is to stand. */
export interface Piece {
  layers: Layers;
  range: Range;
  offset: number;
}

/** The layers that all the pieces have. A piece holds whole sentences. */
export function layersOfPieces(pieces: Piece[]): Layers {
  const shared = Object.entries(pieces[0]?.layers ?? {}).filter(([name]) => pieces.every(({ layers }) => layers[name]));
  return mapValues(Object.fromEntries(shared), ({ spans: hasSpans, columns }, name) => {
    const rows = pieces.map(({ layers, range }) => {
      const { spans } = layers[name];
      return spans ? range.map((token) => lastAtMost(spans.starts, token - 1) + 1) : range;
    });
    const edges = (edge: 'starts' | 'ends'): Uint32Array =>
      concatenate(
        Uint32Array,
        pieces.map(({ layers, range, offset }, piece) =>
          (layers[name] as Required<Layer>).spans[edge]
            .subarray(...rows[piece])
            .map((token) => token - range[0] + offset),
        ),
      );
    return {
      ...(hasSpans && { spans: { starts: edges('starts'), ends: edges('ends') } }),
      columns: mapValues(columns, (_, column) =>
        joinColumn(pieces.map(({ layers }, piece) => layers[name].columns[column].subarray(...rows[piece]))),
      ),
    };
  });
}

/** The layers after some tokens have gone into the ones before them. No span may start or end at one of those. */
export const layersAfterJoining = (
  layers: Layers,
  moved: (token: number) => number,
  without: (column: Section) => Section,
): Layers =>
  mapValues(layers, ({ spans, columns }) =>
    spans
      ? { spans: { starts: spans.starts.map(moved), ends: spans.ends.map(moved) }, columns }
      : { columns: mapValues(columns, without) },
  );

/** As sections of a file, named `layer/spans/starts` or `layer/columns/name`. */
export const sectionsOfLayers = (layers: Layers): Record<string, Section> =>
  Object.fromEntries(
    Object.entries(layers).flatMap(([name, layer]) =>
      Object.entries(layer).flatMap(([part, arrays]) =>
        Object.entries<Section>(arrays).map(([key, array]) => [`${name}/${part}/${key}`, array]),
      ),
    ),
  );

export function layersOfSections(sections: Record<string, Section>): Layers {
  const layers: Record<string, Record<string, Record<string, Section>>> = {};
  for (const [path, array] of Object.entries(sections)) {
    const [name, part, key] = path.split('/');
    if (key !== undefined)
      layers[name] = { columns: {}, ...layers[name], [part]: { ...layers[name]?.[part], [key]: array } };
  }
  return layers as object as Layers;
}
