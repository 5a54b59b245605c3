import type { PlainCode } from '../base/locale.ts';
import { CLASS_OF_PATTERN, type Pattern } from './grammar.ts';
import type { Candidate } from './identify.ts';
import { say } from './messages.ts';
import { ruleFor } from './rules.ts';

const IRREGULARITIES: Partial<Record<Pattern, PlainCode<typeof say>>> = {
  iku: 'likeIku',
  tou: 'likeTou',
  aru: 'likeAru',
  nasaru: 'likeNasaru',
  kureru: 'likeKureru',
  uru: 'likeUru',
  aisuru: 'likeAisuru',
};

/** Why a verb has its class, in words that a learner can use for the next verb. */
export function reasonFor({ spelling, reading, pattern, source, last }: Candidate): string {
  const verbClass = CLASS_OF_PATTERN[pattern];
  const rule = ruleFor(spelling, reading);
  const irregularity = IRREGULARITIES[pattern];
  const parts = [
    last
      ? say('compound', { last: last.spelling, verbClass: say(verbClass) })
      : rule.pattern === verbClass
        ? say(rule.reason)
        : say('exception', {
            verbClass: say(verbClass),
            pattern: say(CLASS_OF_PATTERN[rule.pattern]),
            reason: say(rule.reason),
          }),
    source === 'rule' && say('guess'),
    pattern === 'zuru' && say('ichidanTwin', { twin: spelling.replace(/ずる$/, 'じる') }),
    irregularity && say(irregularity),
  ];
  return parts.filter(Boolean).join(' ');
}
