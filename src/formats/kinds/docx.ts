import type { InputFile } from '../bytes.ts';
import type { Content } from '../content.ts';
import { say } from '../messages.ts';
import type { Opened } from '../readers.ts';
import { withSpeakers } from '../speakers.ts';
import { type Paragraph, sectionsOf } from './sections.ts';
import { creditsOf, walkXml } from './xml.ts';
import type { Archive } from './zip.ts';

/** Deleted and moved text, readings, the second copy of a text box, and earlier formatting. */
const SKIPPED = ['del', 'moveFrom', 'rt', 'Fallback', 'pPrChange', 'rPrChange', 'tabs'];
const SIGNS = new Map([
  ['tab', '\t'],
  ['br', '\n'],
  ['cr', '\n'],
  ['noBreakHyphen', '-'],
]);
/** Japanese Word names the reading's field so: EQ \* jc2 … \o\ad(\s\up 9(もみじ),紅葉). */
const RUBY_FIELD = /\\o\\a[dlrc]?\(\\s\\(?:up|do) ?\d+\([^()]*\)[,;]([^()]*)\)/;

type Role = 'heading' | 'contents';

/** Word stores these names in English, whatever its language. */
async function stylesOf(archive: Archive): Promise<Map<string, Role>> {
  const roles = new Map<string, Role>();
  let id = '';
  await walkXml(archive.get('word/styles.xml'), {
    open(element, { 'w:styleId': styleId, 'w:val': value = '' }) {
      if (element === 'style') id = styleId;
      if (element === 'name' && /^(?:heading \d|title|toc \d)$/i.test(value))
        roles.set(id, /^toc/i.test(value) ? 'contents' : 'heading');
    },
  });
  return roles;
}

async function paragraphsOf(
  file: InputFile | undefined,
  roles: Map<string, Role>,
): Promise<(Paragraph & { role?: Role })[]> {
  // A text box has paragraphs inside a paragraph.
  const [done, open]: (Paragraph & { role?: Role })[][] = [[], [{ text: '' }]];
  let [isHidden, field] = [false, ''];
  const add = (text = ''): void => {
    if (!isHidden) open[open.length - 1].text += text;
  };
  await walkXml(
    file,
    {
      open(element, { 'w:val': value = '' }) {
        if (element === 'p') open.push({ text: '' });
        else if (element === 'r') isHidden = false;
        else if (element === 'vanish') isHidden = !/0|false/.test(value);
        else if (element === 'pStyle')
          open[open.length - 1].role = roles.get(value) ?? (/^heading\d$/i.test(value) ? 'heading' : undefined);
        else if (element === 'fldChar') {
          add(RUBY_FIELD.exec(field)?.[1]);
          field = '';
        } else add(SIGNS.get(element));
      },
      text(text, within) {
        if (within === 't') add(text);
        else if (within === 'instrText') field += text;
      },
      close: (element) => element === 'p' && done.push(open.pop() as Paragraph),
    },
    SKIPPED,
  );
  return done.map((paragraph) => ({ ...paragraph, isHeading: paragraph.role === 'heading' }));
}

/** The body as it stands with all changes accepted, and then its notes. */
export async function readWord(archive: Archive, file: Opened): Promise<Content> {
  const { verbatim, onNote } = file.options;
  const [roles, about] = [await stylesOf(archive), await creditsOf(archive.get('docProps/core.xml'))];
  const read = async (pattern: RegExp): ReturnType<typeof paragraphsOf> => {
    const members = [...archive].filter(([path]) => pattern.test(path));
    const all = await Promise.all(members.map(([, member]) => paragraphsOf(member, roles)));
    return all.flat().filter(({ text }) => text.trim() !== '');
  };
  const [body, notes, margins] = await Promise.all(
    [/^word\/document\d*\.xml$/, /^word\/(?:foot|end)notes\.xml$/, /^word\/(?:header|footer|comments)\d*\.xml$/].map(
      read,
    ),
  );
  const prose = verbatim ? body : body.filter(({ role }) => role !== 'contents');
  if (!verbatim && margins.length + body.length > prose.length) onNote?.(say('wordMargins', { name: file.name }));
  const parts = [
    ...withSpeakers(sectionsOf(prose, about), file),
    ...sectionsOf(verbatim ? [...notes, ...margins] : notes, about),
  ];
  return { kind: 'prose', parts };
}
