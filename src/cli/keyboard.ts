import { on } from 'node:events';
import { emitKeypressEvents, type Key } from 'node:readline';
import { UsageError } from '../base/errors.ts';
import { displayWidth, printable } from '../formats/terminal.ts';
import type { Predictor } from '../predict/predictor.ts';
import { graphemes } from '../tokenize/characters.ts';
import { say } from './messages.ts';

const HELP = say('keyboardHelp');
const [DIM, BOLD, PLAIN, CLEAR_BELOW] = ['\x1b[2m', '\x1b[1m', '\x1b[0m', '\r\x1b[J'];

function draw(line: string, words: string[]): void {
  const columns = process.stderr.columns || 80;
  const shown = graphemes(printable(line).slice(-4 * columns));
  while (displayWidth(shown.join('')) > columns - 4) shown.shift();
  const choices = words
    .map((word, index) => `${DIM}${index + 1}${PLAIN} ${BOLD}${printable(word)}${PLAIN}`)
    .join('    ');
  // Wrapping is off meanwhile, so that the suggestions are always exactly one row down.
  process.stderr.write(`${CLEAR_BELOW}\x1b[?7l\n  ${choices}\x1b[?7h\x1b[A\r> ${shown.join('')}`);
}

/** A keyboard in the terminal. It yields each finished line. */
export async function* typeLines(predictor: Predictor): AsyncGenerator<string> {
  if (!process.stdin.isTTY) throw new UsageError(say('needsTerminal'));
  emitKeypressEvents(process.stdin);
  process.stdin.setRawMode(true);
  process.stderr.write(`${DIM}${HELP}${PLAIN}\n`);
  let line = '';
  let isLiteral = false;
  let justPicked = false;
  let suggestions = predictor.suggest(line);
  draw(
    line,
    suggestions.map(({ word }) => word),
  );
  try {
    for await (const [text = '', key] of on(process.stdin, 'keypress') as AsyncIterable<[string | undefined, Key]>) {
      if (key.ctrl && key.name === 'c') return;
      const quits = key.ctrl && key.name === 'd';
      const picked =
        key.name === 'tab'
          ? suggestions[0]
          : isLiteral || /\d$/.test(line) || !/^[123]$/.test(text)
            ? undefined
            : suggestions[Number(text) - 1];
      if (quits || key.name === 'return' || key.name === 'enter') {
        process.stderr.write(CLEAR_BELOW);
        if (line.trim() !== '') yield line.trimEnd();
        if (quits) return;
        line = '';
      } else if (picked) line = predictor.accept(line, picked);
      else if (key.name === 'backspace') line = graphemes(line).slice(0, -1).join('');
      else if (key.ctrl && key.name === 'w') line = line.replace(/\S*\s*$/, '');
      else if (justPicked && /^[.,;:!?]$/.test(text) && line.endsWith(' ')) line = `${line.slice(0, -1)}${text} `;
      else if (!key.ctrl && !key.meta && text >= ' ' && !(text === ' ' && line.endsWith(' '))) line += text;
      isLiteral = key.ctrl === true && key.name === 'v';
      justPicked = picked !== undefined;
      suggestions = predictor.suggest(line);
      draw(
        line,
        suggestions.map(({ word }) => word),
      );
    }
  } finally {
    process.stderr.write(CLEAR_BELOW);
    process.stdin.setRawMode(false);
    process.stdin.pause();
  }
}
