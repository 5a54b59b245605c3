import { catalogue } from '../base/locale.ts';

export const say = catalogue({
  likeIku: ['Its past ends in った, as 行った does.', '過去形は「行った」のように「った」で終わります。'],
  likeTou: ['Its past ends in うた, as 問うた does.', '過去形は「問うた」のように「うた」で終わります。'],
  likeAru: ['Its negative is plain ない.', '否定形は「ない」だけです。'],
  likeNasaru: [
    'It takes います and the imperative い, as なさる does.',
    '「なさる」のように、「います」と命令形の「い」を取ります。',
  ],
  likeKureru: ['Its imperative has no ろ.', '命令形に「ろ」が付きません。'],
  likeUru: [
    'Its う turns to え in most forms, as in ありえない.',
    '「ありえない」のように、多くの形で「う」が「え」に変わります。',
  ],
  likeAisuru: [
    'Some of its forms are godan, such as the negative in さない.',
    '否定形の「さない」など、一部の形は五段です。',
  ],
  compound: [
    'A compound conjugates like its last verb, and {last} is {verbClass}.',
    '複合動詞は後ろの動詞と同じ活用をし、{last} は {verbClass} です。',
  ],
  exception: [
    'An exception to memorise: it is {verbClass}, though the rules of thumb say {pattern}. {reason}',
    '覚えるべき例外です。規則では {pattern} ですが、実際は {verbClass} です。{reason}',
  ],
  guess: ['It is not in the dictionary, so this is a guess.', '辞書にないため、これは推測です。'],
  ichidanTwin: ['Its ichidan twin is {twin}.', '対になる一段動詞は {twin} です。'],
  theLexicon: ['The verb lexicon', '動詞の辞書'],
  notRuQuestion: ['Ends in a kana other than る?', '「る」以外のかなで終わる？'],
  notRuReason: ['A verb that does not end in る is godan.', '「る」で終わらない動詞は五段です。'],
  suruQuestion: ['Ends in する, or a kanji and ずる?', '「する」か、漢字＋「ずる」で終わる？'],
  suruReason: [
    'する and the verbs made with it, including those in ずる, are suru verbs.',
    '「する」とその複合動詞は、「ずる」で終わるものも含めてサ変です。',
  ],
  kuruQuestion: ['Ends in 来る or てくる?', '「来る」か「てくる」で終わる？'],
  kuruReason: ['来る and the verbs made with it are kuru verbs.', '「来る」とその複合動詞はカ変です。'],
  rhymeQuestion: ['Rhymes with -aru, -uru or -oru?', '-aru、-uru、-oru で終わる？'],
  rhymeReason: ['A verb that does not rhyme with -iru or -eru is godan.', '-iru でも -eru でもない動詞は五段です。'],
  twoOkuriganaQuestion: ['A kanji and two okurigana?', '漢字と送りがな二文字？'],
  twoOkuriganaReason: [
    'An -iru or -eru verb with two okurigana after its kanji is ichidan.',
    '-iru、-eru の動詞で、漢字の後の送りがなが二文字のものは一段です。',
  ],
  oneOkuriganaQuestion: ['One okurigana, three syllables or more?', '送りがな一文字で三音節以上？'],
  oneOkuriganaReason: [
    'An -iru or -eru verb of three or more syllables with only る after its kanji is godan.',
    '-iru、-eru の動詞で、三音節以上で送りがなが「る」だけのものは五段です。',
  ],
  fiveReason: [
    '知る, 切る, 要る, 減る and 蹴る are the five short -iru and -eru verbs to learn as godan.',
    '知る、切る、要る、減る、蹴るの五つは、-iru、-eru の短い動詞ですが五段として覚えます。',
  ],
  restQuestion: ['All the rest', '残りすべて'],
  restReason: [
    'An -iru or -eru verb that no other rule takes is ichidan.',
    'ほかの規則に当たらない -iru、-eru の動詞は一段です。',
  ],
  countByHelp: ['count each verb once, or each use of it', '動詞を一回ずつ数えるか、出現のたびに数えるか'],
  noVerbs: ['The input has no Japanese verbs.', '入力に日本語の動詞がありません。'],
  rulesOnlyHelp: [
    'apply the rules of thumb alone, and let no dictionary overrule them',
    '辞書を使わず、見分け方の規則だけで判定する',
  ],
  stepsHelp: [
    'give only the form that these steps make, such as causative,passive,negative',
    'この過程でできる形だけを出す（causative,passive,negative など）',
  ],
  guessesHelp: ['also list the guesses, even where a real word fits', '実在の語が当てはまるときも、推測を並べる'],
  formOf: ['It is the {steps} form of {verb}. ', '{verb} の {steps} の形です。'],
  isAdjective: ['it is {form}the {kind} {adjective}', '{kind} の {adjective} です{form}'],
  adjectiveForm: ['the {steps} form of ', '（{steps} の形）'],
  onlyEndsLikeVerb: ['it only ends like one', '語尾が動詞に似ているだけです'],
  verbEndings: [
    'a verb ends in う, く, ぐ, す, つ, ぬ, ぶ, む or る',
    '動詞は う、く、ぐ、す、つ、ぬ、ぶ、む、る で終わります',
  ],
  notVerb: ['It is not a verb: {why}.', '動詞ではありません。{why}。'],
  badSteps: [
    '{verb} does not take the steps {steps} in that order. The steps are {known}.',
    '{verb} は {steps} の順には活用できません。使える過程は {known} です。',
  ],
  verbNotString: ['A verb must be a string, not {type}.', '動詞は {type} ではなく文字列で渡してください。'],
  verbTooLong: [
    '"{start}…" has more than {limit} characters. Give one verb at a time.',
    '「{start}…」は {limit} 文字を超えています。動詞は一語ずつ指定してください。',
  ],
  fiveQuestion: ['知る, 切る, 要る, 減る or 蹴る?', '知る、切る、要る、減る、蹴る？'],
  godan: ['godan', '五段'],
  ichidan: ['ichidan', '一段'],
  suru: ['suru', 'サ変'],
  kuru: ['kuru', 'カ変'],
  takenAs: ['Taken as {verb}. It could also be {others}.', '{verb} とみなしました。{others} の可能性もあります。'],
  showHelp: ['which table to give; a terminal gets all three', 'どの表を出すか。端末には三つとも出す'],
  verbHelp: ['in kanji, kana or rōmaji', '漢字、かな、ローマ字で'],
});
