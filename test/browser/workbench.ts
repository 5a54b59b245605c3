import { once } from 'node:events';
import { startKotolab } from '../helpers.ts';

export async function startServer(args = []) {
  const server = startKotolab(['serve', '--port', '0', ...args]);
  return { url: String((await once(server.stdout, 'data'))[0]).trim(), stop: () => server.kill() };
}

/** Waits for a view's answer, and returns its part of the page. */
export async function settled(page, name) {
  const result = page.locator(`[data-result="${name}"]:not([aria-busy="true"])`);
  await result.waitFor();
  return result;
}
