import type { VNode } from 'preact';
import { typingWorker } from '../client.ts';
import { LiveText } from '../parts/basics.tsx';
import { Result } from '../parts/result.tsx';
import { useCall, useStored, useWorkbench } from '../state.ts';

const EXAMPLE = '駅前の小さな宿で、温かい朝食をゆっくり食べた。';

export function SentenceView(): VNode {
  const [text, setText] = useStored('sentence', EXAMPLE, sessionStorage);
  const chunks = useCall(typingWorker, 'parseText', [useWorkbench().lists, text]).value ?? [];
  return (
    <>
      <LiveText label="Type a Japanese sentence" initial={text} rows={2} onText={setText} />
      <div class="row" lang="ja">
        {chunks.map((words, chunk) => (
          <span key={String(chunk)} class="chunk">
            {words.map(({ pos, pieces }, word) => (
              <span key={String(word)} title={pos}>
                {pieces.map(({ text: piece, reading }, index) => (
                  <ruby key={String(index)}>
                    {piece}
                    <rt>{reading}</rt>
                  </ruby>
                ))}
              </span>
            ))}
          </span>
        ))}
      </div>
      <Result name="tokens" values={{ text }} client={typingWorker} />
    </>
  );
}
