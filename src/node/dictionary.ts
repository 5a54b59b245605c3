import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { InputError } from '../base/errors.ts';
import type { DictionarySource, NamedText } from '../tokenize/dictionary/source.ts';
import { fileError } from './errors.ts';
import { readNamedText } from './files.ts';
import { readAsset } from './platform.ts';

const DEFINITIONS = ['matrix.def', 'char.def', 'unk.def'];
/** `TextDecoder` reads six characters of the Japanese encodings as Windows does; MeCab's builds follow the standard. */
const STANDARD_FORMS: Record<string, string> = { '～': '〜', '∥': '‖', '－': '−', '￠': '¢', '￡': '£', '￢': '¬' };

/** Reads a MeCab source folder. The CSV files come in the order of their names. */
export async function readDictionarySource(folder: string, encoding?: string): Promise<DictionarySource> {
  let names: string[];
  try {
    names = readdirSync(folder).sort();
  } catch (error) {
    throw fileError('read', folder, error);
  }
  const lexicons = names.filter((name) => /^[^.].*\.csv$/i.test(name));
  const missing = [
    ...DEFINITIONS.filter((name) => !names.includes(name)),
    ...(lexicons.length === 0 ? ['CSV files'] : []),
  ];
  if (missing.length > 0) {
    const hint = names.includes('sys.dic')
      ? 'It holds a dictionary that MeCab compiled; kotolab needs the source that it was built from.'
      : 'Name the source folder of a MeCab dictionary.';
    throw new InputError(`${folder} has no ${missing.join(', ')}. ${hint}`);
  }
  const read = async (name: string): Promise<NamedText> => {
    let used = '';
    const file = await readNamedText(join(folder, name), {
      encoding,
      onEncoding: (found) => {
        used = found;
      },
    });
    return /euc-jp|shift_jis/.test(used)
      ? { ...file, text: file.text.replace(/[～∥－￠￡￢]/g, (sign) => STANDARD_FORMS[sign]) }
      : file;
  };
  return {
    lexicons: await Promise.all(lexicons.map(read)),
    matrix: await readAsset(join(folder, 'matrix.def')),
    charDef: (await read('char.def')).text,
    unkDef: (await read('unk.def')).text,
    dicrc: names.includes('dicrc') ? (await read('dicrc')).text : '',
  };
}
