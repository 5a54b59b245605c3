import { gzipSync } from 'node:zlib';
import { strToU8, zipSync } from 'fflate';
import { describe, expect, test } from 'vitest';
import { encodeLegacy, scratch } from '../../test/helpers.ts';
import { documentText } from '../corpus/corpus.ts';
import { readCorpus } from '../node/corpus.ts';
import { ngrams } from '../stats/ngrams.ts';

const file = scratch();
const read = (name, content, options?) => readCorpus(file(name, content), options);
const textsOf = (corpus) => corpus.documents.map((_, index) => documentText(corpus, index));
const utf16 = (text) => Buffer.from(`\ufeff${text}`, 'utf16le');

function workbook(rows) {
  const cell = (value, column, row) => {
    const place = `${'ABC'[column]}${row + 1}`;
    return /^\d+$/.test(value)
      ? `<c r="${place}"><v>${value}</v></c>`
      : `<c r="${place}" t="inlineStr"><is><t>${value}</t></is></c>`;
  };
  const parts = {
    'xl/workbook.xml':
      '<workbook xmlns:r="http://schemas.openxmlformats.org/officeDocument/2006/relationships"><sheets><sheet name="Answers" sheetId="1" r:id="rId1"/></sheets></workbook>',
    'xl/_rels/workbook.xml.rels':
      '<Relationships><Relationship Id="rId1" Type="http://schemas.openxmlformats.org/officeDocument/2006/relationships/worksheet" Target="worksheets/sheet1.xml"/></Relationships>',
    'xl/worksheets/sheet1.xml': `<worksheet><sheetData>${rows.map((cells, row) => `<row r="${row + 1}">${cells.map((value, column) => cell(value, column, row)).join('')}</row>`).join('')}</sheetData></worksheet>`,
  };
  return zipSync(Object.fromEntries(Object.entries(parts).map(([name, xml]) => [name, strToU8(xml)])));
}

describe('a table reads the same however it was saved', () => {
  const rows = [
    ['id', 'shop', 'comment'],
    ['1', '東', '①髙橋さんの店は\n3～5人で満席です'],
    ['2', '西', 'パンが安い, "また"来ます'],
  ];
  const table = (separator, end = '\n', from = rows) =>
    from
      .map(
        (row) =>
          row.map((cell) => (/[\n",]/.test(cell) ? `"${cell.replaceAll('"', '""')}"` : cell)).join(separator) + end,
      )
      .join('');
  const records = rows.slice(1).map(([id, shop, comment]) => ({ id: Number(id), shop, comment }));
  test.each([
    ['clean.csv', table(',')],
    ['excel.csv', encodeLegacy(table(',', '\r\n'), 'shift_jis')],
    ['euc.csv', encodeLegacy(table(','), 'euc-jp')],
    ['bom.csv', `\ufeff${table(',', '\r')}`],
    ['unicode.txt', utf16(table('\t', '\r\n'))],
    ['big-endian.txt', utf16(table('\t')).swap16()],
    ['semicolons.csv', table(';')],
    ['declared.csv', `sep=;\n${table(';')}`],
    ['titled.csv', `Survey, autumn\n\n${table(',').replace('shop', ' SHOP ')},,\n3,東,\n`],
    ['controls.tsv', table('\t').replace('パン', 'パ\x01ン')],
    ['packed.csv.gz', gzipSync(table(','))],
    ['list.json', JSON.stringify(records, null, 2)],
    ['wrapped.json', JSON.stringify({ total: 2, items: records })],
    ['lines.jsonl', records.map((record) => JSON.stringify(record)).join('\r\n')],
    ['book.xlsx', workbook([['Survey'], ...rows])],
  ])('%s', async (name, content) => {
    expect(textsOf(await read(name, content, { where: { shop: ['東', '西'] } }))).toEqual([rows[1][2], rows[2][2]]);
  });
});

test('assumptions and dropped rows are noted', async () => {
  const notes = [];
  await read('notes.csv', 'id,opinion\n1,very good food\n2,\n', { onNote: (note) => notes.push(note) });
  expect(notes.join()).toMatch(/column "opinion".*1 of 2 rows have no text/);
});

test.each([
  [
    'quotes.tsv',
    'good\t"so they say\nbad\ta pipe of 5"\ngood\tfine by me\n',
    ['"so they say', 'a pipe of 5"', 'fine by me'],
  ],
  [
    'one-column.csv',
    'comment\nWarm, but slow\nFine\nCheap, clean, close\n',
    ['Warm, but slow', 'Fine', 'Cheap, clean, close'],
  ],
  ['latin.txt', encodeLegacy('The café isn’t open.', 'windows-1252'), ['The café isn’t open.']],
  [
    'late.txt',
    encodeLegacy(`${'a b\n'.repeat(40000)}今日は晴れです。`, 'shift_jis'),
    [`${'a b\n'.repeat(40000)}今日は晴れです。`],
  ],
  ['nul.txt', '犬\0が好き\n', ['犬\0が好き']],
])('%s loses nothing', async (name, content, expected) => expect(textsOf(await read(name, content))).toEqual(expected));

test('a work from Aozora Bunko gives its body, title and author', async () => {
  const rule = '-'.repeat(55);
  const work = `小さな話\n山田一郎\n\n${rule}\n【テキスト中に現れる記号について】\n《》：ルビ\n${rule}\n\n［＃３字下げ］一［＃「一」は中見出し］\n白い｜小鳥《ことり》を※［＃「てへん＋劣」、第3水準1-84-77］る。※［＃「口＋世」、U+546D、12-3］\n\n底本：「小さな本」\n入力：誰か\n`;
  const corpus = await read('work.txt', encodeLegacy(work.replaceAll('\n', '\r\n'), 'shift_jis'), {
    where: { author: '山田一郎', title: '小さな話' },
  });
  expect(textsOf(corpus)).toEqual(['一\n白い小鳥を挘る。呭']);
});

test('wrapped English has the sentences and n-grams of unwrapped, and a list of lines stays a list', async () => {
  const paragraph =
    'The old ferry crossed the river twice a day and carried whatever the farmers cared to send. Nobody in the village could remember a time when it had run late, and nobody expected that it ever would.';
  const plain = await read('plain.txt', `${paragraph}\n${paragraph}\n`);
  const wrapped = await read(
    'wrapped.txt',
    `${paragraph}\n\n${paragraph}\n`.replace(/(.{1,60})(?: |$)/gm, '$1\n').replaceAll('\n', '\r\n'),
  );
  expect([wrapped.sentenceStarts, wrapped.paragraphStarts]).toEqual([plain.sentenceStarts, plain.paragraphStarts]);
  expect(ngrams(wrapped, { n: 3 }).rows).toEqual(ngrams(plain, { n: 3 }).rows);
  expect(
    (
      await read(
        'list.txt',
        'the room was clean and the staff were kind\nslow lift\nwould not come back here again\nnice\n',
      )
    ).sentenceStarts.length,
  ).toBe(5);
});

test("MeCab's output is read with no new analysis", async () => {
  const corpus = await read(
    'a.mecab',
    'すももも\t名詞,一般,*,*,*,*,*\r\nEOS\t名詞,一般,*,*,*,*,*\r\nEOS\r\nEOS\r\n見\t動詞,自立,*,*,一段,連用形,見る,ミ,ミ\r\nEOS\r\n',
  );
  expect(corpus.types.map(({ lemma, pos }) => `${lemma} ${pos}`)).toEqual([
    'すももも 名詞-一般',
    'EOS 名詞-一般',
    '見る 動詞-自立',
  ]);
  expect([...corpus.sentenceStarts]).toEqual([0, 2, 3]);
});

test('a folder gives its readable files in order', async () => {
  for (const [name, text] of [
    ['b/2.txt', 'two'],
    ['a.txt', 'one'],
    ['.hidden.txt', 'no'],
    ['photo.png', 'no'],
  ])
    file(`folder/${name}`, text);
  expect(textsOf(await readCorpus(file('folder')))).toEqual(['one', 'two']);
});

test.each([
  ['a.txt', '%PDF-1.7\n', 'damaged or incomplete PDF'],
  ['b.txt', Buffer.from('89504e470d0a1a0a', 'hex'), 'is an image'],
  ['c.txt', Buffer.alloc(9000), 'binary data'],
  ['d.txt', ' \n', 'is empty'],
  ['e.txt.gz', gzipSync('some text '.repeat(99)).subarray(0, 30), 'damaged or incomplete gzip'],
  ['f.pptx', zipSync({ 'ppt/presentation.xml': strToU8('x') }), 'an office file other than'],
  ['g.csv', 'id,text\n1,"never closed\n2,fine\n', 'line 2: a cell opens with a quote'],
  ['h.csv', 'id,text\n1,good\n2,good,but slow\n3,bad\n', 'row 3: it has 3 cells'],
  ['i.jsonl', '{"text":"a"}\n{"text":\n', 'line 2: this is not valid JSON'],
  ['j.json', '['.repeat(1e5), 'nested more than 32'],
  ['k.wiki', '{{'.repeat(1e5), 'nested more than 100'],
  ['l.txt.gz', gzipSync('a'.repeat(51e6)), 'a line of more than'],
  ['m.mecab', '犬\t名詞\nnonsense\n', 'line 2: expected a word'],
  ['n.cabocha', '* 0 7D 0/0 0\n犬\t名詞\nEOS\n', 'line 1: the head must be'],
])('%s is refused with its cause', (name, content, message) => expect(read(name, content)).rejects.toThrow(message));
