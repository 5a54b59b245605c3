import type { VNode } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { corpusWorker } from '../client.ts';
import { Figures, LiveText, Message } from '../parts/basics.tsx';
import { Result } from '../parts/result.tsx';
import { useCall, useWorkbench } from '../state.ts';
import { t } from '../strings.ts';

function Explainer({ column }: { column: string }): VNode {
  const { lists, source } = useWorkbench();
  const [text, setText] = useState('');
  const { value } = useCall(corpusWorker, 'explainText', text.trim() ? [lists, column, text] : undefined, source?.id);
  const largest = Math.max(0.3, ...(value?.pieces.map(([, weight]) => Math.abs(weight)) ?? []));
  const shade = (weight: number): string =>
    `color-mix(in srgb, ${weight > 0 ? '#3b8fe0' : '#e08a2e'} ${Math.round((60 * Math.abs(weight)) / largest)}%, transparent)`;
  return (
    <>
      <h2>{t('Try a text')}</h2>
      <LiveText label="Type a text to classify" initial="" rows={2} onText={setText} />
      {value && (
        <div class="card stack" data-result="explain">
          <Figures
            figures={[
              [t('predicted'), value.label],
              [t('probability'), value.probability.toFixed(2)],
            ]}
          />
          <p class="prose" lang="ja">
            {value.pieces.map(([piece, weight], index) => (
              <span key={String(index)} title={weight.toFixed(2)} style={{ background: shade(weight) }}>
                {piece}
              </span>
            ))}
          </p>
          <p class="soft">{t('Blue words speak for this class, and orange ones against it.')}</p>
        </div>
      )}
    </>
  );
}

export function ClassifyView(): VNode {
  const { route, source } = useWorkbench();
  const { label, actual, predicted } = route.values;
  const heading = useRef<HTMLHeadingElement>(null);
  useEffect(() => heading.current?.scrollIntoView({ block: 'center' }), [actual, predicted]);
  if (source?.columns.length === 0)
    return <Message text="The open text has no column of labels. Open a table that has one." />;
  return (
    <>
      <Result name="classify" />
      {label && actual && (
        <h2 ref={heading}>
          {actual} → {predicted}
        </h2>
      )}
      {label && actual && <Result name="cell" values={route.values} />}
      {label && <Explainer column={label} />}
    </>
  );
}
