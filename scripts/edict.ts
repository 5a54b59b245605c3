import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { loadTokenizer } from '../src/formats/load.ts';
import { normalise } from '../src/tokenize/characters.ts';
import type { Pattern } from '../src/verbs/grammar.ts';
import { VerbFinder } from '../src/verbs/identify.ts';
import { Lexicon } from '../src/verbs/lexicon.ts';
import { refinePattern } from '../src/verbs/rules.ts';
import { Verbs } from '../src/verbs/verbs.ts';
import { buildVerbLexicon, readRows } from './verbs.ts';

export interface ListedVerb {
  spelling: string;
  reading: string;
  pattern: Pattern;
  /** All that the list gives this spelling; only the common ones, if it has any. */
  patterns: Pattern[];
  isCommon: boolean;
}

const PATTERNS: Record<string, Pattern> = {
  v1: 'ichidan',
  'v1-s': 'kureru',
  v5aru: 'nasaru',
  'v5k-s': 'iku',
  'v5r-i': 'aru',
  'v5u-s': 'tou',
  vk: 'kuru',
  'vs-i': 'suru',
  'vs-s': 'aisuru',
  vz: 'zuru',
};

export function edictVerbs(folder: string): ListedVerb[] {
  const rows = readRows(gunzipSync(readFileSync(join(folder, 'verbs/verbs.tsv.gz'))).toString()).slice(1);
  const bySpelling = new Map<string, ListedVerb[]>();
  const verbs = rows.map(([spelling, reading, code, common]): ListedVerb => {
    const pattern = code === 'vs-s' ? refinePattern('aisuru', spelling, reading) : (PATTERNS[code] ?? 'godan');
    const verb = { spelling: normalise(spelling), reading, pattern, patterns: [], isCommon: common === '1' };
    bySpelling.set(verb.spelling, [...(bySpelling.get(verb.spelling) ?? []), verb]);
    return verb;
  });
  for (const alike of bySpelling.values()) {
    const preferred = alike.some((verb) => verb.isCommon) ? alike.filter((verb) => verb.isCommon) : alike;
    for (const verb of alike) verb.patterns = preferred.map(({ pattern }) => pattern);
  }
  return verbs;
}

/** kotolab's verbs with another table of exceptions. */
export async function verbsWith(exceptions: string[][]): Promise<Verbs> {
  return new Verbs(
    new VerbFinder(
      new Lexicon(await buildVerbLexicon(exceptions)),
      await loadTokenizer({ lang: 'ja', dictionary: 'ipadic' }),
    ),
  );
}
