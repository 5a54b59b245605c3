import type { ComponentChild, VNode } from 'preact';
import { useEffect, useLayoutEffect, useRef, useState } from 'preact/hooks';
import { formatNumber } from '../../src/formats/terminal.ts';
import type { Client } from '../client.ts';
import { hrefOf, useAction, useWorkbench } from '../state.ts';
import { t } from '../strings.ts';
import type { Answer, Request } from '../worker/query.ts';
import type { PlacedRow, Shown } from '../worker/results.ts';
import { Button, download, Status } from './basics.tsx';
import { concordanceOf, evidenceAddress } from './chart.tsx';

const ROW_HEIGHT = 32;
const SHOWN_ROWS = 24;
const PAGE_ROWS = 100;
/** Browsers lay out nothing much taller, so a longer table scrolls by more than a row's height for each row. */
const MAX_HEIGHT = 8_000_000;
const WORD_COLUMNS = /^(?:word|category|lemma|verb)$/;
const TRANSLATED_COLUMNS = /^(?:memory|kind|class|type|change)$/;

function cellOf(
  { cells, place }: PlacedRow,
  column: string,
  hasCorpus: boolean,
  evidence: Answer['evidence'],
): ComponentChild {
  const cell = cells[column];
  if (evidence?.keys.includes(column))
    return <a href={evidenceAddress(evidence, cells)}>{TRANSLATED_COLUMNS.test(column) ? t(String(cell)) : cell}</a>;
  if (typeof cell !== 'string') return typeof cell === 'number' ? formatNumber(cell) : cell && '✓';
  if (place && /^(?:match|document|text)$/.test(column))
    return <a href={hrefOf('document', { from: place[0], to: place[1] })}>{cell}</a>;
  if (hasCorpus && cell && WORD_COLUMNS.test(column)) return <a href={concordanceOf(cell)}>{cell}</a>;
  return column === 'left' ? <bdi>{cell}</bdi> : TRANSLATED_COLUMNS.test(column) ? t(cell) : cell;
}

/** A table of any length. A long one holds only the rows in view, and asks the worker for more as it scrolls. */
export function DataTable({
  client,
  request,
  result,
}: {
  client: Client;
  request: Request;
  result: NonNullable<Shown['result']>;
}): VNode {
  const { columns, rowCount, rows: firstPage } = result;
  const hasCorpus = useWorkbench().source !== undefined;
  const saving = useAction(client);
  const scroller = useRef<HTMLDivElement>(null);
  const pages = useRef(new Map<number, PlacedRow[]>());
  const [first, setFirst] = useState(0);
  const [, setArrivals] = useState(0);
  const isLong = rowCount > SHOWN_ROWS;
  const count = isLong ? Math.floor(Math.min(690, 0.72 * innerHeight) / ROW_HEIGHT) - 1 : rowCount;

  useLayoutEffect(() => {
    pages.current = new Map();
    scroller.current?.scrollTo(0, 0);
    setFirst(0);
  }, [result]);
  const indexes = Array.from({ length: count }, (_, row) => first + row).filter((index) => index < rowCount);
  useEffect(() => {
    const own = pages.current;
    for (const index of [first - PAGE_ROWS / 2, first, first + count, first + PAGE_ROWS]) {
      const page = Math.floor(index / PAGE_ROWS);
      if (first === 0 || page < 1 || index >= rowCount || own.has(page)) continue;
      own.set(page, []);
      client.ask('rowsOf', request, page * PAGE_ROWS, PAGE_ROWS).then(
        (rows) => {
          own.set(page, rows);
          setArrivals((arrivals) => arrivals + 1);
        },
        () => own.delete(page),
      );
    }
  }, [first]);

  const rowAt = (index: number): PlacedRow | undefined =>
    (index < PAGE_ROWS ? firstPage : pages.current.get(Math.floor(index / PAGE_ROWS)))?.[index % PAGE_ROWS];
  const classOf = (column: string): string =>
    `column-${column} ${typeof firstPage[0]?.cells[column] === 'number' ? 'number' : ''}`;
  const onScroll = ({ scrollTop, scrollHeight, clientHeight }: HTMLElement): unknown =>
    isLong && setFirst(Math.round((scrollTop / (scrollHeight - clientHeight)) * (rowCount - count)));
  return (
    <div class="card">
      <div class="row">
        <span class="grow soft">
          {t('Rows')}: {formatNumber(rowCount)}
        </span>
        <Button
          kind="quiet"
          label="CSV"
          onClick={async () => download(`${request.name}.csv`, await saving.start('csvOf', request))}
        />
      </div>
      <Status of={saving} />
      <section
        class="scroller"
        ref={scroller}
        tabIndex={isLong ? 0 : undefined}
        aria-label={t('Rows')}
        onScroll={({ currentTarget }) => onScroll(currentTarget)}
        style={{ maxHeight: isLong ? `${(count + 1) * ROW_HEIGHT + 1}px` : 'none' }}
      >
        <div style={isLong ? { height: `${Math.min(MAX_HEIGHT, (rowCount + 1) * ROW_HEIGHT)}px` } : undefined}>
          <table
            class={isLong || columns.includes('match') ? 'long' : undefined}
            style={{ '--columns': columns.includes('match') ? 3 : columns.length }}
            aria-rowcount={rowCount + 1}
          >
            <thead>
              <tr>
                {columns.map((column) => (
                  <th key={column} class={classOf(column)} scope="col">
                    {t(column)}
                  </th>
                ))}
              </tr>
            </thead>
            <tbody lang="ja">
              {indexes.map((index) => {
                const row = rowAt(index);
                return (
                  <tr key={index} aria-rowindex={index + 2}>
                    {columns.map((column) => (
                      <td
                        key={column}
                        class={classOf(column)}
                        title={isLong ? String(row?.cells[column] ?? '') : undefined}
                      >
                        {row && cellOf(row, column, hasCorpus, result.evidence)}
                      </td>
                    ))}
                  </tr>
                );
              })}
            </tbody>
          </table>
        </div>
      </section>
    </div>
  );
}
