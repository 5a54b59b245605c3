import type { Command } from 'commander';
import { InputError, UsageError } from '../base/errors.ts';
import { joinItems, splitItems } from '../base/lists.ts';
import { bothOf } from '../base/locale.ts';
import { refuseGiven, SEED } from '../base/options.ts';
import { firstRows, inBlocks, notesOf, type Row, type Table } from '../base/result.ts';
import {
  checkedOptions,
  computeTable,
  type Declaration,
  evidenceTable,
  recordedOptions,
  startStream,
  startTally,
} from '../corpus/analysis.ts';
import type { Batch } from '../corpus/batch.ts';
import type { Corpus } from '../corpus/corpus.ts';
import { looseForm } from '../formats/document.ts';
import { DELIMITED, rowFormatter } from '../formats/rows.ts';
import { declarationOf, type Entry } from '../registry/entry.ts';
import { addFlags, MODEL_FLAG, note } from './flags.ts';
import { addInput, type InputFlags, openInput, openWhole, parseWhere } from './input.ts';
import { say } from './messages.ts';
import { addOutput, formatOf, type OutputFlags, ROW_FORMATS, topOf, writeRows, writeTable } from './output.ts';
import { write } from './targets.ts';

type Flags = InputFlags & OutputFlags & { model?: string; kwic?: string; show?: string };
type Options = ReturnType<typeof checkedOptions>;

const BAR_ROWS = 200;

/** Input methods differ in which tilde they give. */
const cellForm = (cell: unknown): string => looseForm(String(cell)).replaceAll('〜', '~');

/** The concordance of the row that `--kwic` names, in whatever width or letter case. */
function evidenceFor(typed: string, declaration: Declaration, corpus: Corpus, options: Options): Table {
  const keys = declaration.evidence?.keys(options) ?? [];
  const cells = keys.length === 1 ? [typed] : splitItems(typed);
  if (cells.length !== keys.length) throw new UsageError(say('kwicKeys', { keys: bothOf(keys) }));
  const found = evidenceTable(
    declaration,
    corpus,
    options,
    Object.fromEntries(keys.map((key, index) => [key, cells[index]])),
  );
  if (found.rowCount > 0) return found;
  const table = computeTable(declaration, corpus, options);
  const wanted = cells.map(cellForm);
  for (let index = 0; index < table.rowCount; index++) {
    const row = table.rowAt(index);
    if (keys.every((key, at) => cellForm(row[key]) === wanted[at]))
      return evidenceTable(declaration, corpus, options, row);
  }
  const examples = firstRows(table, 3).map((row) => `'${joinItems(keys.map((key) => String(row[key])))}'`);
  if (examples.length === 0) return found;
  throw new InputError(say('noSuchRow', { typed, examples: examples.join(', ') }));
}

async function tableOf(
  declaration: Declaration,
  paths: string[],
  flags: Flags,
  more: object,
): Promise<{ table: Table; options: Options; recipe?: object }> {
  if (declaration.tally && flags.kwic === undefined && !declaration.needsWhole?.(flags as never)) {
    const { batches, values } = await openInput(paths, flags, declaration.options);
    const options = checkedOptions(declaration, { ...values, ...more });
    const tally = startTally(declaration, options);
    let recipe: object | undefined;
    for await (const batch of batches) {
      recipe ??= batch.recipe;
      tally.add(batch);
    }
    return { table: tally.finish(), options, recipe };
  }
  const { corpus, values } = await openWhole(paths, flags, declaration.options);
  const options = checkedOptions(declaration, { ...values, ...more });
  const table =
    flags.kwic === undefined
      ? computeTable(declaration, corpus, options)
      : evidenceFor(flags.kwic, declaration, corpus, options);
  return { table, options, recipe: corpus.recipe };
}

/** Writes rows as they are found, and returns how many there were. */
async function streamRows(declaration: Declaration, paths: string[], flags: Flags, more: object): Promise<number> {
  const { batches, values } = await openInput(paths, flags, declaration.options);
  const options = checkedOptions(declaration, { ...values, ...more });
  const source = startStream(declaration, options);
  const [{ lines }, format] = [source, formatOf(flags)];
  if (lines && (format === 'tsv' || format === 'csv') && options.top === 0) {
    async function* written(): AsyncGenerator<string | Uint8Array> {
      let head = rowFormatter(format as 'tsv', source.columns).head();
      for await (const batch of batches) {
        yield head;
        head = '';
        yield* lines?.(batch, DELIMITED[format as 'tsv']) ?? [];
      }
    }
    await write(flags.output, written());
    return Infinity;
  }
  let [count, recipe]: [number, Batch['recipe']] = [0, undefined];
  function* counted(rows: Iterable<Row>): Generator<Row[]> {
    for (const block of inBlocks(rows)) {
      count += block.length;
      yield block;
    }
  }
  async function* blocks(): AsyncGenerator<Row[]> {
    for await (const batch of batches) {
      recipe ??= batch.recipe;
      yield* counted(source.add(batch));
    }
    yield* counted(source.finish());
  }
  const recorded = recordedOptions(declaration.options, options);
  await writeRows(flags, {
    columns: source.columns,
    blocks: blocks(),
    summary: () => source.summary,
    options: recorded,
    recipe: () => recipe,
  });
  return count;
}

/** Makes a command of an entry in the registry. */
export async function configureAnalysis(command: Command, entry: Entry): Promise<void> {
  const [{ chart, whyEmpty }, declaration] = [entry, await declarationOf(entry)];
  const { argument = '' } = declaration;
  const { [argument]: first, parser: needsParser, ...others } = declaration.options;
  const formats = [...ROW_FORMATS, ...(chart?.dot ? ['dot'] : []), ...(entry.formats ?? [])];
  if (first) command.argument(`<${first.placeholder}>`, first.description);
  if (needsParser) command.option(...MODEL_FLAG);
  addFlags(command, others);
  if (declaration.evidence) {
    const keys = declaration.evidence
      .keys({ count: true } as never)
      .join(',')
      .toUpperCase();
    command.option(`--kwic <${keys}>`, say('kwicHelp'));
  }
  addInput(command);
  addOutput(command, { formats, plots: chart !== undefined });
  if (!others.seed) {
    // Scripts may pass it to every command alike.
    addFlags(command, { seed: SEED });
    command.options.at(-1)?.hideHelp();
  }

  async function writeAll(paths: string[], flags: Flags, more: object): Promise<number> {
    const format = formatOf(flags, formats);
    if (flags.kwic !== undefined)
      refuseGiven({ ...flags, format: format === 'dot' || undefined }, ['plot', 'format'], say('onConcordance'));
    if (flags.show === 'documents') refuseGiven(flags, ['plot'], say('forDocuments'));
    if (entry.formats?.includes(format)) {
      refuseGiven(flags, ['top', 'kwic'], say('inFormat', { format }));
      if ((flags.output ?? '-') === '-') throw new UsageError(say('severalFiles', { format }));
    }
    const { table, options, recipe } = await tableOf(declaration, paths, flags, more);
    const recorded = {
      ...recordedOptions(declaration.options, options),
      ...(flags.where && { where: parseWhere(flags.where) }),
    };
    const draw = async (asDot: boolean): Promise<string> => {
      const result = {
        rows: firstRows(table, chart?.isOfTop && flags.by === undefined ? BAR_ROWS : 0),
        summary: table.summary,
        options: recorded,
      };
      return chart?.[asDot ? 'dot' : 'draw']?.(await import('../charts/index.ts'), result as never) as string;
    };
    if (flags.plot !== undefined && table.rowCount === 0) note(say('nothingToDraw', { path: flags.plot }));
    else if (flags.plot !== undefined) await write(flags.plot, [await draw(flags.plot.toLowerCase().endsWith('.dot'))]);
    const { listColumn } = entry;
    const files = topOf(flags, formats) === 0 ? table.written?.(format) : undefined;
    if (files) {
      for (const [suffix, pieces] of Object.entries(files))
        await write(suffix ? `${flags.output?.replace(/\.\w+$/, '')}${suffix}` : flags.output, pieces);
      notesOf(table.summary).forEach(note);
    } else if (listColumn && !flags.format && !flags.kwic && flags.output?.toLowerCase().endsWith('.txt'))
      await write(flags.output, [
        firstRows(table, topOf(flags))
          .map((row) => `${joinItems([String(row[listColumn])])}\n`)
          .join(''),
      ]);
    else if (format === 'dot') {
      await write(flags.output, [await draw(true)]);
      notesOf(table.summary).forEach(note);
    } else await writeTable({ ...flags, format }, table, recorded, () => recipe);
    return table.rowCount;
  }

  command.action(async () => {
    const [[value], paths] = [command.processedArgs, command.processedArgs.at(-1)];
    const flags: Flags = { ...command.opts(), ...(first && { [argument]: value }) };
    first?.check?.(value);
    const parser = needsParser && (await (await import('../parse/parser.ts')).loadParser({ model: flags.model }));
    const more = { top: topOf(flags, formats), ...(parser && { parser }) };
    const run =
      declaration.stream && flags.kwic === undefined && flags.plot === undefined
        ? streamRows.bind(null, declaration)
        : writeAll;
    if ((await run(paths, { ...flags, recipe: parser?.tokenizer.recipe }, more)) > 0) return;
    note(
      say('nothingFound', {
        subject: first ? say('forSubject', { subject: flags.kwic ?? value }) : '',
        why: whyEmpty ?? '',
      }).trim(),
    );
  });
}
