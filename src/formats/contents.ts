import type { PlainCode } from '../base/locale.ts';
import { refuseGiven } from '../base/options.ts';
import type { InputFile } from './bytes.ts';
import { SPLITTING_OPTIONS } from './load.ts';
import { say } from './messages.ts';
import { evidentTextColumn } from './sheet.ts';
import { type Content, openContent, type ReadOptions } from './source.ts';

export const READ_OPTION_NAMES = ['encoding', 'text', 'sheet', 'columns', 'onNote'];
const SPLITTING: string[] = [...SPLITTING_OPTIONS];

const WHY_UNAPPLIED: Record<string, PlainCode<typeof say>> = {
  text: 'onSplitInput',
  sheet: 'withNoWorkbook',
  encoding: 'onWorkbookOrCorpus',
  ...Object.fromEntries(SPLITTING.map((name) => [name, 'onTaggedOutput'])),
};

function optionsFor(content: Content): string[] {
  if (content.kind === 'sheet') return ['text', content.workbook ? 'sheet' : 'encoding', ...SPLITTING];
  return { corpus: SPLITTING, lattice: ['encoding'], text: ['encoding', ...SPLITTING] }[content.kind];
}

export function refuseUnapplied(options: object, applied: Set<string>): void {
  for (const [name, why] of Object.entries(WHY_UNAPPLIED))
    if (!applied.has(name)) refuseGiven(options, [name], say(why));
}

/**
 * Opens file after file, and fails at the last if an option applied to none of them. Whoever reads more files with the
 * same options passes `applied`, and checks it when all have been read.
 */
export async function* openContents(
  files: InputFile[],
  options: ReadOptions & { applied?: Set<string> },
): AsyncGenerator<{ name: string; content: Content }, undefined> {
  const { applied = new Set() } = options;
  let earlierText: string | undefined;
  for (const [index, file] of files.entries()) {
    const content = await openContent(file, options);
    if (content.kind === 'sheet' && files.length > 1) {
      content.sheet.earlierText = earlierText;
      earlierText ??= content.sheet.columns[evidentTextColumn(content.sheet)];
    }
    for (const name of optionsFor(content)) applied.add(name);
    if (index === files.length - 1 && !options.applied) refuseUnapplied(options, applied);
    yield { name: file.name, content };
  }
}

export const openAlone = async (file: InputFile, options: ReadOptions): Promise<Content> =>
  ((await openContents([file], options).next()).value as { content: Content }).content;
