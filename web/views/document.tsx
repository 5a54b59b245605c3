import type { VNode } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { corpusWorker } from '../client.ts';
import { Figures, Status } from '../parts/basics.tsx';
import { hrefOf, useCall, useWorkbench } from '../state.ts';
import { t } from '../strings.ts';

export function DocumentView(): VNode {
  const { lists, route, source } = useWorkbench();
  const { from = '0', to = from } = route.values;
  const call = useCall(corpusWorker, 'readDocument', [lists, Number(from), Number(to)], source?.id);
  const mark = useRef<HTMLElement>(null);
  const page = call.value;
  useEffect(() => mark.current?.scrollIntoView({ block: 'nearest' }), [page]);
  return (
    <>
      <Status of={call} />
      {page && (
        <article class="card stack" lang="ja" data-result="document">
          <h3>{page.name}</h3>
          <Figures figures={page.values} />
          {page.earlier !== undefined && <a href={hrefOf('document', { from: page.earlier })}>↑ {t('Earlier')}</a>}
          <p class="prose">
            {page.parts[0]}
            {page.parts[1] && <mark ref={mark}>{page.parts[1]}</mark>}
            {page.parts[2]}
          </p>
          {page.later !== undefined && <a href={hrefOf('document', { from: page.later })}>↓ {t('Later')}</a>}
        </article>
      )}
    </>
  );
}
