import { type Locale, nameOptionsBy, setLocale } from '../../src/base/locale.ts';
import { fieldName } from '../names.ts';
import { STORAGE_FULL } from '../storage.ts';

// The worker is named for the page's language, which is set before any module puts a message into words.
setLocale(self.name as Locale);
nameOptionsBy(fieldName);
const loading = import('./methods.ts');

export type Methods = Awaited<typeof loading>['methods'];
export type Call = { id: number; method: keyof Methods; parameters: unknown[] };
export type Reply = { id: number } & ({ value: unknown } | { error: string } | { share: number });

const reply = (message: Reply): void => self.postMessage(message);

async function answer({ id, method, parameters }: Call): Promise<void> {
  const { methods, reporter } = await loading;
  reporter.report = (share) => reply({ id, share });
  try {
    reply({ id, value: await (methods[method] as (...given: unknown[]) => unknown)(...parameters) });
  } catch (error) {
    const { name, message } = error as Error;
    reply({ id, error: name === 'QuotaExceededError' ? STORAGE_FULL : message || String(error) });
  }
}

// One call at a time, so that none sees another's work half done.
let last = Promise.resolve();
self.onmessage = ({ data }: MessageEvent<Call>): void => {
  last = last.then(() => answer(data));
};
