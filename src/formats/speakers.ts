// Who says what in a transcript.
import type { Part } from './content.ts';
import { say } from './messages.ts';
import type { Opened } from './readers.ts';

/** A name and a colon, or a name in 【】, at the start of a turn. */
const SPEAKER = /^\s*(?:【([^】]{1,20})】|(?!https?:)(\p{L}[^:：。、,!?「」\t]{0,23}?)\s*(?:：|:(?!\d)))\s*(?=\S)/u;
const TIME = /^\s*[[(（]?(\d\d?:\d\d(?::\d\d)?)[\])）]?\s|\s[[(（]?(\d\d?:\d\d(?::\d\d)?)[\])）]?\s*(?:$|(?=[:：]))/;
const MOST_SPEAKERS = 12;

/** The name that a line starts with, and the rest of it. A name may stand on a line of its own, as in a table, and beside a time. */
function turnOf(line: string): { speaker?: string; time?: string; rest: string } {
  const [time] = TIME.exec(line.slice(0, 60))?.slice(1).filter(Boolean) ?? [];
  const untimed = time ? line.replace(TIME, '').trim() : line;
  const [whole, ...names] = SPEAKER.exec(untimed) ?? /^\s*(\p{L}[\p{L}\d .]{0,23})\s*$/u.exec(untimed) ?? [];
  return whole ? { speaker: names.find(Boolean)?.trim(), time, rest: untimed.slice(whole.length) } : { rest: line };
}

/** The names, if a few of them take turns through most of the lines. */
export function speakersIn(lines: string[]): string[] {
  const turns = lines.filter((line) => line.trim() !== '').map(turnOf);
  const uses = new Map<string | undefined, number>();
  for (const { speaker } of turns) uses.set(speaker, (uses.get(speaker) ?? 0) + 1);
  const recurs = (speaker?: string): boolean => speaker !== undefined && (uses.get(speaker) ?? 0) > 1;
  const spoken = turns.filter(
    ({ speaker, rest }, at) =>
      recurs(speaker) && (rest !== '' || (at + 1 < turns.length && !recurs(turns[at + 1].speaker))),
  );
  const names = new Set(spoken.map(({ speaker }) => speaker as string));
  const covered = spoken.length + spoken.filter(({ rest }) => rest === '').length;
  if (
    names.size < 2 ||
    names.size > MOST_SPEAKERS ||
    covered < (spoken.some(({ rest, time }) => rest || time) ? 0.5 : 0.8) * turns.length
  )
    return [];
  // Someone may speak only once.
  for (const { speaker, rest } of turns)
    if (speaker && rest && speaker.length <= 12 && names.size < MOST_SPEAKERS) names.add(speaker);
  return [...names];
}

/** In an interview, each turn becomes a part, and its name a column. */
export function withSpeakers(parts: Part[], { name, options }: Opened): Part[] {
  const names = options.verbatim ? [] : speakersIn(parts.flatMap(({ text }) => text.split('\n')));
  if (names.length === 0) return parts;
  options.onNote?.(say('foundSpeakers', { name, speakers: names.join(', ') }));
  return parts.flatMap(({ text, about }) => {
    const divided: Part[] = [];
    for (const line of text.split('\n')) {
      const { speaker = '', time, rest } = turnOf(line);
      const last = divided.at(-1);
      if (names.includes(speaker)) divided.push({ text: rest, about: { ...about, speaker, ...(time && { time }) } });
      else if (last) last.text += last.text === '' ? line : `\n${line}`;
      else divided.push({ text: line, about: { ...about, speaker: '' } });
    }
    return divided;
  });
}
