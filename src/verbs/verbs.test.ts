import fc from 'fast-check';
import { expect, test } from 'vitest';
import { awkwardText, kotolab, kotolabJson, SAMPLE, scratch } from '../../test/helpers.ts';
import { readCorpus } from '../node/corpus.ts';
import { loadVerbs } from './verbs.ts';

const verbs = await loadVerbs();
const file = scratch();
const first = (word, options?) => verbs.classify(word, options)[0];
const form = (verb, steps) => verbs.conjugate(verb, { steps: steps.split(' ') }).rows[0].text;

test.each([
  ['godan', '書く 入る 混じる 揺する 帰る ググる nomu HASHIRU ﾊｼﾙ 気に入る ぷにょる'],
  ['ichidan', '食べる あげる 出来る taberu 見る 目に見える 読み始める'],
  ['suru', 'する 勉強する benkyō-suru 愛する 信ずる ダウンロードする'],
  ['kuru', '来る くる kuru 持ってくる'],
  ['none', '猫 高い です ありがとう がっこう テーブル しばらく あらゆる hello menu sushi 123'],
])('%s', (verbClass, words) => {
  for (const word of words.split(' ')) expect([word, first(word).class]).toEqual([word, verbClass]);
});

test('an ambiguous spelling lists each verb under its kanji', () => {
  const named = (word) => verbs.classify(word).map((row) => `${row.verb} ${row.class}`);
  expect(named('かえる')).toEqual(expect.arrayContaining(['帰る godan', '変える ichidan']));
  expect(named('kiru')).toEqual(expect.arrayContaining(['切る godan', '着る ichidan']));
  expect(named('いる')[0]).toBe('居る ichidan');
  expect(named('いる')).toContain('要る godan');
});

test('reasons name exceptions, twins and forms; the rules alone fail where they are known to', () => {
  expect(first('混じる').reason).toMatch(/exception/);
  expect(first('食べる').reason).not.toMatch(/exception/);
  expect(first('信ずる').reason).toContain('信じる');
  expect(first('食べます')).toMatchObject({ verb: '食べる', class: 'ichidan' });
  const byRules = (word) => first(word, { rulesOnly: true }).class;
  expect(['混じる', '揺する', '出来る', '走る', '切る', '着る', 'あげる', '持ってくる'].map(byRules).join(' ')).toBe(
    'ichidan suru ichidan godan godan ichidan ichidan kuru',
  );
});

test.each([
  ['行く', 'past', '行った'],
  ['問う', 'past', '問うた'],
  ['ある', 'negative', 'ない'],
  ['有る', 'negative past', 'なかった'],
  ['愛する', 'polite', '愛します'],
  ['愛する', 'negative', '愛さない'],
  ['察する', 'negative', '察しない'],
  ['信ずる', 'polite', '信じます'],
  ['持ってくる', 'polite', '持ってきます'],
  ['いらっしゃる', 'polite', 'いらっしゃいます'],
  ['くれる', 'imperative', 'くれ'],
  ['泳ぐ', 'te', '泳いで'],
  ['死ぬ', 'past', '死んだ'],
  ['買う', 'negative', '買わない'],
  ['勉強する', 'potential', '勉強できる'],
  ['来る', 'imperative', '来い'],
  ['待つ', 'polite negative past', '待ちませんでした'],
  ['出て行く', 'te', '出て行って'],
  ['食べる', 'causative passive desire negative past', '食べさせられたくなかった'],
])('%s, %s: %s', (verb, steps, text) => expect(form(verb, steps)).toBe(text));

test('readings follow the forms', () => {
  expect(
    verbs
      .conjugate('来る')
      .rows.slice(0, 3)
      .map((row) => row.reading),
  ).toEqual(['くる', 'こない', 'きた']);
});

test('every form leads back to its verb, for verbs of every class', async () => {
  const { types } = await readCorpus(SAMPLE);
  const ofText = types.filter(({ pos }) => pos === '動詞-自立').map(({ lemma }) => lemma);
  const ofEachPattern =
    '書く 行く 問う 恋う ある 為る いらっしゃる 食べる くれる ありうる する 愛する 察する 信ずる 来る 見る 持ってくる 走ってくる 食べすぎる 勉強する 話す 遊ぶ ばてる ぷにょる';
  for (const verb of [...ofEachPattern.split(' '), ...fc.sample(fc.constantFrom(...ofText), 60)]) {
    const { rows, summary } = verbs.conjugate(verb);
    for (const { text } of rows) {
      expect(verbs.deconjugate(text), text).toContainEqual(expect.objectContaining({ verb, class: summary.class }));
      expect(verbs.classify(text), text).toContainEqual(
        expect.objectContaining({ verb: summary.verb, class: summary.class }),
      );
    }
  }
});

test.each([
  ['しない', 'する', 'negative'],
  ['したい', 'する', 'desire'],
  ['しよう', 'する', 'volitional'],
  ['入ろう', '入る', 'volitional'],
  ['帰れ', '帰る', 'imperative'],
  ['食べるな', '食べる', 'prohibitive'],
  ['来い', '来る', 'imperative'],
  ['帰っている', '帰る', 'te progressive'],
  ['書かれる', '書く', 'passive'],
  ['読ませる', '読む', 'causative'],
])('the class of %s is that of %s', (text, verb, steps) =>
  expect(first(text)).toMatchObject({ verb, reason: expect.stringContaining(`the ${steps} form`) }),
);

test.each([
  ['分からんかった', '分かる', 'negative past'],
  ['知らねえ', '知る', 'negative'],
  ['降りそうだった', '降る', 'sou past'],
  ['食べるでしょう', '食べる', 'polite-conjecture'],
  ['食べたがっている', '食べる', 'shown-desire te progressive'],
  ['恋うた', '恋う', 'past'],
  ['行かへんかった', '行く', 'negative past'],
  ['読んだらしい', '読む', 'past seeming'],
  ['高くなかった', '高い', 'negative past'],
  ['よかった', 'よい', 'past'],
  ['静かだった', '静か', 'past'],
  ['楽しそう', '楽しい', 'sou'],
  ['よさそうです', 'よい', 'sou polite'],
  ['便利じゃなかった', '便利', 'negative past'],
])('%s comes from %s', (text, verb, steps) =>
  expect(verbs.deconjugate(text)[0]).toMatchObject({ verb, steps, guess: false }),
);

test('real words come first, and a guess is marked', () => {
  expect(first('走ってくる')).toMatchObject({ verb: '走ってくる', class: 'kuru' });
  expect(verbs.deconjugate('ぷにょらない')[0].guess).toBe(true);
  expect(verbs.deconjugate('行った').map((row) => row.verb)).toEqual(expect.arrayContaining(['行く', '行う']));
  expect(verbs.deconjugate('食べさせられたくなかった')[0]).toMatchObject({
    verb: '食べる',
    steps: 'causative passive desire negative past',
  });
  expect(verbs.deconjugate('猫')[0].class).toBe('none');
});

test('made-up verbs lead back too, and any text gets an answer', () => {
  const made = fc
    .tuple(fc.constantFrom(...'轟鬱檸ポ'), fc.constantFrom(...'あきしなぺも'), fc.constantFrom(...'くぐすつぶむる'))
    .map((parts) => parts.join(''));
  fc.assert(
    fc.property(made, fc.nat(), (word, pick) => {
      const { rows, summary } = verbs.conjugate(word);
      expect(verbs.deconjugate(rows[pick % rows.length].text, { all: true }).map((row) => row.verb)).toContain(
        summary.verb,
      );
    }),
  );
  fc.assert(
    fc.property(
      awkwardText,
      (text) => verbs.classify(text.slice(0, 100)).length > 0 && verbs.deconjugate(text.slice(0, 100)).length > 0,
    ),
  );
});

test('stats count a word list and a text', () => {
  const list = kotolabJson([
    'verb',
    'stats',
    file('list.txt', '書く\r\n食べる\r\n混じる\r\n気を付ける\r\n'),
    '--plot',
    file('rules.svg'),
  ]);
  expect(list.rows.filter((row) => row.verbs > 0)).toEqual([
    { rule: 'not-ru', verbs: 1, share: 0.25, accuracy: 1 },
    { rule: 'two-okurigana', verbs: 3, share: 0.75, accuracy: 1 - 1 / 3 },
  ]);
  const text = kotolabJson(['verb', 'stats', '--unit', 'uses'], '砂が混じった。水も混じらないが、本を読ませる。');
  expect(text.summary).toMatchObject({ verbs: 2, uses: 3, exceptions: [{ verb: '混じる', count: 2 }] });
});

test('the command reads lines, and refuses to conjugate a noun', () => {
  expect(kotolabJson(['verb', 'class'], '\ufeff書く\r\n\r\n 猫 \r\n').rows.map((row) => row.class)).toEqual([
    'godan',
    'none',
  ]);
  expect(kotolab(['verb', 'conjugate', '猫'])).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('not a verb'),
  });
});

test('what learners really type', () => {
  const [steps, lemma] = ['negative', (text) => verbs.deconjugate(text)[0].verb];
  expect(['べんきょうする', 'でんわする', 'ありうる'].map((verb) => form(verb, steps))).toEqual([
    'べんきょうしない',
    'でんわしない',
    'ありえない',
  ]);
  expect(['する', 'shita', 'tōru', 'mōkeru'].map((word) => first(word).verb)).toEqual([
    'する',
    'する',
    '通る',
    '設ける',
  ]);
  expect(['benkyoushimashita', 'denwashinai'].map(lemma)).toEqual(['べんきょうする', 'でんわする']);
  for (const text of ['食べたくありません', '食べてはいけません', '食べなくちゃ', '食べますか', '食べよ'])
    expect(lemma(text), text).toBe('食べる');
  expect(['高かった', 'おいしくない', 'きれいです', 'でした'].map(lemma)).toEqual(['高い', 'おいしい', 'きれい', '']);
  expect(verbs.conjugate('分かる').rows.map((row) => row.text)).not.toContain('分かれる');
});
