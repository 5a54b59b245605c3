import { opendirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { InputError } from '../base/errors.ts';
import type { DictionarySource, NamedText } from '../tokenize/dictionary/source.ts';
import { fileError } from './errors.ts';
import { readNamedText } from './files.ts';
import { say } from './messages.ts';
import { readAsset } from './platform.ts';

const DEFINITIONS = ['matrix.def', 'char.def', 'unk.def'];
/** `TextDecoder` reads six characters of the Japanese encodings as Windows does; MeCab's builds follow the standard. */
const STANDARD_FORMS: Record<string, string> = { '～': '〜', '∥': '‖', '－': '−', '￠': '¢', '￡': '£', '￢': '¬' };

/**
 * Reads a MeCab source folder. The CSV files come in the order that the file system lists them, as they do for MeCab's
 * compiler, because that order settles ties: JUMAN has two entries of equal cost for most particles.
 */
export async function readDictionarySource(folder: string, encoding?: string): Promise<DictionarySource> {
  const names: string[] = [];
  try {
    for await (const { name } of opendirSync(folder)) names.push(name);
  } catch (error) {
    throw fileError('read', folder, error);
  }
  const lexicons = names.filter((name) => /^[^.].*\.csv$/i.test(name));
  const missing = [
    ...DEFINITIONS.filter((name) => !names.includes(name)),
    ...(lexicons.length === 0 ? [say('csvFiles')] : []),
  ];
  if (missing.length > 0) {
    const hint = names.includes('sys.dic') ? say('compiledDictionary') : say('nameDictionarySource');
    throw new InputError(say('dictionaryLacks', { folder, missing: missing.join(', '), hint }));
  }
  // The largest file decides for all: a few short rows are too little to go by, and dicrc is often out of date.
  let used = encoding;
  const [largest] = lexicons.toSorted((a, b) => statSync(join(folder, b)).size - statSync(join(folder, a)).size);
  const learn = (found: string): void => {
    used = found;
  };
  await readNamedText(join(folder, largest), { encoding, lenient: true, onEncoding: learn });
  // Published dictionaries have rows that were cut inside a character. They can match no text, here or in MeCab.
  const read = async (name: string): Promise<NamedText> => {
    const file = await readNamedText(join(folder, name), { encoding: used, lenient: true });
    return used === 'utf-8'
      ? file
      : { ...file, text: file.text.replace(/[～∥－￠￡￢]/g, (sign) => STANDARD_FORMS[sign]) };
  };
  return {
    lexicons: await Promise.all(lexicons.map(read)),
    matrix: await readAsset(join(folder, 'matrix.def')),
    charDef: (await read('char.def')).text,
    unkDef: (await read('unk.def')).text,
    dicrc: names.includes('dicrc') ? (await read('dicrc')).text : '',
  };
}
