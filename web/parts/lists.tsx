import type { VNode } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { useWorkbench } from '../state.ts';
import { t } from '../strings.ts';
import type { ListName } from '../worker/session.ts';
import { Button, download, Labelled } from './basics.tsx';

const PAUSE = 600;
const LISTS: [ListName, label: string, example: string][] = [
  ['words', 'Keep as one word', '露天風呂\nNew York'],
  ['stop', 'Stop words', 'ホテル\nhotel'],
  ['synonyms', 'Synonyms, a group on each line', '朝食, 朝ごはん'],
];

function ListBox({
  list: [name, label, example],
  onChange,
}: {
  list: (typeof LISTS)[number];
  onChange(name: ListName, text: string): void;
}): VNode {
  const text = useWorkbench().lists[name];
  const box = useRef<HTMLTextAreaElement>(null);
  const timer = useRef(0);
  useEffect(() => {
    if (box.current && document.activeElement !== box.current) box.current.value = text;
  }, [text]);
  useEffect(() => {
    const keep = (): void => onChange(name, box.current?.value ?? '');
    addEventListener('pagehide', keep);
    return () => removeEventListener('pagehide', keep);
  }, []);
  const commitIn = (delay: number | undefined, { value }: HTMLTextAreaElement): void => {
    clearTimeout(timer.current);
    if (delay !== undefined) timer.current = window.setTimeout(() => onChange(name, value), delay);
  };
  return (
    <div>
      <Labelled label={label}>
        <textarea
          ref={box}
          rows={5}
          lang="ja"
          placeholder={example}
          onInput={({ isComposing, currentTarget }) => commitIn(isComposing ? undefined : PAUSE, currentTarget)}
          onCompositionEnd={({ currentTarget }) => commitIn(PAUSE, currentTarget)}
          onChange={({ currentTarget }) => commitIn(0, currentTarget)}
        />
      </Labelled>
      {text.trim() !== '' && (
        <Button kind="quiet" label={`${name}.txt`} onClick={() => download(`${name}.txt`, text)} />
      )}
    </div>
  );
}

export function ListEditor({ onChange }: { onChange(name: ListName, text: string): void }): VNode {
  return (
    <aside class="card stack" aria-label={t('Word lists')}>
      <h2>{t('Word lists')}</h2>
      {LISTS.map((list) => (
        <ListBox key={list[0]} list={list} onChange={onChange} />
      ))}
    </aside>
  );
}
