import { createContext } from 'preact';
import { useContext, useEffect, useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Client, Task, ValueOf } from './client.ts';
import type { Methods } from './worker/main.ts';
import type { Lists, Source } from './worker/session.ts';

export interface Route {
  view: string;
  values: Record<string, string>;
}

export interface Workbench {
  route: Route;
  source: Source | undefined;
  lists: Lists;
}

export const WorkbenchContext = createContext({} as Workbench);
export const useWorkbench = (): Workbench => useContext(WorkbenchContext);

export function hrefOf(view: string, values: Record<string, string | number> = {}): string {
  const query = String(new URLSearchParams(values as Record<string, string>));
  return `#/${view}${query && `?${query}`}`;
}

export function go(view: string, values?: Record<string, string | number>): void {
  location.hash = hrefOf(view, values);
}

/** The view and its values are the address, so the back button and a reload both work. */
export function useRoute(): Route {
  const [hash, setHash] = useState(location.hash);
  // An ordinary effect waits for a frame, and would miss a change before it.
  useLayoutEffect(() => addEventListener('hashchange', () => setHash(location.hash)), []);
  const [view, query] = hash.slice(2).split('?');
  return { view, values: Object.fromEntries(new URLSearchParams(query)) };
}

/** State that survives a reload, and follows other tabs. A draft is kept in `sessionStorage`, which ends with its tab. */
export function useStored(key: string, fallback: string, storage = localStorage): [string, (value: string) => void] {
  const read = (): string => storage.getItem(`kotolab ${key}`) ?? fallback;
  const [value, setValue] = useState(read);
  useEffect(() => {
    const follow = (event: StorageEvent): unknown =>
      (event.key ?? `kotolab ${key}`) === `kotolab ${key}` && setValue(read());
    addEventListener('storage', follow);
    return () => removeEventListener('storage', follow);
  }, []);
  const store = (next: string): void => {
    setValue(next);
    try {
      storage.setItem(`kotolab ${key}`, next);
    } catch {
      dispatchEvent(new Event('storagefull'));
    }
  };
  return [value, store];
}

/** Whether some stored state has found no room since this view was opened. */
export function useStorageFull(view: string): boolean {
  const [isFull, setFull] = useState(false);
  useLayoutEffect(() => addEventListener('storagefull', () => setFull(true)), []);
  useEffect(() => setFull(false), [view]);
  return isFull;
}

export interface Progress {
  isBusy: boolean;
  share?: number;
  error?: string;
  cancel(): void;
  retry?(): void;
}

/** Calls a worker whenever the parameters or the stamp change. The last value stays until the next has come. */
export function useCall<Method extends keyof Methods>(
  client: Client,
  method: Method,
  parameters: Parameters<Methods[Method]> | undefined,
  stamp = '',
): Progress & { value?: ValueOf<Method> } {
  const [attempt, setAttempt] = useState(0);
  const key = JSON.stringify([parameters, stamp, attempt, document.documentElement.lang]);
  const [state, setState] = useState<{
    key?: string;
    value?: ValueOf<Method>;
    error?: string;
    share?: number;
    cancel?(): void;
  }>({});
  useEffect(() => {
    if (!parameters) return setState({ key });
    let isWanted = true;
    const update = (change: (old: typeof state) => typeof state): unknown => isWanted && setState(change);
    const task = client.call(method, parameters, (share) => update((old) => ({ ...old, share })));
    const cancel = (): void => {
      task.cancel();
      setState((old) => ({ key, value: old.value, error: 'Cancelled.' }));
    };
    setState((old) => ({ value: old.value, cancel }));
    task.done.then(
      (value) => update(() => ({ key, value })),
      ({ message }) => update(() => ({ key, error: message })),
    );
    return () => {
      isWanted = false;
      task.abandon();
    };
  }, [key]);
  return {
    ...state,
    isBusy: state.key !== key && parameters !== undefined,
    cancel: () => state.cancel?.(),
    retry: () => setAttempt(attempt + 1),
  };
}

/** The same for calls that the user starts. `start` resolves only if it succeeds, and `cancel` stops all that are under way. */
export function useAction(
  client: Client,
  onFailure?: () => void,
): Progress & {
  start<Method extends keyof Methods>(
    method: Method,
    ...parameters: Parameters<Methods[Method]>
  ): Promise<ValueOf<Method>>;
} {
  const [progress, setProgress] = useState<Omit<Progress, 'cancel'>>({ isBusy: false });
  const tasks = useRef(new Set<Task<unknown>>()).current;
  // An error belongs to the view that it came in.
  const { hash } = location;
  useEffect(() => setProgress((old) => ({ ...old, error: undefined })), [hash]);
  return {
    ...progress,
    cancel() {
      if (tasks.size === 0) return;
      // All are given up first, or ending the worker would start the others again.
      for (const task of tasks) task.abandon();
      for (const task of tasks) task.cancel();
      tasks.clear();
      setProgress({ isBusy: false });
      onFailure?.();
    },
    start: (method, ...parameters) =>
      new Promise((resolve) => {
        const task = client.call(method, parameters, (share) => setProgress((old) => ({ ...old, share })));
        tasks.add(task);
        setProgress({ isBusy: true });
        task.done.then(
          (value) => {
            if (!tasks.delete(task)) return;
            setProgress({ isBusy: tasks.size > 0 });
            resolve(value);
          },
          ({ message }) => {
            tasks.delete(task);
            setProgress({ isBusy: tasks.size > 0, error: message });
            onFailure?.();
          },
        );
      }),
  };
}
