import { expect, test } from 'vitest';
import { scratch } from '../../../test/helpers.ts';
import { example, opened, zipOf } from '../../../test/reading.ts';

const file = scratch();

test('a web page gives its prose, a document under each heading', async () => {
  expect((await opened(example('page.html'))).counts).toEqual({ 紅葉: 2, 見る: 1, 赤い: 1 });
  const page = file(
    'shop.html',
    '<title>店</title><nav><a>Home</a></nav><script>var a = "<p>no"</script><h1>茶</h1><p>緑<b>茶</b>を\n飲む<del>な</del>。<p hidden>no<h2>Tea &amp; cake</h2><ul><li>one<li>two\nthree</ul>',
  );
  const { texts, column, notes } = await opened(page);
  expect([texts, column('heading'), column('title')]).toEqual([
    ['茶\n緑茶を飲む。', 'Tea & cake\none\ntwo three'],
    ['茶', 'Tea & cake'],
    ['店', '店'],
  ]);
  expect(notes).toContain('"verbatim"');
  expect((await opened(page, { verbatim: true })).texts[0]).toBe('Home');
});

test("Aozora Bunko's XHTML gives what its text file does", async () => {
  const page =
    '<html><body><div class="metadata">\n<h1 class="title">小さな話</h1>\n<h2 class="author">山田一郎</h2>\n</div><div class="main_text">白い<ruby><rb>小鳥</rb><rp>（</rp><rt>ことり</rt><rp>）</rp></ruby>を<img src="a.png" alt="※(「てへん＋劣」、第3水準1-84-77)" class="gaiji" />る。<span class="notes">［＃改ページ］</span><br />\n</div><div class="bibliographical_information">底本：「小さな本」</div></body></html>';
  const { texts, column } = await opened(file('work.html', page));
  expect([texts, column('title'), column('author')]).toEqual([['白い小鳥を挘る。'], ['小さな話'], ['山田一郎']]);
});

test('Markdown loses its markup and its code, and nothing else', async () => {
  expect((await opened(example('notes.md'))).counts).toMatchObject({ リンク: 1, 予算: 1, 猫: 1, 鳥: 1 });
  const { texts, column } = await opened(
    file(
      'post.md',
      '---\ntitle: "Notes"\n---\n# Tea\n\nA **hot** [cup](https://example.org/a).\n\n```js\nlet a\n```\n\n| x | y |\n|-|-|\n| cake | jam |\n',
    ),
  );
  expect([texts, column('title')]).toEqual([['Tea\nA hot cup.\nx\ny\ncake\njam'], ['Notes']]);
});

test('what only looks like Markdown stays', async () =>
  expect(
    (await opened(file('talk.md', 'He said <laughs> 2*3*4 *yen*.\n\n[Ann]: Yes.\n\n[a]: https://example.org'))).texts,
  ).toEqual(['He said <laughs> 2*3*4 yen.\n[Ann]: Yes.']));

test('an EPUB gives its chapters in reading order, unless it is locked', async () => {
  const book = {
    'META-INF/container.xml': '<container><rootfile full-path="book/all.opf"/></container>',
    'book/all.opf': `<package><dc:title>Tea</dc:title>${['a', 'b%20c', 'nav'].map((id) => `<item id="${id}" href="text/${id}.xhtml" media-type="application/xhtml+xml" properties="${id}"/>`).join('')}<itemref idref="nav"/><itemref idref="b%20c"/><itemref idref="a"/></package>`,
    'book/text/a.xhtml': '<html><head><title/></head><p>last</p></html>',
    'book/text/b c.xhtml': '<p>first</p>',
    'book/text/nav.xhtml': '<p>contents</p>',
  };
  const { texts, column } = await opened(file('book.epub', zipOf(book)));
  expect([texts, column('title')]).toEqual([
    ['first', 'last'],
    ['Tea', 'Tea'],
  ]);
  const locked = zipOf({ ...book, 'META-INF/encryption.xml': '<CipherReference URI="book/text/a.xhtml"/>' });
  await expect(opened(file('locked.epub', locked))).rejects.toThrow('DRM');
});
