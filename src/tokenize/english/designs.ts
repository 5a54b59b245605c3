import type { Design } from '../../learn/sequence.ts';
import { WORD_CLASSES } from '../tags.ts';
import { ENGLISH_KEYS } from './traits.ts';

export const TAGGER: Design = {
  labels: WORD_CLASSES,
  keys: ENGLISH_KEYS,
  runKeys: [],
  combinations: [
    'word-1 word0',
    'word0 word1',
    'word-1 tags0',
    'tags0 word1',
    'tags-1 word0',
    'word0 tags1',
    'tags-1 tags0 tags1',
    'tags-2 tags-1 tags0',
    'tags0 tags1 tags2',
    'word-2 word-1',
    'tags-2 word-1',
    'word1 tags2',
    'word-1 ending0',
    'shape-1 shape0 shape1',
    'casing0 shape-1 setting',
    'shape0 tags0 setting',
  ],
  leastOdds: 0.003,
  hopeless: 4,
};
