import { expect, test } from 'vitest';
import { buildCorpus, loadPredictor, loadTokenizer, packLanguageModel, trainLanguageModel } from '../api/portable.ts';
import { seededRandom } from '../math/random.ts';
import { openModel } from './model.ts';
import { UserModel } from './user.ts';
import { makeWord } from './words.ts';

const random = seededRandom(3);
const pick = (words) => words[Math.floor(random() * words.length)];
const some = (count, make) => Array.from({ length: count }, make).join(' ');

/** Trained, stored and opened again. */
async function predictorOf(paragraphs, options?) {
  const model = trainLanguageModel(await buildCorpus([paragraphs.join('\n')], await loadTokenizer()), options);
  return loadPredictor({ model: openModel(packLanguageModel(model)) });
}

test('words beyond the reach of any n-gram choose the topic', async () => {
  const topics = [
    ['ship', 'wave', 'mast', 'harbour', 'tide', 'sail'],
    ['camel', 'dune', 'oasis', 'tent', 'mirage', 'sand'],
  ];
  const paragraphs = topics.flatMap((words) =>
    Array.from({ length: 300 }, () => some(50, () => `${pick(words)} and then the`)),
  );
  const predictor = await predictorOf(paragraphs);
  expect(predictor.next('ship wave mast and then the sa', 2)).toEqual(['sail', 'sand']);
  expect(predictor.next('camel dune oasis and then the sa', 2)).toEqual(['sand', 'sail']);
});

test('a word that was never seen after another fits there if its class does', async () => {
  const coined = (start) => [...'bcdfghjklmnpqrstvwxz'].flatMap((a) => [...'aeiou'].map((b) => start + a + b));
  const [nouns, verbs] = [coined('n'), coined('v')];
  const phrase = () =>
    `${pick(['the', 'a', 'my'])} ${pick(nouns)} ${pick(['will', 'can', 'must'])} ${pick(verbs)} ${pick(['now', 'soon'])} ,`;
  const paragraphs = [
    ...Array.from({ length: 2000 }, () => some(10, phrase)),
    ...new Array(20).fill('the zinc will vba soon , a zinc can vba now , my nba will zip now , a nba can zip soon ,'),
  ];
  const predictor = await predictorOf(paragraphs, { order: 2 });
  expect(predictor.next('the nba must z', 2)).toEqual(['zip', 'zinc']);
});

test('a word that the user types as often as expected is ranked as before, and one typed more is lifted', () => {
  const user = new UserModel();
  const words = ['<s>', 'cat', 'dog', 'dog', 'dog'].map((text) => makeWord(text));
  for (let index = 1; index < words.length; index++) user.count(words, index);
  expect(user.fondness('cat', 1 / 4)).toBeCloseTo(1, 3);
  expect(user.fondness('dog', 1 / 4)).toBeCloseTo(Math.sqrt(3.3 / 1.3), 3);
  expect(user.fondness('eel', 1 / 4)).toBeCloseTo(Math.sqrt(0.3 / 1.3), 3);
});
