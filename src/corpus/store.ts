import { concatenate } from '../base/arrays.ts';
import { containerParts, type Format, openContainer } from '../store/container.ts';
import { fromUnits, toUnits } from '../store/strings.ts';
import type { Recipe } from '../tokenize/recipe.ts';
import type { Corpus } from './corpus.ts';
import { layersOfSections, sectionsOfLayers } from './layers.ts';
import { say } from './messages.ts';
import { TREES, treeLayer } from './tree-layer.ts';
import { packTypes, unpackTypes } from './type-index.ts';

/** Version 1 had no recipe, word classes or normal forms, and its trees were no layer. */
const CORPUS_FORMAT: Format = { kind: 'corpus', version: 2 };

interface Meta {
  recipe?: Recipe;
  tags: string[];
  rareSpaces: [token: number, space: string][];
  headers: string[][];
  documents: [name: string, header: number, values: string[]][];
}

type Sections = Omit<
  Corpus,
  'types' | 'rareSpaces' | 'documents' | 'layers' | 'recipe' | 'spellings' | 'nameLabels'
> & {
  tagIds: Uint32Array;
  surfaces: Uint16Array;
  lemmas: Uint16Array;
  readings: Uint16Array;
  pronunciations: Uint16Array;
  normals: Uint16Array;
};

type FirstTrees = { chunkStarts: Uint32Array; headDistances: Int32Array };

export const packCorpus = (corpus: Corpus): Uint8Array => concatenate(Uint8Array, corpusParts(corpus));

export function corpusParts({
  types,
  rareSpaces,
  documents,
  layers,
  recipe,
  spellings: _,
  nameLabels: __,
  ...arrays
}: Corpus): Uint8Array[] {
  const { tags, tagIds, surfaces, lemmas, readings, pronunciations, normals } = packTypes(types);
  const sections: Sections = {
    ...arrays,
    tagIds,
    surfaces: toUnits(surfaces),
    lemmas: toUnits(lemmas),
    readings: toUnits(readings),
    pronunciations: toUnits(pronunciations),
    normals: toUnits(normals),
  };
  // The rows of one table share their array of column names.
  const headers = new Map(
    [...new Set(documents.map((document) => document.columns))].map((columns, index) => [columns, index]),
  );
  const meta: Meta = {
    recipe,
    tags,
    rareSpaces: [...rareSpaces],
    headers: [...headers.keys()],
    documents: documents.map(({ name, columns, values }) => [name, headers.get(columns) as number, values]),
  };
  return containerParts(CORPUS_FORMAT, { meta, sections: { ...sections, ...sectionsOfLayers(layers) } });
}

export function openCorpus(bytes: Uint8Array, name = say('theCorpus')): Corpus {
  const { meta, sections } = openContainer<Meta, Sections & Partial<FirstTrees>>(CORPUS_FORMAT, bytes, name);
  const { tagIds, surfaces, lemmas, readings, normals = new Uint16Array(), chunkStarts, headDistances } = sections;
  const { typeCounts, tokens, spaces, sentenceStarts, paragraphStarts, documentStarts } = sections;
  return {
    ...{ typeCounts, tokens, spaces, sentenceStarts, paragraphStarts, documentStarts },
    types: unpackTypes({
      tags: meta.tags,
      tagIds,
      surfaces: fromUnits(surfaces),
      lemmas: fromUnits(lemmas),
      readings: fromUnits(readings),
      pronunciations: fromUnits(sections.pronunciations ?? new Uint16Array()),
      normals: fromUnits(normals),
    }),
    rareSpaces: new Map(meta.rareSpaces),
    documents: meta.documents.map(([documentName, header, values]) => ({
      name: documentName,
      columns: meta.headers[header],
      values,
    })),
    layers:
      chunkStarts && headDistances
        ? { [TREES]: treeLayer(chunkStarts, { headDistances }) }
        : layersOfSections(sections),
    recipe: meta.recipe,
  };
}
