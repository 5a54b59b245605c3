import type { Part } from '../content.ts';
import { say } from '../messages.ts';
import type { Opened } from '../readers.ts';

export type Paragraph = { text: string; isHeading?: boolean };

/** A name and a colon, or a name in 【】, at the start of a turn. */
const SPEAKER = /^\s*(?:【([^】]{1,20})】|(?!https?:)(\p{L}[^:：。、,!?「」\t]{0,23}?)\s*(?:：|:(?!\d)))\s*(?=\S)/u;
const MOST_SPEAKERS = 12;

/** A part under each heading. The heading is its first line, since a reader sees it. */
export function sectionsOf(paragraphs: Paragraph[], about: Part['about']): Part[] {
  const sections: { heading: string; lines: string[]; hasText: boolean }[] = [];
  for (const { text, isHeading = false } of paragraphs) {
    if (text.trim() === '') continue;
    if (sections.length === 0 || (isHeading && sections[sections.length - 1].hasText))
      sections.push({ heading: '', lines: [], hasText: false });
    const section = sections[sections.length - 1];
    section.lines.push(text);
    if (isHeading) section.heading = text.trim().replace(/\s*\n\s*/g, ' ');
    else section.hasText = true;
  }
  return sections.map(({ heading, lines }) => ({ text: lines.join('\n'), about: { ...about, heading } }));
}

/** If most paragraphs start with one of a few names, they are an interview: each turn becomes a part, and its name a column. */
export function withSpeakers(parts: Part[], { name, options }: Opened): Part[] {
  const speakerOf = (line: string): string | undefined => SPEAKER.exec(line)?.slice(1).find(Boolean);
  const lines = parts.flatMap(({ text }) => text.split('\n'));
  const turns = new Map<string | undefined, number>();
  for (const speaker of lines.map(speakerOf)) turns.set(speaker, (turns.get(speaker) ?? 0) + 1);
  const speakers = [...turns].filter(([speaker, count]) => speaker && count > 1);
  const spoken = speakers.reduce((total, [, count]) => total + count, 0);
  if (options.verbatim || speakers.length < 2 || speakers.length > MOST_SPEAKERS || spoken < lines.length / 2)
    return parts;
  const names = speakers.map(([speaker]) => speaker);
  options.onNote?.(say('foundSpeakers', { name, speakers: names.join(', ') }));
  return parts.flatMap(({ text, about }) => {
    const divided: Part[] = [];
    for (const line of text.split('\n')) {
      const speaker = names.includes(speakerOf(line)) ? speakerOf(line) : undefined;
      if (speaker || divided.length === 0)
        divided.push({ text: speaker ? line.replace(SPEAKER, '') : line, about: { ...about, speaker: speaker ?? '' } });
      else divided[divided.length - 1].text += `\n${line}`;
    }
    return divided;
  });
}
