// How each family of MeCab dictionaries lays out its columns and names its parts of speech.
import { memoByText } from '../base/memo.ts';
import { toKatakana } from './characters.ts';

/** What a row of features says of a word. Whatever it does not know is empty. */
export interface Features {
  levels: string[];
  conjugation: string;
  form: string;
  lemma: string;
  reading: string;
  pronunciation?: string;
  normal: string;
}

interface Profile {
  recognises(columns: string[]): boolean;
  read(column: (index: number) => string, count: number): Features;
  /** Its own tags by their starts, each with the nearest of IPADIC's. The first that fits decides. */
  tags: [start: string, ipadic: string][];
}

const pairs = (list: string): [string, string][] =>
  list.split(/\s+/).map((pair) => pair.split('=') as [string, string]);

const UNIDIC: Profile = {
  recognises: (columns) => columns.length >= 17,
  read: (column, count) => ({
    levels: [0, 1, 2, 3].map(column),
    conjugation: column(4),
    form: column(5),
    lemma: column(10),
    // The shortest layout has the kana of the dictionary form only, and the sound of the others.
    reading: column(count >= 29 ? 20 : count >= 26 ? 17 : column(4) ? 9 : 6),
    pronunciation: column(9),
    // A loanword has its source after a hyphen.
    normal: column(7).replace(/(?<=.)-.*/, ''),
  }),
  tags: pairs(`名詞-普通名詞-サ変=名詞-サ変接続 名詞-普通名詞-形状詞可能=名詞-形容動詞語幹 名詞-普通名詞-副詞可能=名詞-副詞可能
    名詞-固有名詞-地名=名詞-固有名詞-地域-一般 名詞-助動詞語幹=名詞-特殊-助動詞語幹 代名詞=名詞-代名詞-一般
    形状詞-助動詞語幹=名詞-非自立-助動詞語幹 形状詞=名詞-形容動詞語幹 動詞-一般=動詞-自立 動詞-非自立可能=動詞-自立
    形容詞-一般=形容詞-自立 形容詞-非自立可能=形容詞-自立 助詞-準体助詞=名詞-非自立-一般 接尾辞-名詞的-助数詞=名詞-接尾-助数詞
    接尾辞-名詞的=名詞-接尾-一般 接尾辞-形状詞的=名詞-接尾-形容動詞語幹 接尾辞-動詞的=動詞-接尾 接尾辞-形容詞的=形容詞-接尾
    補助記号-句点=記号-句点 補助記号-読点=記号-読点 補助記号-括弧開=記号-括弧開 補助記号-括弧閉=記号-括弧閉 補助記号=記号-一般
    空白=記号-空白 感動詞-=感動詞`),
};

const JUMAN: Profile = {
  // IPADIC's unknown words have seven columns too.
  recognises: (columns) => columns.length === 7 && columns[4] !== '*',
  read: (column) => ({
    levels: [0, 1].map(column),
    conjugation: column(2),
    form: column(3),
    lemma: column(4),
    reading: toKatakana(column(5)),
    normal: /代表表記:([^/ ]+)/.exec(column(6))?.[1] ?? '',
  }),
  tags: pairs(`名詞-普通名詞=名詞-一般 名詞-サ変名詞=名詞-サ変接続 名詞-人名=名詞-固有名詞-人名-一般 名詞-地名=名詞-固有名詞-地域-一般
    名詞-組織名=名詞-固有名詞-組織 名詞-数詞=名詞-数 名詞-時相名詞=名詞-副詞可能 名詞-形式名詞=名詞-非自立-一般
    名詞-副詞的名詞=名詞-非自立-副詞可能 指示詞-名詞形態=名詞-代名詞-一般 指示詞-連体詞形態=連体詞 指示詞=副詞-助詞類接続 判定詞=助動詞
    接尾辞-動詞性=動詞-非自立 接尾辞-形容詞性述語=助動詞 接尾辞-形容詞性名詞=名詞-接尾-形容動詞語幹 接尾辞-名詞性名詞助数辞=名詞-接尾-助数詞
    接尾辞=名詞-接尾-一般 接頭辞=接頭詞-名詞接続 特殊-句点=記号-句点 特殊-読点=記号-読点 特殊-括弧始=記号-括弧開 特殊-括弧終=記号-括弧閉
    特殊-空白=記号-空白 特殊=記号-一般`),
};

const IPADIC: Profile = {
  recognises: () => true,
  read: (column) => ({
    levels: [0, 1, 2, 3].map(column),
    conjugation: column(4),
    form: column(5),
    lemma: column(6),
    reading: column(7),
    pronunciation: column(8),
    normal: '',
  }),
  tags: [],
};

const PROFILES = [UNIDIC, JUMAN, IPADIC];
/** Tags that are whole in the other dictionaries, and only the start of IPADIC's. */
const SHORT_TAGS = new Map(pairs('動詞=動詞-自立 形容詞=形容詞-自立 副詞=副詞-一般 助詞-格助詞=助詞-格助詞-一般'));

export function readFeatures(columns: string[]): Features {
  const profile = PROFILES.find(({ recognises }) => recognises(columns)) as Profile;
  return profile.read(
    (index) => (index >= columns.length || columns[index] === '*' ? '' : columns[index]),
    columns.length,
  );
}

/** No tag means different things in two of the dictionaries, so a saved corpus need not say which it came from. */
export const ipadicTagOf = memoByText(
  (pos): string =>
    SHORT_TAGS.get(pos) ?? PROFILES.flatMap(({ tags }) => tags).find(([start]) => pos.startsWith(start))?.[1] ?? pos,
);
