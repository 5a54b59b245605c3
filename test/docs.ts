import { mkdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import ts from 'typescript';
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

const DIVIDER = 'next-command';
const SHOW = `import { inspect as inspectValue } from 'node:util';
const show = (value) => value === undefined || console.log(inspectValue(value, { maxArrayLength: 3, maxStringLength: 80, breakLength: 200 }));
`;

/** The manual shows a value by writing it as a statement of its own. Here each is printed. */
function printing(code) {
  const { statements } = ts.createSourceFile('snippet.mjs', code, ts.ScriptTarget.Latest, true);
  const printed = statements.map((one) =>
    ts.isExpressionStatement(one) ? `show(${one.expression.getText()});` : one.getText(),
  );
  return SHOW + printed.join('\n');
}

/** The top of an output, and its length. Fractions are cut, since their last digits differ between processors. */
function excerpt(output, shown = 6) {
  const lines = output
    .replace(/(\d\.\d{3})\d+/g, '$1')
    .split('\n')
    .slice(0, -1);
  const rest = lines.length > shown ? [`(${lines.length} lines)`] : [];
  return [...lines.slice(0, shown).map((line) => line.slice(0, 160).trimEnd()), ...rest].join('\n');
}

/** Runs a page's sh and js blocks in order, in a folder that looks like a checkout. Returns those that fail, and what all printed. */
export function runPage(page, folder) {
  mkdirSync(join(folder, 'node_modules'), { recursive: true });
  symlinkSync(join(ROOT, 'assets'), join(folder, 'assets'));
  symlinkSync(join(ROOT, 'examples'), join(folder, 'examples'));
  symlinkSync(ROOT, join(folder, 'node_modules/kotolab'));
  const place = { cwd: folder, env: { ...process.env, TZ: 'UTC' } };
  const [failures, outputs] = [[], []];
  for (const [, language, code] of readFileSync(join(ROOT, page), 'utf8').matchAll(/^```(sh|js)\n(.*?)^```/gms)) {
    if (language === 'js') writeFileSync(join(folder, 'snippet.mjs'), printing(code));
    const { status, stdout, stderr } =
      language === 'sh'
        ? run('sh', ['-ec', SHELL + code.replace(/^(?=kotolab |echo |printf )/gm, `echo ${DIVIDER}; `)], '', place)
        : run(process.execPath, ['snippet.mjs'], '', place);
    if (status !== 0) failures.push({ code, stderr });
    outputs.push(
      ...stdout
        .split(`${DIVIDER}\n`)
        .filter(Boolean)
        .map((part) => (language === 'js' ? excerpt(part, 60) : excerpt(part))),
    );
  }
  return { failures, output: `${outputs.join('\n\n')}\n` };
}
