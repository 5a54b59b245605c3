import type { VNode } from 'preact';
import { useRef } from 'preact/hooks';
import { formatNumber } from '../../src/formats/terminal.ts';
import { type Client, corpusWorker } from '../client.ts';
import { go, useCall, useWorkbench } from '../state.ts';
import { t } from '../strings.ts';
import { Command, Figures, Message, Status } from './basics.tsx';
import { Chart } from './chart.tsx';
import { Form } from './form.tsx';
import { DataTable } from './table.tsx';

const NO_GROUPS = 'Comparing takes groups. Open several files, or a table with a column to group by.';

interface Props {
  name: string;
  /** Given values have no form. Otherwise they come from the address, and the form changes it. */
  values?: Record<string, string>;
  client?: Client;
  stamp?: string;
  /** What to say if there are no rows. */
  nothing?: string;
}

/** Any query: its form, figures, charts, table and command. */
export function Result({ name, values, client = corpusWorker, stamp, nothing = 'Nothing was found.' }: Props): VNode {
  const { route, source, lists } = useWorkbench();
  const request = { name, values: values ?? route.values, lists, stamp: stamp ?? source?.id ?? '' };
  const call = useCall(client, 'run', [request]);
  // The table on show belongs to the last request that was answered.
  const answered = useRef(request);
  if (!call.isBusy && !call.error) answered.current = request;
  const { fields, result, error } = call.value ?? {};
  const hasRows = result !== undefined && result.rowCount > 0;
  return (
    <>
      {fields && !values && (
        <Form fields={fields} onChange={(option, value) => go(route.view, { ...route.values, [option]: value })} />
      )}
      <Status of={call} />
      {!call.error && (
        <div class="stack" aria-busy={call.isBusy} data-result={name}>
          {result?.heading && <h2 lang="ja">{result.heading}</h2>}
          <Message text={error} isError />
          {fields && !values && !result && !error && (
            <Message
              text={
                fields.some(({ name }) => /^(?:by|target)$/.test(name)) && source?.columns.length === 0
                  ? NO_GROUPS
                  : 'Fill in the form above.'
              }
            />
          )}
          {result && !hasRows && !result.charts?.length && (
            <Message text={[nothing, result.whyEmpty ?? ''].map(t).join(' ').trim()} />
          )}
          {result?.notes.map((note) => (
            <Message key={note} text={note} />
          ))}
          {hasRows && <Figures figures={result.figures.map(([label, value]) => [t(label), formatNumber(value)])} />}
          {result && (
            <div class={result.isWide ? 'cards' : 'cards across-2'}>
              {result.charts?.map((svg, index) => (
                <Chart key={String(index)} svg={svg} name={name} evidence={result.evidence} />
              ))}
              {hasRows && <DataTable client={client} request={answered.current} result={result} />}
            </div>
          )}
          {result && <Command lines={result.commands} />}
        </div>
      )}
    </>
  );
}
