import fc from 'fast-check';
import { expect, test } from 'vitest';
import '../../test/helpers.ts';
import { compileDictionary } from './dictionary/compile.ts';
import { featuresOf, openDictionary } from './dictionary/dictionary.ts';
import { WINDOW } from './lattice.ts';
import { MecabAnalyser } from './mecab/analyser.ts';
import { nBest } from './mecab/nbest.ts';
import { createMecab } from './mecab/printer.ts';

const [RIGHT_IDS, LEFT_IDS] = [3, 4];
const UNKNOWN_COST = 700;

function source({ words, matrix }) {
  const rows = matrix.map((cost, index) => `${Math.floor(index / LEFT_IDS)} ${index % LEFT_IDS} ${cost}`);
  return {
    lexicons: [{ name: 'words.csv', text: words.map((word, id) => [...word, `w${id}`].join()).join('\n') }],
    matrix: new TextEncoder().encode(`${RIGHT_IDS} ${LEFT_IDS}\n${rows.join('\n')}\n`),
    charDef: 'DEFAULT 0 0 1\nSPACE 0 1 0\n0x0020 SPACE',
    unkDef: `DEFAULT,1,1,${UNKNOWN_COST},unknown\nSPACE,0,0,0,space`,
    dicrc: '',
  };
}

/** Every analysis, by trying them all. */
function bruteForce({ words, matrix }, text, at = 0, rightId = 0) {
  if (at === text.length) return [{ cost: matrix[rightId * LEFT_IDS], names: [] }];
  const known = words.map((word, id) => [...word, `w${id}`]).filter(([surface]) => text.startsWith(surface, at));
  return (known.length > 0 ? known : [[text[at], 1, 1, UNKNOWN_COST, 'unknown']]).flatMap(
    ([surface, left, right, cost, name]) =>
      bruteForce({ words, matrix }, text, at + surface.length, right).map((rest) => ({
        cost: matrix[rightId * LEFT_IDS + left] + cost + rest.cost,
        names: [name, ...rest.names],
      })),
  );
}

const letters = (min, max) => fc.string({ unit: fc.constantFrom('あ', 'い', 'う'), minLength: min, maxLength: max });
const cost = fc.oneof(fc.integer({ min: -3, max: 3 }), fc.integer({ min: -32768, max: 32767 }));
const tiny = fc.record({
  words: fc.array(fc.tuple(letters(1, 3), fc.nat(LEFT_IDS - 1), fc.nat(RIGHT_IDS - 1), cost), {
    minLength: 4,
    maxLength: 12,
  }),
  matrix: fc.array(cost, { minLength: RIGHT_IDS * LEFT_IDS, maxLength: RIGHT_IDS * LEFT_IDS }),
});

test('the best path and the n-best list equal brute force, with and without pruning', () => {
  fc.assert(
    fc.property(tiny, fc.array(letters(1, 6), { minLength: 10, maxLength: 10 }), (spec, texts) => {
      const [pruned, unpruned] = [true, false].map((prune) =>
        openDictionary(compileDictionary(source(spec), { prune })),
      );
      const [best, bestUnpruned] = [pruned, unpruned].map((dictionary) =>
        createMecab(dictionary, { nodeFormat: '%H ', eosFormat: '%pc' }),
      );
      for (const text of texts) {
        const all = bruteForce(spec, text).sort((a, b) => a.cost - b.cost);
        const lines = all.map(({ names, cost: total }) => `${names.join(' ')} ${total}`);
        expect(lines.filter((_, rank) => all[rank].cost === all[0].cost)).toContain(best(text));
        expect(bestUnpruned(text)).toBe(best(text));
        const listed = nBest(new MecabAnalyser(pruned), text, 20);
        expect(listed.map((analysis) => analysis.cost)).toEqual(all.slice(0, 20).map((analysis) => analysis.cost));
        const spelt = listed.map(
          ({ words, cost: total }) =>
            `${words.map(({ entry, start, end }) => featuresOf(pruned, entry, text.slice(start, end))).join(' ')} ${total}`,
        );
        expect(lines).toEqual(expect.arrayContaining(spelt));
      }
    }),
    { numRuns: 40 },
  );
});

const flat = {
  words: [
    ['あ', 1, 1, 10],
    ['あい', 1, 1, 12],
    ['いう', 1, 1, 1],
    ['う', 1, 1, 10],
  ],
  matrix: new Array(12).fill(0),
};

test('a line of several windows is analysed as one', () => {
  const wakati = createMecab(openDictionary(compileDictionary(source(flat))), { outputFormatType: 'wakati' });
  expect(wakati('あいう'.repeat(WINDOW))).toBe(`${'あ いう '.repeat(WINDOW)}\n`);
  expect(wakati(`${' '.repeat(WINDOW - 1)}いう${' '.repeat(2 * WINDOW)}あ `)).toBe('いう あ \n');
});

test('quoted fields are read, and a bad row is named', () => {
  const withRows = (text) => compileDictionary({ ...source(flat), lexicons: [{ name: 'words.csv', text }] });
  const print = createMecab(openDictionary(withRows('"あ,""い",1,1,0,"x,y",z')), {
    nodeFormat: '%m|%f[0]|%H',
    eosFormat: '',
  });
  expect(print('あ,"い')).toBe('あ,"い|x,y|"x,y",z');
  expect(() => withRows('あ,1,1,0,x\nい,9,1,0,x')).toThrow('words.csv, line 2: the left id');
});
