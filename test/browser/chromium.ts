import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { chromium } from 'playwright-core';

export function launchChromium() {
  const names = ['chromium', 'chromium-browser', 'google-chrome'];
  const executablePath = (process.env.PATH ?? '')
    .split(delimiter)
    .flatMap((folder) => names.map((name) => join(folder, name)))
    .find(existsSync);
  if (!executablePath) throw new Error('These tests need Chromium on the PATH.');
  return chromium.launch({ executablePath });
}
