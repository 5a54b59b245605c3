import type { Part } from '../content.ts';
import { say } from '../messages.ts';
import type { Opened } from '../readers.ts';

const HEADING = /^[ \u3000]*<h([1-5])>(.*)<\/h\1>[ \u3000]*$/im;

/** KH Coder's text: a part under each lowest heading, with the headings above it as the columns h1 to h5. */
export function readHeadedText(text: string, { name, options }: Opened): Part[] {
  const [before, ...pieces] = text.split(HEADING);
  const parts: Part[] = [{ text: before.trim(), about: {} }];
  const headings: string[] = [];
  for (let at = 0; at < pieces.length; at += 3) {
    const [level, heading, body] = pieces.slice(at, at + 3);
    headings.length = Number(level) - 1;
    headings.push(heading.trim());
    const about = Object.fromEntries(headings.flatMap((one, index) => [[`h${index + 1}`, one]]));
    parts.push({ text: ((options.verbatim ? heading : '') + body).trim(), about });
  }
  if (!options.verbatim) options.onNote?.(say('readAsKhCoder', { name }));
  return parts;
}
