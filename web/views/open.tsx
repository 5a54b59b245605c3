import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { someOf } from '../../src/base/lists.ts';
import { KINDS } from '../../src/formats/reading-options.ts';
import { formatNumber } from '../../src/formats/terminal.ts';
import { fieldName } from '../names.ts';
import type { Opening } from '../opening.ts';
import { Button, DropZone, Labelled, Message, Select, Status } from '../parts/basics.tsx';
import { hrefOf } from '../state.ts';
import { t } from '../strings.ts';

const SAMPLE = { name: 'sample.csv', url: new URL('assets/sample.csv', location.href).href };

const REMEDIES = {
  encoding: ['utf-8', 'shift_jis', 'euc-jp', 'utf-16le', 'windows-1252'],
  dateOrder: ['dmy', 'mdy', 'ymd'],
  readAs: ['text'],
};

const HEADERS = ['1', '1-2', '1-3', '2', '2-3', '3', '4', '5', '6', '7', '8', '9'];

const choicesOf = (values: string[]): [string, string][] => values.map((value) => [value, value]);

function TablePreview({
  opening,
  table: { files, preview, reading },
}: {
  opening: Opening;
  table: NonNullable<Opening['table']>;
}): VNode {
  const [text, setText] = useState(preview.text ?? '');
  const { workbook, encoding, rowCount } = preview;
  const isTable = preview.columns.length > 0;
  const [by, setBy] = useState('');
  const classOf = (column: number): string | undefined =>
    [text, by].includes(preview.columns[column]) ? 'chosen' : undefined;
  return (
    <div class="card stack">
      <h3>
        {someOf(
          files.map(({ name }) => name),
          3,
        )}
        {rowCount !== undefined && ` · ${t('Rows')}: ${formatNumber(rowCount)}`}
      </h3>
      <div class="scroller">
        <table class="clipped" lang="ja">
          <thead>
            <tr>
              {preview.columns.map((name, column) => (
                <th key={String(column)} class={classOf(column)}>
                  {name}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {preview.rows.map((row, index) => (
              <tr key={String(index)}>
                {row.map((cell, column) => (
                  <td key={String(column)} class={classOf(column)}>
                    {cell}
                  </td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      </div>
      <form class="row">
        {workbook && workbook.sheets.length > 1 && (
          <Select
            label="Sheet"
            value={workbook.chosen}
            choices={choicesOf(workbook.sheets)}
            onChoose={(sheet) => opening.choose(files, { ...reading, sheet })}
          />
        )}
        {encoding && (
          <Select
            label="Encoding"
            value={encoding}
            choices={choicesOf([...new Set([...REMEDIES.encoding, encoding])])}
            onChoose={(chosen) => opening.choose(files, { ...reading, encoding: chosen })}
          />
        )}
        {preview.header !== undefined && (
          <Select
            label="option header"
            value={preview.header}
            choices={[
              ['0', t('None')],
              ...choicesOf([...new Set([preview.header, ...HEADERS])].filter((rows) => rows !== '0').sort()),
            ]}
            onChoose={(header) => opening.choose(files, { ...reading, header })}
          />
        )}
        {isTable && <Select label="Text column" value={text} choices={choicesOf(preview.columns)} onChoose={setText} />}
        {isTable && (
          <Select
            label="Group by"
            value={by}
            choices={[['', t('Automatic')], ...choicesOf(preview.columns)]}
            onChoose={setBy}
          />
        )}
        <Button
          kind="primary"
          label={isTable ? 'Open this table' : 'Open this text'}
          onClick={() =>
            opening.open(files, {
              ...reading,
              // The offered column is taken in every table that has it, and the other files need not be tables.
              text: !isTable || (files.length > 1 && text === preview.text) ? undefined : text,
              by: by || undefined,
            })
          }
        />
        <Button label="Cancel" onClick={() => opening.close('table')} />
      </form>
    </div>
  );
}

/** The progress of an opening. Where its error asks for a flag, each value of that is a button. */
export function OpeningStatus({ opening: { progress, again, isLocked } }: { opening: Opening }): VNode {
  const remedies = Object.entries(REMEDIES).filter(([name]) =>
    progress.some(({ error }) => error?.includes(fieldName(name))),
  );
  return (
    <>
      {isLocked && (
        <Message text="To open the files that kotolab serve was given, use the whole address that it printed." />
      )}
      {progress.map((one, index) => (
        <Status key={String(index)} of={one} />
      ))}
      {remedies.map(([name, values]) => (
        <div key={name} class="row">
          {t('Read it as')}
          {values.map((value) => (
            <Button key={value} label={value} onClick={() => again?.({ [name]: value })} />
          ))}
        </div>
      ))}
    </>
  );
}

/** The ways to say otherwise that a note on the open text may name. */
export function OtherReadings({ opening: { source, reopen } }: { opening: Opening }): VNode | null {
  const { verbatim, readAs, dateOrder, header } = source?.reading ?? {};
  const isOffered = (name: string, value: unknown): boolean =>
    Boolean(value) ||
    (source?.notes.some((note) => note.includes(fieldName(name)) && !note.includes(fieldName('text'))) ?? false);
  const selects = Object.entries({
    readAs: [readAs, KINDS],
    dateOrder: [dateOrder, REMEDIES.dateOrder],
    header: [header, ['0', ...HEADERS]],
  } as const).filter(([name, [value]]) => isOffered(name, value));
  if (!reopen || (selects.length === 0 && !isOffered('verbatim', verbatim))) return null;
  return (
    <form class="row">
      {selects.map(([name, [value, values]]) => (
        <Select
          key={name}
          label={`option ${name}`}
          value={String(value ?? '')}
          choices={[['', t('Automatic')], ...choicesOf([...values])]}
          onChoose={(chosen) => reopen({ [name]: chosen || undefined })}
        />
      ))}
      {isOffered('verbatim', verbatim) && (
        <label class="check">
          <input
            type="checkbox"
            checked={verbatim}
            onChange={({ currentTarget }) => reopen({ verbatim: currentTarget.checked })}
          />
          {t('option verbatim')}
        </label>
      )}
    </form>
  );
}

export function OpenView({ opening }: { opening: Opening }): VNode {
  const { source, table } = opening;
  const [pasted, setPasted] = useState('');
  if (table)
    return <TablePreview key={[table.preview.columns, table.preview.text].join()} opening={opening} table={table} />;
  return (
    <>
      {source && (
        <div class="card row">
          <span class="soft">{t('Open now')}</span>
          <a class="grow" href={hrefOf('overview')}>
            {source.names.slice(0, 3).join(', ')}
            {source.names.length > 3 && '…'}
          </a>
          <Button label="Close and forget" onClick={() => opening.close('corpus')} />
        </div>
      )}
      <DropZone
        title="Drop files here"
        hint="Text, CSV, Excel, JSON, Word, PDF, web pages, EPUB, subtitles, chats, or a folder or zip of them."
        takesFolder
        onFiles={opening.choose}
      >
        <Button label="Try the sample" onClick={() => opening.open([SAMPLE], {})} />
      </DropZone>
      <div class="card stack">
        <Labelled label="Or paste text">
          <textarea rows={5} lang="ja" onInput={({ currentTarget }) => setPasted(currentTarget.value)} />
        </Labelled>
        <div class="row">
          <Button
            label="Open this text"
            disabled={pasted.trim() === ''}
            onClick={() => opening.choose([new File([pasted], 'pasted.txt')], { encoding: 'utf-8' })}
          />
        </div>
      </div>
    </>
  );
}
