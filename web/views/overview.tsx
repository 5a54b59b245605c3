import { Fragment, type VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import { corpusWorker } from '../client.ts';
import type { Opening } from '../opening.ts';
import { Button, Command, download, Figures, Message, Status } from '../parts/basics.tsx';
import { Chart } from '../parts/chart.tsx';
import { useAction, useCall, useWorkbench } from '../state.ts';
import { t } from '../strings.ts';
import { OtherReadings } from './open.tsx';

/** While the overview is being read, these are worked out with their first values, one at a time. */
const NEXT_VIEWS = ['freq', 'zipf', 'coverage', 'phrases', 'ngrams'];

const SHOWN_NOTES = 3;

export function OverviewView({ opening }: { opening: Opening }): VNode {
  const { lists, source } = useWorkbench();
  const call = useCall(corpusWorker, 'overview', [lists], source?.id);
  const saving = useAction(corpusWorker);
  const { value } = call;
  useEffect(() => {
    const waiting = value && source ? [...NEXT_VIEWS] : [];
    (async (): Promise<void> => {
      for (const name of waiting) await corpusWorker.ask('run', { name, values: {}, lists, stamp: source?.id ?? '' });
    })().catch(() => {});
    return () => void waiting.splice(0);
  }, [value]);
  return (
    <>
      <Status of={call} />
      <Status of={saving} />
      {value && !call.error && (
        <div class="stack" aria-busy={call.isBusy} data-result="overview">
          <div class="card row">
            <div class="grow">
              <Figures figures={value.figures} />
            </div>
            <Button
              label="Save the report"
              onClick={async () => download('kotolab-report.html', await saving.start('report', lists))}
            />
          </div>
          {value.notes.slice(0, SHOWN_NOTES).map((note) => (
            <Message key={note} text={note} />
          ))}
          {value.notes.length > SHOWN_NOTES && (
            <details>
              <summary>{t('More notes')}</summary>
              {value.notes.slice(SHOWN_NOTES).map((note) => (
                <Message key={note} text={note} />
              ))}
            </details>
          )}
          <OtherReadings opening={opening} />
          {value.sections.map(({ title, explanation, cards, across }) => {
            return (
              <Fragment key={title}>
                <h2>{title}</h2>
                <p class="soft">{explanation}</p>
                <div class={`cards across-${across}`}>
                  {cards.map(({ heading = '', html }) => (
                    <Chart key={heading} svg={html} name="overview" heading={heading} />
                  ))}
                </div>
              </Fragment>
            );
          })}
          <Command lines={[value.command]} />
        </div>
      )}
    </>
  );
}
