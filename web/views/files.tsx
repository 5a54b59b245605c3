import type { VNode } from 'preact';
import { corpusWorker } from '../client.ts';
import type { Opening } from '../opening.ts';
import { Button, DropZone, Status } from '../parts/basics.tsx';
import { Result } from '../parts/result.tsx';
import { useCall, useWorkbench } from '../state.ts';

/** Any question that reads files of its own. */
export function FilesView({ opening }: { opening: Opening }): VNode {
  const {
    route: { view },
    source,
  } = useWorkbench();
  const call = useCall(corpusWorker, 'keptFiles', [view], opening.filesStamp);
  if (call.isBusy || call.error) return <Status of={call} />;
  if (!call.value)
    return (
      <DropZone
        title="Drop files here"
        hint="They are kept apart from the open text."
        onFiles={(files) => opening.keep(view, files)}
      />
    );
  return (
    <>
      <div class="card row">
        <span class="grow">{call.value.names.join(', ')}</span>
        <Button label="Close and forget" onClick={() => opening.keep(view, [])} />
      </div>
      <Result name={view} stamp={`${call.value.id} ${source?.id}`} />
    </>
  );
}
