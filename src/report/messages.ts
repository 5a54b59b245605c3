import { catalogue } from '../base/locale.ts';

export const say = catalogue({
  reportByHelp: [
    'the column to compare groups by; by default an evident one',
    'グループを比べる列。既定では自動で判定',
  ],
  properNouns: ['Proper nouns', '固有名詞'],
  compoundNouns: ['Compound nouns', '複合名詞'],
  englishWords: ['English words', '英語の語'],
  nouns: ['Nouns', '名詞'],
  verbs: ['Verbs', '動詞'],
  adjectives: ['Adjectives', '形容詞'],
  adverbs: ['Adverbs', '副詞'],
  nounOfNoun: ['A の B', 'A の B'],
  inEnglish: ['{title} in English', '英語の{title}'],
  describedNouns: ['Adjective and noun', '形容詞と名詞'],
});
