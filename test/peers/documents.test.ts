// Files that LibreOffice and Chromium wrote, against the text that they were given.
import { readFileSync } from 'node:fs';
import { basename, dirname } from 'node:path';
import { pathToFileURL } from 'node:url';
import { afterAll, expect, test } from 'vitest';
import { launchChromium } from '../browser/chromium.ts';
import { run, SAMPLE, scratch } from '../helpers.ts';
import { opened } from '../reading.ts';

const file = scratch();
const browser = await launchChromium();
afterAll(() => browser.close());

const reviews = (await opened(SAMPLE)).texts.map((text) => text.replace(/[<>&\n-]/g, ' '));
const paragraphsOf = (texts) =>
  Array.from({ length: Math.floor(texts.length / 4) }, (_, at) => texts.slice(4 * at, 4 * at + 4).join(' '));
const TEXTS = {
  ja: paragraphsOf(reviews.filter((text) => /^[、-龠！？]+。$/.test(text))).map((text) => text.replaceAll(' ', '')),
  en: paragraphsOf(reviews.filter((text) => /^[ -~]+\.$/.test(text))),
};
const countsOf = async (path, options?) => (await opened(path, options)).counts;
const plain = (language) => file(`${language}.txt`, `\ufeff${TEXTS[language].join('\n')}`);

function converted(path, format, ...more) {
  const profile = `-env:UserInstallation=${pathToFileURL(file('profile'))}`;
  expect(
    run('soffice', [profile, '--headless', ...more, '--convert-to', format, '--outdir', file('out'), path], '', {
      cwd: dirname(path),
    }).status,
  ).toBe(0);
  return file(`out/${basename(path).replace(/\w+$/, format.split(':')[0])}`);
}

async function printed(html, options = {}) {
  const page = await browser.newPage();
  await page.setContent(`<!doctype html><html lang="ja">${html}`);
  const path = file(
    'printed.pdf',
    await page.pdf({ format: 'A5', margin: { top: '2cm', bottom: '2cm', left: '1.5cm', right: '1.5cm' }, ...options }),
  );
  await page.close();
  return path;
}

test.each(['ja', 'en'].flatMap((language) => ['docx', 'pdf', 'epub', 'html'].map((format) => [language, format])))(
  'LibreOffice: %s as %s has the words of the text',
  async (language, format) =>
    expect(await countsOf(converted(plain(language), format))).toEqual(await countsOf(plain(language))),
);

test.each([
  ['ja', ''],
  ['en', ''],
  ['ja', 'div { columns: 2; font-size: 11px }'],
  ['en', 'div { columns: 2; font-size: 11px; text-align: justify }'],
  ['ja', 'html { writing-mode: vertical-rl }'],
])('Chromium: %s printed with page heads and {%s} has the words of the text', async (language, style) => {
  const path = await printed(
    `<title>Guest book</title><style>${style}</style><div>${TEXTS[language].map((text) => `<p>${text}</p>`).join('')}</div>`,
    { displayHeaderFooter: true },
  );
  const { counts, notes, column } = await opened(path);
  expect(counts).toEqual(await countsOf(plain(language)));
  expect([notes, column('page')[0], column('title')[0]]).toEqual([
    expect.stringContaining('page heads'),
    '1',
    'Guest book',
  ]);
  expect((await countsOf(path, { verbatim: true })).book).toBeGreaterThan(counts.book ?? 0);
});

test('Chromium: verse keeps its lines, ruby is left out, and a page of pictures is refused', async () => {
  const verse = ['山の端に月のかかりて', '里の夕べに鐘が鳴る', '川の瀬に風のわたりて', '長い旅路を一人行く'];
  expect((await opened(await printed(verse.join('<br>')))).texts).toEqual([verse.join('\n')]);
  expect((await opened(await printed('<p>秋の<ruby>紅葉<rt>もみじ</rt></ruby>を見に山へ行く。'))).texts).toEqual([
    '秋の紅葉を見に山へ行く。',
  ]);
  await expect(opened(await printed('<div style="border: 9em solid">'))).rejects.toThrow('OCR');
});

const INTERVIEW = `<office:document xmlns:office="urn:oasis:names:tc:opendocument:xmlns:office:1.0" xmlns:text="urn:oasis:names:tc:opendocument:xmlns:text:1.0" xmlns:dc="http://purl.org/dc/elements/1.1/" office:version="1.2" office:mimetype="application/vnd.oasis.opendocument.text"><office:body><office:text>
<text:tracked-changes><text:changed-region text:id="c"><text:deletion><office:change-info><dc:creator>A</dc:creator><dc:date>2024-04-01T00:00:00</dc:date></office:change-info><text:p>消した語</text:p></text:deletion></text:changed-region></text:tracked-changes>
<text:h text:outline-level="1">旅の話</text:h><text:p>聞き手：何を見ましたか。</text:p>
<text:p>語り手：<text:ruby><text:ruby-base>紅葉</text:ruby-base><text:ruby-text>もみじ</text:ruby-text></text:ruby>です<text:change text:change-id="c"/>。<text:note text:note-class="footnote"><text:note-citation>1</text:note-citation><text:note-body><text:p>十一月のこと。</text:p></text:note-body></text:note></text:p>
<text:p>聞き手：どこで。</text:p><text:p>語り手：京都です。</text:p></office:text></office:body></office:document>`;

test('LibreOffice: an interview has its speakers, headings and notes, without ruby and deleted text', async () => {
  const { texts, column } = await opened(
    converted(file('interview.fodt', `<?xml version="1.0"?>${INTERVIEW}`), 'docx'),
  );
  expect(texts.map((text) => text.trim())).toEqual([
    '旅の話',
    '何を見ましたか。',
    '紅葉です。',
    'どこで。',
    '京都です。',
    '十一月のこと。',
  ]);
  expect([column('speaker')[2], column('heading')[2]]).toEqual(['語り手', '旅の話']);
});

test('LibreOffice: a workbook reads as its CSV, and old or locked files say what to do', async () => {
  const table = file('sample.csv', readFileSync(SAMPLE));
  const [book, csv] = [await opened(converted(table, 'xlsx', '--infilter=CSV:44,34,76')), await opened(table)];
  expect([book.texts, book.columns.map(book.column)]).toEqual([csv.texts, csv.columns.map(csv.column)]);
  await expect(opened(converted(plain('en'), 'doc'))).rejects.toThrow('save it as .docx');
  const locking =
    '{"EncryptFile":{"type":"boolean","value":"true"},"DocumentOpenPassword":{"type":"string","value":"tea"}}';
  await expect(opened(converted(plain('en'), `pdf:writer_pdf_Export:${locking}`))).rejects.toThrow('has a password');
});
