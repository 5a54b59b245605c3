import { parse } from 'ass-compiler';
import { decodeHTMLStrict } from 'entities/decode';
import { InputError } from '../../base/errors.ts';
import type { Part } from '../content.ts';
import { say } from '../messages.ts';
import type { Opened } from '../readers.ts';
import { gapBetween } from '../unwrap.ts';

type Cue = { seconds: number; speaker: string; lines: string[] };

/** A cue's times, with the number or name that may stand above them. */
const TIMING = /(?:^\n.+\n|^\d+ *\n)?^ *((?:\d+:)?\d+:\d+)(?:[.,]\d+)? *-+> *\d.*\n?/m;
const TAG =
  /<rt>.*?(?:<\/rt>|(?=<\/ruby>))|<\/?(?:[biusv]|c|font|lang|ruby|span)(?:[ .][^<>]{0,200})?>|<[\d:.]+>|\{\\[^{}]{0,200}\}/gi;
/** Japanese subtitles name a speaker in brackets, and Zoom's before a colon. */
const SPEAKER = /^(?:[（(]([^（()）]{1,20})[）)](?=\s*\S)|(\p{L}[^:：。、,!?]{0,30}?)(?:：|: ))\s*/u;
/** A reading has half-width brackets there, and an aside full-width ones. */
const READING = /(?<=[\u4e00-\u9fff々])\([ぁ-ゖー ]+\)/g;

function cuesOfAss(text: string): Cue[] {
  return parse(text).events.dialogue.map(({ Start, Name, Text }) => ({
    seconds: Start,
    speaker: Name,
    lines: Text.combined.replaceAll('\\h', ' ').split(/\\n/i),
  }));
}

/** SubRip and WebVTT. */
function cuesOf(text: string): Cue[] {
  const [, ...pieces] = text.split(TIMING);
  return pieces.flatMap((body, index) =>
    index % 2 === 0
      ? []
      : {
          seconds: pieces[index - 1].split(':').reduce((total, part) => 60 * total + Number(part), 0),
          speaker: /<v(?:\.\S*)? ([^<>]+)>/.exec(body)?.[1] ?? '',
          lines: decodeHTMLStrict(body.replace(/\n\n(?:NOTE|STYLE|REGION)\b[\s\S]*/, '').replace(TAG, '')).split('\n'),
        },
  );
}

/** A part for each cue. Its lines are one, unless a dash starts another voice. */
export function readSubtitles(text: string, { name, options: { verbatim, onNote } }: Opened): Part[] {
  const cues = /^\[(?:Script Info|Events)\]/im.test(text) ? cuesOfAss(text) : cuesOf(text);
  if (cues.length === 0 && text.trim() !== '') throw new InputError(say('noCues', { name }));
  const said = cues.map(({ lines }) =>
    lines
      .map((line) => line.trim())
      .filter(Boolean)
      .reduce(
        (all, line) =>
          all === '' ? line : all + (verbatim || /^[-–（]/.test(line) ? '\n' : gapBetween(all, line)) + line,
        '',
      ),
  );
  // What starts one cue alone may be part of its sentence.
  const [names, uses] = [
    said.map((line) => SPEAKER.exec(line)?.slice(1).find(Boolean)),
    new Map<string | undefined, number>(),
  ];
  for (const speaker of names) uses.set(speaker, (uses.get(speaker) ?? 0) + 1);
  const hasCast = [...uses].some(([speaker, count]) => speaker && count > 1);
  let [hadSpeakers, before] = [false, [] as string[]];
  // Automatic captions roll, so that each line is shown in two or three cues.
  const isRolling = !verbatim && /<\d[\d:.]+><c>/.test(text);
  const parts = cues.map(({ seconds, speaker, lines }, index) => {
    const named =
      !verbatim && !speaker && ((uses.get(names[index]) ?? 0) > 1 || (hasCast && /^[（(]/.test(said[index])))
        ? names[index]
        : undefined;
    let line = named ? said[index].replace(SPEAKER, '') : said[index];
    if (isRolling)
      line = lines
        .filter((one) => !before.includes(one.trim()))
        .join(' ')
        .trim();
    before = lines.map((one) => one.trim());
    hadSpeakers ||= named !== undefined || (!verbatim && line.search(READING) >= 0);
    const time = new Date(1000 * (seconds || 0)).toISOString().slice(11, 19);
    return { text: verbatim ? line : line.replace(READING, ''), about: { time, speaker: named ?? speaker } };
  });
  if (hadSpeakers || isRolling) onNote?.(say(isRolling ? 'rollingCaptions' : 'subtitleNames', { name }));
  return parts;
}
