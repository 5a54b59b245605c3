import type { Tokenizer } from '../tokenizer.ts';
import { bareName, NAME_TYPES, type NameType } from './labels.ts';
import { TextNames } from './text-names.ts';

/** `text.slice(start, end)` is the name. */
export interface Entity {
  start: number;
  end: number;
  type: NameType;
}

/** Finds people, places and organisations in Japanese and English text. */
export class EntityFinder {
  private readonly tokenizer: Tokenizer;
  private names: TextNames | undefined;

  constructor(tokenizer: Tokenizer) {
    this.tokenizer = tokenizer;
  }

  /** A name that is recognised in one place helps in the rest of the text, so give it a whole document. */
  find(text: string): Entity[] {
    const { types, tokens, sentenceStarts } = this.tokenizer.scan(text, true);
    if (this.names?.types !== types) this.names = new TextNames(types, this.tokenizer.setup.english);
    return this.names.find(tokens.typeIds, [...sentenceStarts, tokens.count]).map(({ from, to, type }) => {
      const [start, end] = [tokens.starts[from], tokens.starts[to - 1] + types[tokens.typeIds[to - 1]].surface.length];
      return { start, end: start + bareName(text.slice(start, end)).length, type: NAME_TYPES[type] };
    });
  }
}
