import english from 'naughty-words/en.json' with { type: 'json' };
import japanese from 'naughty-words/ja.json' with { type: 'json' };

const setOf = (words: string): Set<string> => new Set(words.split(/\s+/));

/** On the public lists, but everyday words. */
const HARMLESS = setOf(`escort suck sucks xx nude sexual sexuality domination snatch eunuch undressing octopussy
  いたずら エスコート おしり お尻 なめ しばり 縛り スリット ファンタジー フック ラバー ローター ハードコア 嫌い 支配 女の子 女子高生 人種 挿入 噴出 直腸 誘惑 奴隷 両性 両刀 卍 宦官 覗き 拷問 裸 脱衣 平手打ち 女王様`);
/** What those lists lack, mostly the slurs of old books. */
const MORE =
  setOf(`damn damned dammit goddamn goddamned arse bugger buggered crap crappy piss pissed prick slutty whoring wanker dyke
  negro negress darky darkey darkie pickaninny picaninny mulatto quadroon octoroon coolie chinaman chinamen chink jap gook kaffir kafir
  hottentot squaw redskin injun dago wop sheeny yid jewess gipsy gypsy greaser wog paki retard retarded spastic fag poof
  気違い 気狂い きちがい キチガイ 気ちがい 土人 支那人 鮮人 毛唐 黒んぼ 穢多 えた 非人 めくら 盲 つんぼ 聾 唖 びっこ 跛 片輪 かたわ 白痴 乞食 淫売 くそ クソ 死ね`);
const ROOTS = /fuck|shit(?!ake)|^cunt|^nigg(?!ard|l)|^bitch|^whore|^fagg?ot|^asshole|^cocksuck/;
const OFFENSIVE = new Set([...english, ...japanese, ...MORE].filter((word) => !HARMLESS.has(word)));

/** `id` is in lower case. Plurals and possessives count too. */
export function isOffensive(id: string): boolean {
  const stem = id.replace(/'s$/, '');
  const singulars = [stem.replace(/s$/, ''), stem.replace(/(?<=ss|ch|o)es$/, '')];
  return (
    OFFENSIVE.has(stem) || ROOTS.test(id) || (!HARMLESS.has(stem) && singulars.some((word) => OFFENSIVE.has(word)))
  );
}

const STREET =
  'street|st|avenue|ave|road|rd|lane|ln|drive|dr|boulevard|blvd|way|court|ct|place|pl|terrace|square|close|crescent|highway|parkway';
const PRIVATE = [
  // Whatever is announced as a secret.
  /(?<=\b(?:password|passcode|passphrase|passwd|pin|secret|token|api key)(?: is| was| ?[:=]) ?)[!-~]+|(?<=(?:パスワード|暗証番号)(?:は|:) ?)[^\s。、]+/gi,
  // A street address, with the town that may follow it.
  new RegExp(
    `\\b\\d{1,6}\\w? (?:[\\w.'-]{1,30} ){1,4}(?:${STREET})\\b\\.?(?:,(?: [A-Za-z]{1,30}){1,2}(?=[,.]| \\d|$)){0,3}`,
    'gi',
  ),
  /[\u4e00-\u9fffァ-ヶ]{1,12}[都道府県市区町村郡][\u4e00-\u9fffァ-ヶがの]{0,16}(?:\d[\d\-−ー丁目番地号の]*|[一二三四五六七八九十]+丁目[一二三四五六七八九十〇番地号]*)/g,
  /[〇一二三四五六七八九]{4,}/g,
];
/** Digits, signs inside a word, or capitals in several places. */
const SECRET_LOOKING = /\d|[@#$%^&*+=_\\/|~]|[a-z][.:!?][a-z]{2}|[a-z][A-Z][a-z]*[A-Z]|^[a-z]{2,}[A-Z]|.{30}/;

/** The text with a bare 0, which is learned only as "some number", for whatever looks like a password, number, address or URL. */
export function redact(text: string): string {
  const plain = PRIVATE.reduce((rest, pattern) => rest.replace(pattern, '0'), text.normalize('NFKC'));
  return plain.replace(/[!-~À-ɏ]+/g, (run) => {
    let [start, end] = [0, run.length];
    while (start < end && `"'([`.includes(run[start])) start++;
    while (end > start && `"')].,;:!?`.includes(run[end - 1])) end--;
    return SECRET_LOOKING.test(run.slice(start, end).replaceAll('--', '').slice(0, 200))
      ? `${run.slice(0, start)}0${run.slice(end)}`
      : run;
  });
}
