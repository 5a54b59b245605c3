import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { flagOf } from '../../src/base/options.ts';
import { formatNumber } from '../../src/formats/terminal.ts';
import type { Opening } from '../opening.ts';
import { Button, columnChoices, DropZone, Labelled, Message, Select, Status } from '../parts/basics.tsx';
import { hrefOf } from '../state.ts';
import { t } from '../strings.ts';

const SAMPLE = { name: 'sample.csv', url: new URL('assets/sample.csv', location.href).href };

function TablePreview({
  opening,
  table: { files, preview, reading },
}: {
  opening: Opening;
  table: NonNullable<Opening['table']>;
}): VNode {
  const [text, setText] = useState(preview.text);
  const [by, setBy] = useState('');
  const classOf = (column: number): string | undefined =>
    [text, by].includes(preview.columns[column]) ? 'chosen' : undefined;
  return (
    <div class="card stack">
      <h3>
        {files.map(({ name }) => name).join(', ')} · {t('Rows')}: {formatNumber(preview.rowCount)}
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
        <Select label="Text column" value={text} choices={columnChoices(preview.columns).slice(1)} onChoose={setText} />
        <Select
          label="Group by"
          value={by}
          choices={[['', t('Automatic')], ...columnChoices(preview.columns).slice(1)]}
          onChoose={setBy}
        />
        <Button
          kind="primary"
          label="Open this table"
          onClick={() =>
            opening.open(files, {
              ...reading,
              text: files.length > 1 && text === preview.text ? undefined : text,
              by: by || undefined,
            })
          }
        />
        <Button label="Cancel" onClick={() => opening.close('table')} />
      </form>
    </div>
  );
}

const REMEDIES = {
  encoding: ['utf-8', 'shift_jis', 'euc-jp', 'utf-16le', 'windows-1252'],
  dateOrder: ['dmy', 'mdy', 'ymd'],
};

/** The progress of an opening. Where its error asks for a flag, each value of that is a button. */
export function OpeningStatus({ opening: { progress, again, isLocked } }: { opening: Opening }): VNode {
  const remedies = Object.entries(REMEDIES).filter(([name]) =>
    progress.some(({ error }) => error?.includes(flagOf(name))),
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

export function OpenView({ opening }: { opening: Opening }): VNode {
  const { source, table } = opening;
  const [pasted, setPasted] = useState('');
  if (table) return <TablePreview key={table.preview.columns.join()} opening={opening} table={table} />;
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
        hint="Text, CSV, Excel, JSON, Aozora Bunko or a saved corpus, in any usual encoding."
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
