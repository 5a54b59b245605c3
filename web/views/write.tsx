import type { VNode } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { hasJapanese } from '../../src/tokenize/characters.ts';
import { corpusWorker, typingWorker } from '../client.ts';
import { Button, Command, download, Labelled, Select, Status } from '../parts/basics.tsx';
import { insertWord, matchLines } from '../parts/draft.ts';
import { Result } from '../parts/result.tsx';
import { useAction, useCall, useStored, useWorkbench } from '../state.ts';
import { t } from '../strings.ts';

function Learned({ stamp, onChange }: { stamp: string; onChange(): void }): VNode {
  const [word, setWord] = useState('');
  const action = useAction(typingWorker);
  const erase = (one?: string): Promise<void> => action.start('eraseLessons', one).then(onChange);
  return (
    <>
      <h2>{t('What it has learned')}</h2>
      <form class="row" onSubmit={(event) => event.preventDefault()}>
        <Labelled label="A word to forget">
          <input type="text" onInput={({ currentTarget }) => setWord(currentTarget.value.trim())} />
        </Labelled>
        <Button label="Forget" disabled={word === ''} onClick={() => erase(word)} />
        <span class="grow" />
        <Button label="Export" onClick={async () => download('typing.history', await action.start('exportLessons'))} />
        <Button
          label="Erase all"
          onClick={() => confirm(t('Erase all that has been learned from your typing?')) && erase()}
        />
      </form>
      <Status of={action} />
      <Result name="lessons" values={{}} client={typingWorker} stamp={stamp} nothing="Nothing has been learned yet." />
    </>
  );
}

export function WriteView(): VNode {
  const { source, lists } = useWorkbench();
  const [shipped, setShipped] = useStored('model', '');
  const [lastTrained, storeTrained] = useStored('trained', '', sessionStorage);
  const [corpusId, id, command] = JSON.parse(lastTrained || '[]');
  const trained = source && corpusId === source.id ? { id, command } : undefined;
  const [draft, setDraft] = useStored('draft', '', sessionStorage);
  const firstDraft = useRef(draft).current;
  const [before, setBefore] = useState(draft.replace(/^.*\n/s, ''));
  const [stamp, setStamp] = useStored('lessons changed', '');
  const [isComposing, setComposing] = useState(false);
  const box = useRef<HTMLTextAreaElement>(null);
  const [storedLearned, storeLearned] = useStored('learned', '', sessionStorage);
  /** The lines of the box that have been learned, and those among them that are still on their way. */
  const learned = useRef({ all: storedLearned.split('\n'), pending: [] as string[] }).current;
  const setLearned = (lines: string[]): void => {
    learned.all = lines;
    storeLearned(lines.join('\n'));
  };
  const giveBack = (): void => {
    const isPending = matchLines(learned.all, learned.pending.splice(0));
    setLearned(learned.all.filter((_, line) => !isPending[line]));
  };
  const [training, learning] = [useAction(corpusWorker), useAction(typingWorker, giveBack)];
  const modelFor = (text: string): string =>
    trained?.id ?? (shipped || (text === '' ? document.documentElement.lang : hasJapanese(text) ? 'ja' : 'en'));
  const model = modelFor(before);
  const call = useCall(typingWorker, 'suggest', [model, before], stamp);
  const touch = (): void => setStamp(String(performance.timeOrigin + performance.now()));
  const field = (): HTMLTextAreaElement => box.current as HTMLTextAreaElement;
  const beforeCaret = (): string => field().value.slice(0, field().selectionStart).replace(/^.*\n/s, '');

  function settle(): void {
    setBefore(beforeCaret());
    setDraft(field().value);
    const isInBox = matchLines(learned.all, field().value.split('\n'));
    setLearned(learned.all.filter((_, line) => isInBox[line]));
  }

  async function choose(name: string): Promise<void> {
    if (name === 'corpus')
      return storeTrained(
        JSON.stringify([source?.id, String(Date.now()), await training.start('trainPredictor', lists)]),
      );
    storeTrained('');
    setShipped(name);
  }

  /** The box is never written to while an input method is composing, nor for a text that has since changed. */
  async function take(index: number): Promise<void> {
    const suggestion = call.value?.[index];
    if (!suggestion || isComposing || call.isBusy) return;
    const accepted = await typingWorker.ask('accept', model, before, suggestion);
    if (!box.current || beforeCaret() !== before) return;
    insertWord(field(), accepted.slice(before.length - suggestion.replaces), suggestion.replaces);
    settle();
  }

  /** Learns the lines that have not been, or only the one at an index. */
  async function learn(lines: string[], only?: number): Promise<void> {
    const isLearned = only === undefined ? matchLines(lines, learned.all) : [];
    const countIn = (some: string[]): number => some.filter((line) => line === lines[only as number]).length;
    const isFresh = (line: string, index: number): boolean =>
      line.trim() !== '' &&
      (only === undefined ? !isLearned[index] : index === only && countIn(lines) > countIn(learned.all));
    const marked = lines.map((text, index) => ({ text, model: isFresh(text, index) ? modelFor(text) : undefined }));
    const fresh = lines.filter((_, index) => marked[index].model);
    if (fresh.length === 0) return;
    setLearned([...learned.all, ...fresh]);
    learned.pending = [...learned.pending, ...fresh];
    await learning.start('learn', marked);
    learned.pending.splice(0, fresh.length);
    touch();
  }

  function onKeyDown(event: KeyboardEvent): void {
    // Safari ends the composition before the Enter that confirms it, and marks that key with 229.
    if (event.isComposing || event.keyCode === 229) return;
    if (event.key === 'Enter') {
      const { value, selectionStart, selectionEnd } = field();
      const above = value.slice(0, selectionStart).split('\n');
      learn([...above, ...value.slice(selectionEnd).split('\n')], above.length - 1);
    }
    if (!event.altKey || !/^Digit[123]$/.test(event.code)) return;
    event.preventDefault();
    take(Number(event.code.slice(-1)) - 1);
  }

  const follow = (): unknown => isComposing || !box.current || settle();
  const models: [string, string][] = [
    ['', t('By what is typed')],
    ['en', 'English'],
    ['ja', '日本語'],
    ...(source ? [['corpus', t('Trained on the open text')] as [string, string]] : []),
  ];
  return (
    <>
      <form class="row">
        <Select label="Model" value={trained ? 'corpus' : shipped} choices={models} onChoose={choose} />
      </form>
      <textarea
        ref={box}
        class="large"
        rows={6}
        defaultValue={firstDraft}
        aria-label={t('Write here')}
        placeholder={t('Write here')}
        onInput={follow}
        onKeyUp={follow}
        onClick={follow}
        onSelect={follow}
        onKeyDown={onKeyDown}
        onCompositionStart={() => setComposing(true)}
        onCompositionEnd={() => {
          setComposing(false);
          settle();
        }}
      />
      <div class="row suggestions" aria-busy={call.isBusy}>
        {[0, 1, 2].map((index) => (
          <button
            key={index}
            type="button"
            lang="ja"
            disabled={isComposing || !call.value?.[index]}
            aria-keyshortcuts={`Alt+${index + 1}`}
            onMouseDown={(event) => event.preventDefault()}
            onClick={() => take(index)}
          >
            <span>{call.value?.[index]?.word}</span>
            <kbd>Alt+{index + 1}</kbd>
          </button>
        ))}
      </div>
      <div class="row">
        <span class="grow soft">
          {t('A line is learned when you press Enter. Addresses, numbers and lines about passwords are left out.')}
        </span>
        <Button label="Learn now" onClick={() => learn(field().value.split('\n'))} />
      </div>
      {[call, training, learning].map((progress, index) => (
        <Status key={String(index)} of={progress} />
      ))}
      {trained && <Command lines={[trained.command]} />}
      <Learned stamp={stamp} onChange={touch} />
    </>
  );
}
