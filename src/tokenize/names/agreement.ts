// A text is of one mind about its names: what is clearly a person in some sentences is that person in the others too.
import { Interner, withRoom } from '../../base/arrays.ts';
import { withoutPossessive } from '../english/traits.ts';
import { is } from '../tags.ts';
import type { WordType } from '../types.ts';
import type { NameSpan, Tokens } from './finder.ts';
import { isHonorific, isTitle, NAME_TYPES } from './labels.ts';

/** A spelling is a name throughout if this share of its uses was recognised, and nowhere if less than the second was. */
const [SPREADS, IS_STRAY] = [0.15, 0.03];
/** A type with less than this share of a name's uses gives way to the commonest. */
const MINORITY = 0.35;
const MAX_TOKENS = 8;
const PERSON = NAME_TYPES.indexOf('person');

interface Candidate {
  spellings: number[];
  /** Its recognised uses by type, and the uses that were passed over. */
  votes: number[];
  missed: number[];
}

export class NameAgreement {
  private readonly types: WordType[];
  private readonly spellings = new Interner();
  /** One more than each type's number among the spellings. */
  private spellingOfType = new Int32Array(1024);
  /** For each spelling, the names of the present text that start with it, the longest first. */
  private readonly startingWith: (Candidate[] | undefined)[] = [];

  constructor(types: WordType[]) {
    this.types = types;
  }

  private spellingOf(type: number): number {
    if (type >= this.spellingOfType.length) this.spellingOfType = withRoom(this.spellingOfType, type + 1);
    if (this.spellingOfType[type] === 0) {
      this.spellingOfType[type] =
        1 + this.spellings.idOf(withoutPossessive(this.types[type].surface.replace('’', "'")));
      if (this.startingWith.length < this.spellings.values.length) this.startingWith.push(undefined);
    }
    return this.spellingOfType[type] - 1;
  }

  private candidateOf(tokens: Tokens, from: number, to: number): Candidate {
    const spellings = Array.from(tokens.subarray(from, to), (type) => this.spellingOf(type));
    const rivals = this.startingWith[spellings[0]] ?? [];
    let candidate = rivals.find((one) => one.spellings.length === to - from && this.spells(one, tokens, from));
    if (!candidate) {
      candidate = { spellings, votes: NAME_TYPES.map(() => 0), missed: [] };
      this.startingWith[spellings[0]] = [...rivals, candidate].sort((a, b) => b.spellings.length - a.spellings.length);
    }
    return candidate;
  }

  private spells({ spellings }: Candidate, tokens: Tokens, from: number): boolean {
    return spellings.every((spelling, at) => this.spellingOf(tokens[from + at]) === spelling);
  }

  /** Whether a name that stood beside this token would be only part of something longer. */
  private continues(type: WordType | undefined): boolean {
    if (!type || isHonorific(type) || isTitle(type)) return false;
    return type.language === 'ja' ? is(type, 'termPart') : type.wordClass === 'PROPN';
  }

  /** Notes where a candidate stands among tokens that are in no name. */
  private findMissed(tokens: Tokens, from: number, to: number, sentenceEnd: (token: number) => number): void {
    for (let token = from; token < to; token++) {
      const rivals = this.startingWith[this.spellingOf(tokens[token])];
      if (!rivals) continue;
      const room = Math.min(to, sentenceEnd(token)) - token;
      const found = rivals.find((one) => one.spellings.length <= room && this.spells(one, tokens, token));
      if (!found) continue;
      const { length } = found.spellings;
      const isLonger =
        this.continues(this.types[tokens[token - 1]]) ||
        (length < room && this.continues(this.types[tokens[token + length]]));
      if (!isLonger) found.missed.push(token);
      token += length - 1;
    }
  }

  /** The names of the text from token `from` to before `to`, given those that its sentences showed one by one. */
  settle(
    tokens: Tokens,
    from: number,
    to: number,
    names: NameSpan[],
    sentenceEnd: (token: number) => number,
  ): NameSpan[] {
    const voters = names.map((name) =>
      name.to - name.from > MAX_TOKENS ? undefined : this.candidateOf(tokens, name.from, name.to),
    );
    const candidates = new Set(voters.filter((one) => one !== undefined));
    for (const [index, { from: first, to: last, type }] of names.entries()) {
      const voter = voters[index];
      if (voter) voter.votes[type]++;
      if (type !== PERSON || last - first < 2) continue;
      // A full name also speaks for its first and last parts.
      for (const token of [first, last - 1]) {
        if (this.types[tokens[token]].wordClass !== 'PROPN' || this.types[tokens[token]].lemma.length < 2) continue;
        const part = this.candidateOf(tokens, token, token + 1);
        part.votes[PERSON]++;
        candidates.add(part);
      }
    }
    for (let index = 0; index <= names.length; index++)
      this.findMissed(tokens, names[index - 1]?.to ?? from, names[index]?.from ?? to, sentenceEnd);
    const totalOf = ({ votes }: Candidate): number => votes[0] + votes[1] + votes[2];
    const shareOf = (one: Candidate): number => totalOf(one) / (totalOf(one) + one.missed.length);
    const usualType = ({ votes }: Candidate): number => votes.indexOf(Math.max(...votes));
    const settled = names.flatMap((name, index) => {
      const voter = voters[index];
      if (!voter) return name;
      if (shareOf(voter) < IS_STRAY) return [];
      return voter.votes[name.type] < MINORITY * totalOf(voter) ? { ...name, type: usualType(voter) } : name;
    });
    for (const candidate of candidates) {
      this.startingWith[candidate.spellings[0]] = undefined;
      if (shareOf(candidate) < SPREADS) continue;
      for (const start of candidate.missed)
        settled.push({ from: start, to: start + candidate.spellings.length, type: usualType(candidate) });
    }
    return settled.sort((a, b) => a.from - b.from);
  }
}
