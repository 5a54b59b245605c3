import type { Question } from '../base/question.ts';
import type { Result } from '../base/result.ts';
import type { Analysis } from '../corpus/analysis.ts';

export type Charts = typeof import('../charts/index.ts');

/** What the interfaces know of an analysis before they load it. */
interface Described {
  /** For the list of commands. */
  summary: string;
  /** In the workbench: its section, its title, a line that says how to read it, and values to start from. */
  view: [section: string, title: string, about: string, start?: Record<string, string>];
  chart?: {
    /** `width` is given only to a chart that is not wide. */
    draw(charts: Charts, result: Result<never, never>, width?: number): string;
    /** It draws the first rows only, of which there may be millions. */
    isOfTop?: boolean;
    /** It needs the whole width of a page. */
    isWide?: boolean;
    /** The same for Graphviz. */
    dot?(charts: Charts, result: Result<never, never>): string;
  };
  /** Why it may have found nothing. */
  whyEmpty?: string;
}

/** An analysis of a corpus. */
export interface Entry extends Described {
  /** The function that `defineAnalysis` made. */
  load(): Promise<{ declaration: object }>;
  /** The column that a `.txt` file gets, as a list of words. */
  listColumn?: string;
  /** Further formats that its table can write. */
  formats?: string[];
  /** The options that the workbench needs before it can answer, besides its argument. */
  required?: string[];
}

/** What a question may ask for. Each interface finds it in its own way: the command line from arguments and flags. */
export type NeedName =
  | 'file'
  | 'files'
  | 'verbs'
  | 'corpus'
  | 'log'
  | 'vectors'
  | 'parser'
  | 'predictor'
  | 'classifier'
  | 'settings'
  | 'examples'
  | 'heldOut'
  | 'texts';

/** A question, and what each interface must find for it. */
export interface QuestionEntry extends Described {
  load(): Promise<Pick<Question, 'options'>>;
  needs: NeedName[];
  /** What its arguments are called, and what they may be. */
  input?: [placeholder: string, help: string];
  /** A terminal gets all its rows, since they are few. */
  isShort?: boolean;
  /** In the workbench, if it is not the command's last word. */
  viewName?: string;
  /** What else it can write, by flag. The workbench shows those that are charts. */
  extras?: Record<string, { file: string; help: string; make(charts: Charts, result: never): string }>;
}

export const declarationOf = async ({ load }: Entry): Promise<Analysis['declaration']> =>
  (await load()).declaration as Analysis['declaration'];

/** The workbench calls `mine frames` just `frames`. */
export const viewNameOf = ([command, { viewName }]: [string, Described & { viewName?: string }]): string =>
  viewName ?? command.replace(/.* /, '');
