import { say } from './messages.ts';

const SHOWN = 3;

/** A folder of a thousand files may have the same thing said of each. This passes on the first few, and counts the others. */
export function briefNotes(onNote: (note: string) => void): { add(note: string): void; finish(): void } {
  const alike = new Map<string, { count: number; last: string }>();
  return {
    add(note) {
      // A note on a file starts with its name. Those on files that were left out do not, and are all shown.
      const [, about] = /^[^:]+\.\w+: (.*)/s.exec(note) ?? [];
      const key = about?.replace(/\d+/g, '0');
      const count = key ? (alike.get(key)?.count ?? 0) + 1 : 0;
      if (key) alike.set(key, { count, last: note });
      if (count <= SHOWN) onNote(note);
    },
    finish() {
      for (const { count, last } of alike.values())
        if (count > SHOWN)
          onNote(count === SHOWN + 1 ? last : say('likewise', { note: last, count: count - SHOWN - 1 }));
    },
  };
}
