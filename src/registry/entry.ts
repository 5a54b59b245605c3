import type { Result } from '../base/result.ts';
import type { Analysis } from '../corpus/analysis.ts';

export type Charts = typeof import('../charts/index.ts');

/** What the interfaces know of an analysis before they load it. */
export interface Entry {
  /** The function that `defineAnalysis` made. */
  load(): Promise<{ declaration: object }>;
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

export const declarationOf = async ({ load }: Entry): Promise<Analysis['declaration']> =>
  (await load()).declaration as Analysis['declaration'];

/** The workbench calls `mine frames` just `frames`. */
export const viewNameOf = (command: string): string => command.replace(/.* /, '');
