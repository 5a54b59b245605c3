export type { VerbClass } from '../verbs/grammar.ts';
export { romaji } from '../verbs/romaji.ts';
export { type VerbStats, verbStats } from '../verbs/stats.ts';
export { type ClassRow, type DeconjugationRow, type FormRow, loadVerbs, type Verbs } from '../verbs/verbs.ts';
