import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { appendFileSync, readFileSync, statSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { awkwardText, kotolab, ROOT, SAMPLE, scratch } from '../../test/helpers.ts';
import {
  buildCorpus,
  evaluatePredictor,
  loadPredictor,
  loadTokenizer,
  packLanguageModel,
  readArpa,
  trainLanguageModel,
  writeArpa,
} from '../api/portable.ts';
import { seededRandom } from '../math/random.ts';
import { readHistory } from '../node/history.ts';
import { openModel } from './model.ts';
import { makeWord } from './words.ts';

const file = scratch();
const tokenizer = await loadTokenizer();
const train = async (text, options?) => trainLanguageModel(await buildCorpus([text], tokenizer), options);
const probability = (model, words) => {
  const ids = words.map((word) => model.idOf(makeWord(word)));
  return 10 ** model.log10Probability(model.contextsOf(ids, ids.length - 1), ids.at(-1));
};

const random = seededRandom(5);
const lines = Array.from({ length: 1500 }, () =>
  Array.from({ length: 2 + random() * 8 }, () => `w${Math.floor(900 ** (random() ** 1.5))}`),
);
const text = lines.map((line) => line.join(' ')).join('\n');

/** Modified Kneser-Ney straight from Chen and Goodman's formulas, over strings. */
function textbook(order) {
  const counts = new Map();
  for (const line of lines) {
    const words = ['<s>', ...line, '</s>'];
    for (let n = 1; n <= order; n++)
      for (let i = 0; i + n <= words.length; i++)
        counts.set(words.slice(i, i + n).join(' '), 1 + (counts.get(words.slice(i, i + n).join(' ')) ?? 0));
  }
  const adjusted = new Map(
    [...counts].filter(([gram]) => gram !== '<s>' && (gram.startsWith('<s>') || gram.split(' ').length === order)),
  );
  for (const gram of counts.keys())
    if (gram.includes(' ')) adjusted.set(gram.replace(/\S+ /, ''), 1 + (adjusted.get(gram.replace(/\S+ /, '')) ?? 0));
  const grams = [...adjusted].map(([gram, count]) => ({ words: gram.split(' '), count }));
  const estimate = (words) => {
    const peers = grams.filter((gram) => gram.words.length === words.length);
    if (words.length === 0) return 1 / (grams.filter((gram) => gram.words.length === 1).length + 1);
    const n = (count) => peers.filter((gram) => gram.count === count).length;
    const discounts = [0, 1, 2, 3].map(
      (count) => count && count - ((count + 1) * (n(1) / (n(1) + 2 * n(2))) * n(count + 1)) / n(count),
    );
    const siblings = peers.filter((gram) => gram.words.slice(0, -1).join() === words.slice(0, -1).join());
    const total = siblings.reduce((sum, gram) => sum + gram.count, 0);
    const count = adjusted.get(words.join(' ')) ?? 0;
    const freed = siblings.reduce((sum, gram) => sum + discounts[Math.min(3, gram.count)], 0);
    return total === 0
      ? estimate(words.slice(1))
      : (count - discounts[Math.min(3, count)] + freed * estimate(words.slice(1))) / total;
  };
  return estimate;
}

describe('the model', () => {
  test("has the textbook's probabilities: fresh, saved, and through ARPA", async () => {
    const fresh = await train(text, { order: 3 });
    const models = [
      fresh,
      openModel(packLanguageModel(fresh)),
      await readArpa([[...writeArpa(fresh)].join('')], 'a.arpa'),
    ];
    const estimate = textbook(3);
    for (const gram of [
      ['<s>', 'w1'],
      ['<s>', 'w1', 'w2'],
      ['w1', 'w1', '</s>'],
      ['w2', 'w1', 'w50'],
      ['w3', 'w7', 'w1'],
      ['w1', 'w2', '<unk>'],
      ['w1'],
    ]) {
      for (const model of models) expect(probability(model, gram) / estimate(gram)).toBeCloseTo(1, 4);
    }
  });

  test.each([
    ['whole', text, {}, 1e-5],
    ['tiny', 'one two', {}, 1e-5],
    ['cut', text, { coverage: 0.8, order: 5 }, 1e-5],
    ['pruned', text, { size: 0.02 }, 0.03],
  ])('sums to one when %s', async (_, source, options, tolerance) => {
    const model = await train(source, options);
    expect(packLanguageModel(model).length).toBeLessThanOrEqual(1e6 * (options.size ?? 16));
    for (const context of [['<s>'], ['<s>', 'w1', 'w1'], ['w2', 'w1'], ['one'], ['new']]) {
      expect(
        Math.abs(model.texts.reduce((sum, word) => sum + probability(model, [...context, word]), 0) - 1),
      ).toBeLessThan(tolerance);
    }
  });

  test('is scored by hand-countable rules', async () => {
    const predictor = await loadPredictor({ model: await train('red fox\nred fox') });
    // red and fox take one key each instead of four; owl is unknown and takes all four.
    expect(evaluatePredictor(predictor, await buildCorpus(['red fox owl'], tokenizer))).toMatchObject({
      words: 3,
      top1: 2 / 3,
      keystrokesSaved: 0.5,
    });
  });

  test.each([
    ['nonsense\n', 'neither'],
    ['\\data\\\nngram 1=2\n\\1-grams:\n-1 a\n', 'truncated'],
    ['\\data\\\nngram 1=1\n\\1-grams:\nx a\n', 'line 4'],
  ])('refuses %j', (arpa, message) => expect(readArpa([arpa], 'a.arpa')).rejects.toThrow(message));
});

describe('suggestions', async () => {
  const [english, japanese] = [await loadPredictor(), await loadPredictor({ lang: 'ja' })];
  test.each([
    ["I don'", "don't"],
    ['She can’', "can't"],
    ['We went to lond', 'London'],
    ['thank ', 'you'],
    ['It rained. ', 'I'],
    ['may ', 'be'],
  ])('%j offers %s', (typed, word) => {
    expect(english.next(typed)).toContain(word);
  });
  test('in Japanese, completions and next words compete', () => {
    expect(japanese.suggest('わた')).toContainEqual({ word: '私', replaces: 2 });
    expect(japanese.suggest('私は').map((suggestion) => suggestion.replaces)).toEqual([0, 0, 0]);
    expect(japanese.next('ありがと')).toContain('ありがとう');
  });
  test('any text gets some', () => {
    fc.assert(
      fc.property(awkwardText, (typed) => english.next(typed).length > 0 && japanese.next(typed).length > 0),
      { numRuns: 1000 },
    );
    expect(english.next('word '.repeat(1e6))).toHaveLength(3);
  });
  test('an obscenity is offered only to a user who has typed it', async () => {
    const predictor = await loadPredictor({ model: await train('oh shit\noh shit\noh dear') });
    expect([...predictor.next('oh '), ...predictor.next('oh sh')]).not.toContain('shit');
    predictor.learn('shit');
    expect(predictor.next('oh ')[0]).toBe('shit');
  });
});

describe('learning', () => {
  test('a phrase rises within three uses, the recent wins, and forget undoes it', async () => {
    const predictor = await loadPredictor();
    predictor.learn('time to say stop\n'.repeat(3));
    expect(predictor.next('It is time to say ')).toContain('stop');
    predictor.learn('call Zyxa\n'.repeat(4) + 'call Qwerb\n'.repeat(4));
    expect(predictor.next('call ').filter((word) => /^[QZ]/.test(word))).toEqual(['Qwerb', 'Zyxa']);
    expect(predictor.forget('qwerb')).toBe(4);
    expect(JSON.stringify([predictor.history, predictor.next('call Qw')])).not.toMatch(/qwerb/i);
  });

  test.each([
    ['use hunter2 now', 'hunter'],
    ['try xKqPzLm now', 'xKq'],
    ['try zork!#glub now', 'zork'],
    ['mail kim.zork@example.org now', 'zork'],
    ['see https://zork.example/a now', 'zork'],
    ['see zork.com now', 'zork'],
    ['card 4111 1111', '111'],
    ['I live at 221B Zorkwood Street, Glubton.', 'Zork|Glub'],
    ['住所は港区芝公園4丁目2-8です', '芝公園'],
  ])('%j teaches nothing private', async (typed, secret) => {
    const lessons = (await loadPredictor({ lang: /住所/.test(typed) ? 'ja' : 'en' })).learn(typed);
    expect(lessons[0].words.length).toBeGreaterThan(1);
    expect(lessons[0].words.join('')).not.toMatch(new RegExp(secret, 'i'));
  });
});

describe('the history file', () => {
  /** A process that appends lessons and says so after each. */
  const writer = (path, name, count) =>
    spawn(
      process.execPath,
      [
        '--input-type=module',
        '-e',
        `import { appendHistory } from 'kotolab';
      for (let i = 0; i < ${count}; i++) { await appendHistory(process.argv[1], [{ words: ['${name}' + i], trust: [0, 0, 0, 0] }]); console.log(i); }`,
        path,
      ],
      { cwd: ROOT },
    );
  const wordsIn = (path) => readHistory(path).flatMap((lesson) => lesson.words);

  test('is private, serves next, and loses a forgotten word', () => {
    const user = ['--user', file('mine')];
    kotolab(['predict', 'learn', ...user], "Feed Zorblax daily\nZorblax's bowl\n");
    expect(statSync(file('mine')).mode & 0o777).toBe(0o600);
    expect(kotolab(['predict', 'next', ...user], 'Feed Zorb\n\n').stdout).toMatch(/^Zorblax.*\n\S+\t\S+\t\S+\n$/);
    kotolab(['predict', 'forget', 'zorblax', ...user]);
    expect(readFileSync(file('mine'), 'utf8')).toMatch(/^(?!.*zorb).*daily/is);
    expect(statSync(file('mine')).mode & 0o777).toBe(0o600);
  });

  test('takes two processes at once', async () => {
    await Promise.all(['a', 'b'].map((name) => once(writer(file('shared'), name, 40), 'exit')));
    expect(new Set(wordsIn(file('shared'))).size).toBe(80);
  });

  test('keeps all that was acknowledged before a kill', async () => {
    const child = writer(file('killed'), 'a', 1e6);
    let said = '';
    child.stdout.on('data', (data) => {
      said += data;
      if (said.length > 30) child.kill('SIGKILL');
    });
    await once(child, 'close');
    appendFileSync(file('killed'), '0badf00d {"words":["cut');
    await once(writer(file('killed'), 'b', 1), 'exit');
    expect(wordsIn(file('killed'))).toEqual(
      expect.arrayContaining([
        ...said
          .trim()
          .split('\n')
          .map((index) => `a${index}`),
        'b0',
      ]),
    );
  });

  test.each([
    ['another file', readFileSync(SAMPLE, 'utf8')],
    ['damaged', 'kotolab typing history 1\n00000000 {}\n'],
  ])('is never overwritten when it is %s', (name, content) => {
    for (const command of [['learn'], ['forget', 'the']])
      expect(kotolab(['predict', ...command, '--user', file(name, content)], 'more text')).toMatchObject({
        status: 1,
        stderr: expect.stringContaining('damaged'),
      });
    expect(readFileSync(file(name), 'utf8')).toBe(content);
  });
});
