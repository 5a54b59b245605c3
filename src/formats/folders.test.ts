import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { encodeLegacy, kotolab, scratch } from '../../test/helpers.ts';
import { example, opened, zipOf } from '../../test/reading.ts';

const file = scratch();

test('a bad file in a folder is named, and none of it is counted', async () => {
  file('mixed/a.txt', '猫が走る。');
  file('mixed/b.txt', Buffer.concat([Buffer.from('犬が歩く。\n'.repeat(60_000)), Buffer.of(0xe3, 0x28)]));
  file('mixed/c.doc', Buffer.from('d0cf11e0a1b11ae1', 'hex'));
  file('mixed/d.csv', 'id,text\n1,鳥が飛ぶ。\n');
  const { texts, notes } = await opened(file('mixed'));
  expect(texts).toEqual(['猫が走る。', '鳥が飛ぶ。']);
  expect(notes).toMatch(/Left out: .*b\.txt.*\nLeft out: .*c\.doc/);
  await expect(opened(file('mixed/b.txt'))).rejects.toThrow('not valid utf-8');
});

test('a zip file is read as a folder, with names in Shift_JIS too', async () => {
  const name = encodeLegacy('東京の記録.txt', 'shift_jis');
  const packed = Buffer.from(
    zipOf({
      'b/tables.xlsx': readFileSync(example('hidden.xlsx')),
      'a/0123456789.txt': '猫が走る。',
      '__MACOSX/a/._x.txt': 'no',
      'cover.png': 'no',
    }),
  );
  for (let at = packed.indexOf('0123456789'); at >= 0; at = packed.indexOf('0123456789')) packed.set(name, at);
  const { texts, column, notes } = await opened(file('all.zip', packed));
  expect([texts, column('file'), column('folder')]).toEqual([
    ['猫が走る。', '部屋が狭い'],
    ['東京の記録.txt', 'tables.xlsx'],
    ['a', 'b'],
  ]);
  expect(notes).toContain('cover.png');
});

test('an archive that is damaged, locked or too large is refused', async () => {
  const changed = (change) => {
    const bytes = Buffer.from(zipOf({ 'a.txt': 'tea and cake' }));
    change(bytes, bytes.indexOf('PK\x01\x02'));
    return opened(file('bad.zip', bytes));
  };
  await expect(changed((bytes) => bytes[38]++)).rejects.toThrow('damaged');
  await expect(changed((bytes, entry) => bytes[entry + 8]++)).rejects.toThrow('has a password');
  await expect(changed((bytes, entry) => bytes.writeUInt32LE(6e8, entry + 24))).rejects.toThrow('more than 500 MB');
});

test('many files with one note get a few, and a report in the folder is not read', async () => {
  for (let index = 0; index < 9; index++) file(`many/${index}.csv`, 'id,text\n1,green tea\n');
  expect(kotolab(['analyze', file('many'), '-o', file('many/report.html')]).status).toBe(0);
  const { notes, counts } = await opened(file('many'));
  expect(counts).toEqual({ green: 9, tea: 9 });
  expect(notes.match(/taking/g)).toHaveLength(4);
  expect(notes).toContain('5 more files');
});
