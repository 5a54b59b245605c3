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
