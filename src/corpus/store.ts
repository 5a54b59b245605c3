import { type Format, openContainer, packContainer } from '../store/container.ts';
import type { Trees } from './batch.ts';
import type { Corpus } from './corpus.ts';
import { type PackedTypes, packTypes, unpackTypes } from './type-index.ts';

const CORPUS_FORMAT: Format = { kind: 'corpus', version: 1 };

interface Meta {
  types: Omit<PackedTypes, 'tagIds'>;
  rareSpaces: [token: number, space: string][];
  headers: string[][];
  documents: [name: string, header: number, values: string[]][];
}

type Sections = Omit<Corpus, 'types' | 'rareSpaces' | 'documents' | 'trees'> & { tagIds: Uint32Array };

export function packCorpus({ types, rareSpaces, documents, trees, ...arrays }: Corpus): Uint8Array {
  const { tagIds, ...packedTypes } = packTypes(types);
  // The rows of one table share their array of column names.
  const headers = new Map(
    [...new Set(documents.map((document) => document.columns))].map((columns, index) => [columns, index]),
  );
  const meta: Meta = {
    types: packedTypes,
    rareSpaces: [...rareSpaces],
    headers: [...headers.keys()],
    documents: documents.map(({ name, columns, values }) => [name, headers.get(columns) as number, values]),
  };
  return packContainer(CORPUS_FORMAT, {
    meta,
    sections: trees ? { ...arrays, ...trees, tagIds } : { ...arrays, tagIds },
  });
}

export function openCorpus(bytes: Uint8Array, name = 'The corpus'): Corpus {
  const { meta, sections } = openContainer<Meta, Sections & Partial<Trees>>(CORPUS_FORMAT, bytes, name);
  const { tagIds, chunkStarts, headDistances, ...arrays } = sections;
  return {
    ...arrays,
    types: unpackTypes({ ...meta.types, tagIds }),
    rareSpaces: new Map(meta.rareSpaces),
    documents: meta.documents.map(([documentName, header, values]) => ({
      name: documentName,
      columns: meta.headers[header],
      values,
    })),
    ...(chunkStarts && headDistances && { trees: { chunkStarts, headDistances } }),
  };
}
