import type { VNode } from 'preact';
import { formatNumber } from '../../src/formats/terminal.ts';
import { typingWorker } from '../client.ts';
import type { Opening } from '../opening.ts';
import { Button, DropZone, LiveText, Message, Status } from '../parts/basics.tsx';
import { Result } from '../parts/result.tsx';
import { useCall, useStored, useWorkbench } from '../state.ts';
import { t } from '../strings.ts';

export function VerbView(): VNode {
  const [verb, setVerb] = useStored('verb', 'かえる', sessionStorage);
  return (
    <>
      <LiveText label="A verb in kanji, kana or rōmaji" initial={verb} onText={setVerb} />
      <Result name="verb" values={{ verb }} client={typingWorker} />
      <Result name="forms" values={{ verb }} client={typingWorker} />
    </>
  );
}

export function RecallView({ opening }: { opening: Opening }): VNode {
  const { view } = useWorkbench().route;
  const call = useCall(typingWorker, 'currentLog', [], opening.logStamp);
  const log = call.value;
  if (call.isBusy || call.error) return <Status of={call} />;
  if (!log)
    return (
      <DropZone
        title="Drop an Anki package here"
        hint="An .apkg or .colpkg with its scheduling, or a table of item, time and result."
        onFiles={([file]) => opening.openLog(file)}
      />
    );
  return (
    <>
      <div class="card row">
        <span class="grow">
          {log.name} · {t('reviews')}: {formatNumber(log.reviews)}
        </span>
        <Button label="Close and forget" onClick={() => opening.close('log')} />
      </div>
      {log.notes.map((note) => (
        <Message key={note} text={note} />
      ))}
      <Result name={view} client={typingWorker} stamp={log.id} />
    </>
  );
}
