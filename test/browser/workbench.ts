import { spawn } from 'node:child_process';
import { once } from 'node:events';
import type { Locator, Page } from 'playwright-core';

export async function startServer(args: string[] = []): Promise<{ url: string; stop(): void }> {
  const server = spawn(process.execPath, ['dist/js/cli.js', 'serve', '--port', '0', ...args]);
  return { url: String((await once(server.stdout, 'data'))[0]).trim(), stop: () => void server.kill() };
}

/** Waits for a view's answer, and returns its part of the page. */
export async function settled(page: Page, name: string): Promise<Locator> {
  const result = page.locator(`[data-result="${name}"]:not([aria-busy="true"])`);
  await result.waitFor();
  return result;
}
