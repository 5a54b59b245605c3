import type { Part } from '../content.ts';

export type Paragraph = { text: string; isHeading?: boolean };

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
