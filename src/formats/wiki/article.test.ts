import { expect, test } from 'vitest';
import { commonsUrl, WikiArticle } from './article.ts';

const article = new WikiArticle(`{{基礎情報 国
|名前 = '''{{lang|en|Nowhere}}'''<ref>注 [[甲|乙]]</ref><br />（[[無|どこにもない]]国）
|国旗 = Flag of Nowhere.svg
|国章 = [[ファイル:Arms.png|85px|[[紋章]]]]
}}
'''ここ'''は[[島]]である。<!-- 隠す -->[https://example.org 公式]&amp;{{仮リンク|港|en|Port}}。
== 歴史 ==
[[File:Old_map.jpg|thumb|古い[[地図]]]]
=== [[古代]] ===
* 項目<nowiki>[[そのまま]]</nowiki>
{| class="wikitable"
|-
! 年 !! style="x" | 人口
|}
<gallery>
画像:Bay.jpg|湾
</gallery>
[[Category:島国|ここ]]
[[カテゴリ:架空の国]]
[[en:Nowhere]]`);

test('an article gives its parts', () => {
  expect(article.categories()).toEqual(['島国', '架空の国']);
  expect(article.sections()).toEqual([
    { level: 1, heading: '歴史' },
    { level: 2, heading: '古代' },
  ]);
  expect(article.media().map(({ file }) => file)).toEqual([
    'Flag of Nowhere.svg',
    'Arms.png',
    'Old map.jpg',
    'Bay.jpg',
  ]);
  expect(article.infobox()).toEqual([
    { field: '名前', value: 'Nowhere （どこにもない国）' },
    { field: '国旗', value: 'Flag of Nowhere.svg' },
    { field: '国章', value: 'Arms.png' },
  ]);
  expect(article.text()).toBe('ここは島である。公式&港。\n歴史\n古代\n項目[[そのまま]]\n年\n人口');
});

test('an unclosed bracket swallows nothing', () => {
  expect(new WikiArticle('One [[two\n\n{{Infobox x|a=[[b}}Three <ref>four').text()).toBe('One [[two\nThree four');
});

test('Commons URLs are the real ones', () => {
  expect(commonsUrl('flag of Japan.svg')).toBe('https://upload.wikimedia.org/wikipedia/commons/9/9e/Flag_of_Japan.svg');
});
