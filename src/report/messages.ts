import { catalogue } from '../base/locale.ts';

export const say = catalogue({
  reportByHelp: [
    'the column to compare groups by; by default an evident one',
    'グループを比べる列。既定では自動で判定',
  ],
  properNouns: ['Proper nouns', '固有名詞'],
  compoundNouns: ['Compound nouns', '複合名詞'],
  englishWords: ['English words', '英語の語'],
  englishPairs: ['English word pairs', '英語の二語の並び'],
  nouns: ['Nouns', '名詞'],
  verbs: ['Verbs', '動詞'],
  adjectives: ['Adjectives', '形容詞'],
  adverbs: ['Adverbs', '副詞'],
  nounOfNoun: ['A の B', 'A の B'],
});
