import { readdirSync, readFileSync } from 'node:fs';
import { zipSync } from 'fflate';

const FOLDER = 'node_modules/pdfjs-dist/cmaps';

/** Adobe's tables from the codes of Japanese fonts to Unicode, as PDF.js packs them, with their licence. */
export function packMaps(): Uint8Array {
  const names = readdirSync(FOLDER).filter(
    (name) => /JIS|RKSJ|Japan1|^(?:EUC-)?[HV]\.|^LICENSE/.test(name) && !/UTF(?:8|32)/.test(name),
  );
  return zipSync(Object.fromEntries(names.map((name) => [name, readFileSync(`${FOLDER}/${name}`)])), {
    mtime: '2020-01-01',
  });
}
