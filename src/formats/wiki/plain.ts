import { decodeHTMLStrict } from 'entities/decode';
import { type Construct, type Markup, parameterOf, targetOf } from './markup.ts';

export const FILE_PREFIX = /^(?:file|image|media|ファイル|画像)\s*:\s*/i;
export const CATEGORY_PREFIX = /^(?:category|カテゴリ)\s*:\s*/i;
const OTHER_LANGUAGE = /^[a-z]{2,3}(?:-[a-z]+)*:/;
const HTML_TAG =
  /<\/?(?:b|i|u|s|p|em|strong|span|div|font|small|big|sup|sub|center|code|tt|cite|abbr|blockquote|poem|ul|ol|li|dl|dt|dd|table|tr|td|th|caption|hr|ins|del|ruby|rb|noinclude|onlyinclude|includeonly|section|h\d)(?:\s[^<>]{0,500})?\/?>/gi;

/** What the templates that carry running text print, from their numbered parameters. All others print nothing. */
const TEXT_TEMPLATES: [name: RegExp, print: (parameters: string[], name: string) => string | undefined][] = [
  [/^(?:lang|rtl-lang|transl|color|fontsize|font color|en)$/, (parameters) => parameters.at(-1)],
  [
    /^(?:lang-[a-z-]+|仮リンク|ill|illm|interlanguage link|nowrap|nobr|small|smaller|big|sup|sub|center|flag|flagcountry|要出典範囲|ipa|ipa2|unicode|ruby|ルビ|読み仮名|nihongo|abbr|quote|quotation|blockquote|cquote|url|mvar|math|jis2004フォント|補助漢字フォント|audio)$/,
    (parameters, name) => parameters[name === 'audio' ? 1 : 0],
  ],
  [
    /^(?:convert|cvt)$/,
    (parameters) => parameters.slice(0, /^(?:-|–|to|and|by|x)$/.test(parameters[1]) ? 4 : 2).join(' '),
  ],
  [
    /^(?:(?:birth|death|start|end) date(?: and age)?|生年月日と年齢|dts)$/,
    (parameters) => parameters.slice(0, 3).join('-'),
  ],
  [
    /^(?:plainlist|plain list|flatlist|hlist|ubl|unbulleted list|collapsible list)$/,
    (parameters) => parameters.join('\n'),
  ],
  [/^formatnum:/, (_, name) => name.slice('formatnum:'.length)],
  [/^(?:nbsp|spaces|ndash|mdash|snd|·)$/, (_, name) => (name.endsWith('dash') ? '–' : ' ')],
];

function printTemplate(template: Construct): string {
  const name = targetOf(template).toLowerCase();
  const print = TEXT_TEMPLATES.find(([pattern]) => pattern.test(name))?.[1];
  if (!print) return '';
  const parameters = template.parts.slice(1).map(parameterOf);
  const label = parameters.find((parameter) => parameter.name === 'label' || parameter.name === 'lt');
  const numbered = parameters.filter(
    (parameter) => parameter.name === undefined || /^(?:\d+|text)$/.test(parameter.name),
  );
  return label
    ? flatten(label.value)
    : (print(
        numbered.map(({ value }) => flatten(value).trim()),
        name,
      ) ?? '');
}

function printLink(link: Construct, namesFiles: boolean): string {
  const target = targetOf(link);
  if (FILE_PREFIX.test(target)) return namesFiles ? target.replace(FILE_PREFIX, '') : '';
  if (CATEGORY_PREFIX.test(target) || (OTHER_LANGUAGE.test(target) && link.parts.length === 1)) return '';
  return (
    link.parts
      .slice(1)
      .map((part) => flatten(part))
      .join('|') || flatten(link.parts[0]).replace(/^:/, '')
  );
}

function flatten(markup: Markup, namesFiles = false): string {
  return markup
    .map((item) =>
      typeof item === 'string' ? item : item.kind === 'link' ? printLink(item, namesFiles) : printTemplate(item),
    )
    .join('');
}

/** A table's line gives its cells, one a line, without their attributes. */
function printTableLine(line: string): string {
  if (/^(?:\{\||\|\}|\|-)/.test(line)) return '';
  return line
    .replace(/^(?:\|\+|[|!])/, '')
    .split(/\|\||!!/)
    .map((cell) => cell.replace(/^[^|]*\|/, ''))
    .join('\n');
}

/** The text that a reader would see, a paragraph a line. With `namesFiles`, a picture leaves its file name. */
export function plainText(markup: Markup, namesFiles = false): string {
  const text = flatten(markup, namesFiles)
    .replace(/\[(?:https?:|ftp:)?\/\/[^\s\]]{1,2000} ?([^\]\n]{0,1000})\]/g, '$1')
    .replace(/^[: \t]{0,9}((?:\{\||[|!]).*)$/gm, (_, line) => printTableLine(line))
    .replace(/^={1,6}(.+?)={1,6}[ \t]{0,80}$/gm, '$1')
    .replace(/^#(?:redirect|転送).*$|^[*#:;]+|^-{4,}|__[A-Z]{2,30}__|'{2,5}/gim, '')
    .replace(/<\/?br\s?\/?\s?>/gi, '\n')
    .replace(HTML_TAG, '');
  return decodeHTMLStrict(text)
    .split('\n')
    .map((line) => line.replace(/[ \t\u00a0]+/g, ' ').trim())
    .filter(Boolean)
    .join('\n');
}
