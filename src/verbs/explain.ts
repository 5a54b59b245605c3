import { CLASS_OF_PATTERN, type Pattern } from './grammar.ts';
import type { Candidate } from './identify.ts';
import { ruleFor } from './rules.ts';

const IRREGULARITIES: Partial<Record<Pattern, string>> = {
  iku: 'Its past ends in った, as 行った does.',
  tou: 'Its past ends in うた, as 問うた does.',
  aru: 'Its negative is plain ない.',
  nasaru: 'It takes います and the imperative い, as なさる does.',
  kureru: 'Its imperative has no ろ.',
  uru: 'Its う turns to え in most forms, as in ありえない.',
  aisuru: 'Some of its forms are godan, such as the negative in さない.',
};

/** Why a verb has its class, in words that a learner can use for the next verb. */
export function reasonFor({ spelling, reading, pattern, source, last }: Candidate): string {
  const verbClass = CLASS_OF_PATTERN[pattern];
  const rule = ruleFor(spelling, reading);
  const parts = [
    last
      ? `A compound conjugates like its last verb, and ${last.spelling} is ${verbClass}.`
      : rule.pattern === verbClass
        ? rule.reason
        : `An exception to memorise: it is ${verbClass}, though the rules of thumb say ${rule.pattern}. ${rule.reason}`,
    source === 'rule' && 'It is not in the dictionary, so this is a guess.',
    pattern === 'zuru' && `Its ichidan twin is ${spelling.replace(/ずる$/, 'じる')}.`,
    IRREGULARITIES[pattern],
  ];
  return parts.filter(Boolean).join(' ');
}
