import { useEffect, useRef, useState } from 'preact/hooks';
import { corpusWorker, typingWorker } from './client.ts';
import { go, type Progress, useAction, useStored } from './state.ts';
import type { GivenFile } from './worker/files.ts';
import type { Preview } from './worker/preview.ts';
import type { Lists, Reading, Source } from './worker/session.ts';

/** What is open, and the ways to open something else. */
export interface Opening {
  /** Not known yet while `isStarting`. */
  source: Source | undefined;
  isStarting: boolean;
  /** With the server's dictionary, if it has one. */
  lists: Lists;
  /** The server has files, and the address lacks their key. */
  isLocked?: boolean;
  /** Files that wait for their columns, sheet or encoding to be chosen. */
  table?: { files: GivenFile[]; preview: Preview; reading: Reading };
  progress: Progress[];
  logStamp: string;
  filesStamp: string;
  /** Tries the last opening again, with more said about how to read it. */
  again?(more: object): void;
  /** Opens the open text's files again in another way, while the page still has them. */
  reopen?(more: Reading): void;
  /** Opens the files, after a preview if they leave something to choose. */
  choose(files: GivenFile[], reading?: Reading): void;
  open(files: GivenFile[], reading: Reading, id?: string): void;
  openLog(file: GivenFile): void;
  /** Keeps files for a view that reads its own; none forgets them. */
  keep(view: string, files: File[]): void;
  close(what: 'table' | 'corpus' | 'log'): void;
}

const ANKI = /\.(?:apkg|colpkg|anki21?)$/i;

export function useOpening(typed: Lists): Opening {
  const dictionary = useRef<Lists['dictionary']>(undefined);
  const [known, setKnown] = useState<{ source?: Source; isLocked?: boolean }>();
  const [table, setTable] = useState<Opening['table']>();
  const [again, setAgain] = useState<Opening['again']>();
  const [reopen, setReopen] = useState<Opening['reopen']>();
  const [logStamp, setLogStamp] = useState('');
  const [filesStamp, setFilesStamp] = useState('');
  const [served, setServed] = useStored('served', '');
  // An opening that is stopped at its very end may have been stored already.
  const catchUp = (): unknown =>
    corpusWorker.ask('currentSource').then(
      (source) => setKnown((old) => ({ ...old, source })),
      () => {},
    );
  const [reading, logging] = [useAction(corpusWorker, catchUp), useAction(typingWorker)];

  async function open(files: GivenFile[], how: Reading, id = String(Date.now())): Promise<void> {
    const from = location.hash;
    reading.cancel();
    setAgain(() => (more: Reading) => open(files, { ...how, ...more }));
    setKnown({
      source: await reading.start('openFiles', id, files, how, { ...typed, dictionary: dictionary.current }),
    });
    setReopen(() => (more: Reading) => open(files, { ...how, ...more }));
    setTable(undefined);
    // Whoever has gone on to something else meanwhile is left there.
    if (location.hash === from) go('overview');
  }

  async function openLog(file: GivenFile, how: object = {}): Promise<void> {
    setAgain(() => (more: object) => openLog(file, { ...how, ...more }));
    const id = String(Date.now());
    logging.cancel();
    await logging.start('openLog', id, file, how);
    setLogStamp(id);
    go('curve');
  }

  async function choose(files: GivenFile[], how: Reading = {}): Promise<void> {
    if (files.length === 1 && ANKI.test(files[0].name)) return openLog(files[0]);
    setAgain(() => (more: Reading) => choose(files, { ...how, ...more }));
    reading.cancel();
    const preview = await reading.start('previewFiles', files, how);
    setTable(preview && { files, preview, reading: how });
    if (preview) go('open');
    else await open(files, how);
  }

  async function close(what: 'table' | 'corpus' | 'log'): Promise<void> {
    setTable(undefined);
    (what === 'log' ? logging : reading).cancel();
    if (what === 'corpus') setKnown({ source: (await reading.start('closeCorpus')) ?? undefined });
    if (what === 'log') await logging.start('closeLog').then(() => setLogStamp(String(Date.now())));
  }

  useEffect(() => {
    // The files that `kotolab serve` was given are opened once, so that a reload does not undo a later choice.
    const manifest = fetch(`inputs.json${location.search}`)
      .then((response) => response.json())
      .catch(() => ({ files: [] }));
    Promise.all([corpusWorker.ask('currentSource').catch(() => undefined), manifest]).then(
      async ([source, { id, files, reading: how, isLocked, dictionary: given }]) => {
        dictionary.current = given && {
          ...given,
          url: given.url ? new URL(given.url, location.href).href : given.name,
        };
        setKnown({ source, isLocked });
        if (files.length === 0 || id === served) return;
        const located = files.map((file: { url: string }) => ({ ...file, url: new URL(file.url, location.href).href }));
        await (ANKI.test(files[0].name) ? openLog(located[0]) : open(located, how, id));
        setServed(id);
      },
    );
  }, []);

  return {
    source: known?.source,
    isStarting: !known,
    lists: { ...typed, dictionary: dictionary.current },
    isLocked: known?.isLocked,
    table,
    progress: [reading, logging],
    logStamp,
    filesStamp,
    keep: (view, files) => reading.start('keepFiles', view, files).then(() => setFilesStamp(String(Date.now()))),
    again,
    reopen,
    choose,
    open,
    openLog,
    close,
  };
}
