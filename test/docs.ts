import { mkdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { CLI, ROOT, run } from './helpers.ts';

// A server has worked once it has printed its address. The npm lines are what CI and the package test run themselves.
const SHELL = `npm() { :; }
kotolab() {
  case "$*" in
    serve*--export*) ;;
    serve*) timeout 3 "${process.execPath}" "${CLI}" "$@" --port 0 | grep -q ^http; return ;;
  esac
  "${process.execPath}" "${CLI}" "$@"
}
`;

/** Runs a page's sh and js blocks in order, in a folder that looks like a checkout. Returns those that fail. */
export function runPage(page, folder) {
  mkdirSync(join(folder, 'node_modules'), { recursive: true });
  symlinkSync(join(ROOT, 'assets'), join(folder, 'assets'));
  symlinkSync(ROOT, join(folder, 'node_modules/kotolab'));
  return [...readFileSync(join(ROOT, page), 'utf8').matchAll(/^```(sh|js)\n(.*?)^```/gms)].flatMap(
    ([, language, code]) => {
      writeFileSync(join(folder, 'snippet.mjs'), code);
      const { status, stderr } =
        language === 'sh'
          ? run('sh', ['-ec', SHELL + code], '', { cwd: folder })
          : run(process.execPath, ['snippet.mjs'], '', { cwd: folder });
      return status === 0 ? [] : [{ code, stderr }];
    },
  );
}
