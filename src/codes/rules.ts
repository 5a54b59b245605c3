// Reads coding rules in KH Coder's notation, in which our own patterns may stand for words.
import { InputError, lineError, UsageError } from '../base/errors.ts';
import type { Option } from '../base/options.ts';
import type { NamedText } from '../tokenize/dictionary/source.ts';
import { type Atom, readAtom } from './atoms.ts';
import { say } from './messages.ts';

export type Rules = string | NamedText;

export const RULES: Option<Rules | undefined> = {
  description: say('rulesHelp'),
  default: undefined,
  input: 'rules',
  placeholder: 'FILE',
  expects: (value) =>
    typeof ((value as NamedText | null)?.text ?? value) === 'string' ? undefined : say('textOfRules'),
};

export type Expression =
  | (Atom & { line: number })
  | { kind: 'not'; operand: Expression }
  | { kind: 'binary'; sign: string; left: Expression; right: Expression };

export interface Code {
  name: string;
  condition: Expression;
}

type Part = { text: string; line: number };

/** From the loosest to the tightest. `not` comes after the second. */
const LEVELS = [['or'], ['and'], ['<', '<=', '>', '>=', '=', '!='], ['+', '-'], ['*', '/']];
const SIGNS: Record<string, string[]> = {
  ...{
    '|': ['or'],
    '||': ['or'],
    '&': ['and'],
    '&&': ['and'],
    '!': ['not'],
    '&!': ['and', 'not'],
    '|!': ['or', 'not'],
  },
  ...{ '==': ['='], '<>': ['!='] },
};
const OPERATORS = new Set([...LEVELS.flat(), 'not', '(', ')']);
const MAX_PARTS = 20_000;
const MAX_DEPTH = 100;
/** Spaces part the text, except within quotes and the brackets of a code or a part of speech. */
const PART = /(?:(?<![^\s(])'.+?'(?![^\s)])|"(?:[^"]|"")+"|<[*＊][^>]+>|\[[^\]]*\]|\S)+/g;

/** An operator in its usual spelling, or a word with any round brackets that touch it set apart. */
function piecesOf(text: string): string[] {
  const sign = text.normalize('NFKC').toLowerCase();
  if (Object.hasOwn(SIGNS, sign) || OPERATORS.has(sign)) return SIGNS[sign] ?? [sign];
  if (/^[(（]/.test(text)) return ['(', ...piecesOf(text.slice(1))];
  const bare = text.replace(/^'.*'|"[^"]*"|\\./g, '');
  const isUnopened = /[)）]$/.test(bare) && bare.split(/[)）]/).length > bare.split(/[(（]/).length;
  return isUnopened ? [...piecesOf(text.slice(0, -1)), ')'] : [text];
}

class ConditionReader {
  private readonly parts: Part[];
  private readonly file: string;
  private readonly earlier: string[];
  private at = 0;
  private depth = 0;

  constructor(parts: Part[], file: string, earlier: string[]) {
    this.parts = parts;
    this.file = file;
    this.earlier = earlier;
  }

  read(): Expression {
    const expression = this.level(0);
    const rest = this.parts[this.at];
    if (rest) this.refuse(rest.text === ')' ? say('unopenedBracket') : say('missingOperator', { text: rest.text }));
    return expression;
  }

  private refuse(problem: string, part = this.parts[this.at] ?? this.parts[this.at - 1]): never {
    throw lineError(this.file, part.line, problem);
  }

  private take(...signs: string[]): string | undefined {
    return signs.includes(this.parts[this.at]?.text) ? this.parts[this.at++].text : undefined;
  }

  private nested(read: () => Expression): Expression {
    if (++this.depth > MAX_DEPTH) this.refuse(say('tooDeep', { limit: MAX_DEPTH }));
    const expression = read();
    this.depth--;
    return expression;
  }

  private level(level: number): Expression {
    if (level === LEVELS.length) return this.operand();
    if (level === 2 && this.take('not')) return { kind: 'not', operand: this.nested(() => this.level(2)) };
    let left = this.level(level + 1);
    for (;;) {
      // "A not B" is "A and not B".
      const sign =
        this.take(...LEVELS[level]) ?? (level === 1 && this.parts[this.at]?.text === 'not' ? 'and' : undefined);
      if (!sign) return left;
      left = { kind: 'binary', sign, left, right: this.level(level + 1) };
    }
  }

  private operand(): Expression {
    const first = this.parts[this.at];
    if (this.take('(')) {
      const inner = this.nested(() => this.level(0));
      if (this.take(')')) return inner;
      this.refuse(
        this.at < this.parts.length
          ? say('missingOperator', { text: this.parts[this.at].text })
          : say('unclosedBracket'),
        this.parts[this.at] ?? first,
      );
    }
    if (!first || OPERATORS.has(first.text))
      this.refuse(
        first
          ? say('missingWord', { text: first.text })
          : say('endsInOperator', { text: this.parts[this.at - 1].text }),
      );
    // Words in a row on one line are one pattern.
    const texts: string[] = [];
    while (this.parts[this.at]?.line === first.line && !OPERATORS.has(this.parts[this.at].text))
      texts.push(this.parts[this.at++].text);
    try {
      return { ...readAtom(texts, this.earlier), line: first.line };
    } catch (error) {
      if (error instanceof UsageError) this.refuse(error.message, first);
      throw error;
    }
  }
}

export const fileOf = (rules: Rules): NamedText =>
  typeof rules === 'string' ? { name: say('theRules'), text: rules } : rules;

export function parseRules(rules: Rules): Code[] {
  const { name: file, text } = fileOf(rules);
  const sections: { name: string; line: number; parts: Part[] }[] = [];
  for (const [index, written] of text.split(/\r\n?|\n/).entries()) {
    const [line, content] = [index + 1, written.trim()];
    if (content === '' || /^[#＃]/.test(content)) continue;
    const section = sections.at(-1);
    if (/^[*＊]/.test(content)) {
      const name = content.slice(1).trim();
      if (name === '' || sections.some((other) => other.name === name))
        throw lineError(file, line, name ? say('nameTwice', { name }) : say('noName'));
      sections.push({ name, line, parts: [] });
    } else if (!section) throw lineError(file, line, say('beforeName'));
    else for (const piece of (content.match(PART) ?? []).flatMap(piecesOf)) section.parts.push({ text: piece, line });
  }
  if (sections.length === 0) throw new InputError(say('noCodes', { file }));
  return sections.map(({ name, line, parts }, index) => {
    if (parts.length === 0 || parts.length > MAX_PARTS)
      throw lineError(
        file,
        line,
        parts.length === 0 ? say('noCondition', { name }) : say('tooLong', { limit: MAX_PARTS }),
      );
    const earlier = sections.slice(0, index).map((other) => other.name);
    return { name, condition: new ConditionReader(parts, file, earlier).read() };
  });
}
