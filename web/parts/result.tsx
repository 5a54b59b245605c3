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

const WIDE_CHARTS = /^(?:network|correspond|map|tokens|sketch|curve|calibration|rules|assign)$/;

const NO_GROUPS = 'Comparing takes groups. Open several files, or a table with a column to group by.';
const ONLY_JAPANESE = 'Nothing was found. Only Japanese is parsed.';
const NOTHING: Record<string, string> = {
  lessons: 'Nothing has been learned yet.',
  sketch: ONLY_JAPANESE,
  frames: ONLY_JAPANESE,
};

interface Props {
  name: string;
  /** Given values have no form. Otherwise they come from the address, and the form changes it. */
  values?: Record<string, string>;
  client?: Client;
  stamp?: string;
}

/** Any query: its form, figures, charts, table and command. */
export function Result({ name, values, client = corpusWorker, stamp }: Props): VNode {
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
          <Message text={error} isError />
          {fields && !values && !result && !error && (
            <Message
              text={
                fields.some(({ name }) => name === 'by') && source?.columns.length === 0
                  ? NO_GROUPS
                  : 'Fill in the form above.'
              }
            />
          )}
          {result && !hasRows && !result.charts?.length && <Message text={NOTHING[name] ?? 'Nothing was found.'} />}
          {result?.notes.map((note) => (
            <Message key={note} text={note} />
          ))}
          {hasRows && <Figures figures={result.figures.map(([label, value]) => [t(label), formatNumber(value)])} />}
          {result && (
            <div class={WIDE_CHARTS.test(name) ? 'cards' : 'cards across-2'}>
              {result.charts?.map((svg, index) => (
                <Chart key={String(index)} svg={svg} name={name} hasRuns={name === 'ngrams'} />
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
