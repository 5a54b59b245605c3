import { appendFileSync, cpSync, existsSync } from 'node:fs';
import { IPADIC } from '../scripts/ipadic.ts';
import { seededRandom } from '../src/math/random.ts';
import type { Inputs } from './inputs.ts';

const GROUPS = 5;
const RUN = /[一-龠]{2,4}|[ァ-ヶー]{3,}/g;

/** Inputs of any size that nothing was tuned to. */
export class Generated {
  private readonly inputs: Inputs;
  private readonly sentences: [group: number, text: string][];
  private readonly words: string[];

  constructor(inputs: Inputs) {
    this.inputs = inputs;
    const articles = inputs
      .unpacked('ja/jawiki-country.json.gz')
      .trim()
      .split('\n')
      .map((line): string => JSON.parse(line).text);
    const plain = (markup: string): string =>
      markup.replace(/<ref.*?(?:\/>|<\/ref>)|\{\{.*?\}\}|\[\[(?:[^\]|]*\|)?|\]\]|['"]/g, '');
    this.sentences = articles.flatMap((text, article) =>
      (plain(text).match(/(?<=^|。)[^。\n|=*:<{}[\],\t]{10,200}。/gm) ?? []).map((sentence): [number, string] => [
        article % GROUPS,
        sentence,
      ]),
    );
    this.words = this.sentences.flatMap(([, text]) => text.match(RUN) ?? []);
  }

  /** Wikipedia's sentences with a fifth of their words swapped, a few for coined ones, so that vocabulary and n-grams keep growing. */
  private *rows(megabytes: number): Generator<[group: number, text: string]> {
    const random = seededRandom(Math.round(1000 * megabytes));
    const pick = <Item>(items: Item[]): Item => items[Math.floor(random() * items.length)];
    const coined = (): string =>
      `ヴ${Math.floor(1e7 ** random())
        .toString(30)
        .replace(/./g, (digit) => String.fromCharCode(0x30ab + Number.parseInt(digit, 30)))}`;
    for (let bytes = 0; bytes < megabytes * 1e6; ) {
      const [group, sentence] = pick(this.sentences);
      const text = sentence.replace(RUN, (word) =>
        random() >= 0.2 ? word : random() < 0.05 ? coined() : pick(this.words),
      );
      bytes += Buffer.byteLength(text) + 1;
      yield [group, text];
    }
  }

  private written(
    name: string,
    header: string,
    lines: Iterable<[number, string]>,
    lineOf: (group: number, text: string, row: number) => string,
  ): string {
    const path = this.inputs.output(name);
    if (existsSync(path)) return path;
    let [block, row] = [header, 0];
    for (const [group, text] of lines) {
      block += `${lineOf(group, text, row++)}\n`;
      if (block.length < 1 << 20) continue;
      appendFileSync(path, block);
      block = '';
    }
    appendFileSync(path, block);
    return path;
  }

  text(megabytes: number): string {
    return this.written(`${megabytes}.txt`, '', this.rows(megabytes), (_, text) => text);
  }

  table(megabytes: number): string {
    return this.written(`${megabytes}.csv`, 'label,text\n', this.rows(megabytes), (group, text) => `g${group},${text}`);
  }

  articles(megabytes: number): string {
    return this.written(
      `${megabytes}.wiki`,
      '',
      this.rows(megabytes),
      (group, text, row) => (row % 20 === 0 ? `== ${group} ==\n` : '') + text.replace(/[ァ-ヶー]{3,}/g, '[[$&]]'),
    );
  }

  numbers(megabytes: number): string {
    return this.written(
      `${megabytes}.numbers.csv`,
      'group,commas,kanji,length\n',
      this.rows(megabytes),
      (group, text) => [`g${group}`, text.split('、').length, text.replace(/[^一-龠]/g, '').length, text.length].join(),
    );
  }

  /** A MeCab source folder with IPADIC's connections, and a noun from the middle of each sentence. */
  dictionary(megabytes: number): string {
    const folder = this.inputs.output(`${megabytes}.source`);
    cpSync(IPADIC, folder, { recursive: true, filter: (path) => !path.endsWith('.csv') });
    this.written(
      `${megabytes}.source/nouns.csv`,
      '',
      this.rows(megabytes),
      (_, text) => `${[...text].slice(3, 8).join('')},1285,1285,5000,名詞,一般,*,*,*,*,*`,
    );
    return folder;
  }

  /** The last verb form of each sentence. */
  forms(megabytes: number): string {
    return this.written(
      `${megabytes}.forms.txt`,
      '',
      this.rows(megabytes),
      (_, text) => /[一-龠]{1,2}[ぁ-ゖ]{1,8}(?=。)/.exec(text)?.[0] ?? 'ある',
    );
  }

  /** A review for each sentence, of cards that come round at growing intervals. */
  reviews(megabytes: number): string {
    return this.written(
      `${megabytes}.reviews.csv`,
      'card_id,review_time,review_rating\n',
      this.rows(megabytes),
      (_, text, row) =>
        [row >> 3, 1.6e12 + 6e4 * (row >> 3) + 864e5 * 2 ** (row & 7), text.length % 9 === 0 ? 1 : 3].join(),
    );
  }
}
