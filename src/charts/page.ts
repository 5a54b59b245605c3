import { currentLocale } from '../base/locale.ts';
import { escapeMarkup } from '../formats/escape.ts';
import { say } from './messages.ts';
import { FONTS } from './svg.ts';

export interface Section {
  title: string;
  explanation: string;
  /** The command that gives the same figures. */
  command: string;
  /** Each is a heading and markup that is already safe. */
  cards: { heading?: string; html: string }[];
  /** How many cards stand side by side. */
  across: 1 | 2 | 3;
}

const STYLE = `
:root { color-scheme: light dark; --page: #f5f6f8; --paper: #fff; --ink: #1d2530; --soft: #5c6877; --line: #e1e5ea; --accent: #3b6fb6; }
@media (prefers-color-scheme: dark) { :root { --page: #14181e; --paper: #1d232c; --ink: #e6eaf0; --soft: #9aa6b5; --line: #2e3743; --accent: #82abe6; } }
* { box-sizing: border-box; }
body { margin: 0 auto; max-width: 1120px; padding: 40px 24px 64px; background: var(--page); color: var(--ink); font: 15px/1.6 ${FONTS}; }
h1 { margin: 0 0 20px; font-size: 28px; line-height: 1.3; overflow-wrap: anywhere; }
h2 { margin: 48px 0 4px; font-size: 20px; }
h3 { margin: 0 0 8px; font-size: 15px; overflow-wrap: anywhere; }
p { margin: 0 0 14px; max-width: 76ch; color: var(--soft); }
.brand { margin: 0; font-size: 13px; font-weight: 600; letter-spacing: .06em; color: var(--accent); }
nav { display: flex; flex-wrap: wrap; gap: 4px 20px; margin-top: 20px; }
a { color: var(--accent); text-decoration: none; } a:hover { text-decoration: underline; }
dl { display: grid; grid-template-columns: repeat(auto-fit, minmax(150px, 1fr)); gap: 12px; margin: 0; }
dt { font-size: 13px; color: var(--soft); } dd { margin: 0; font-size: 24px; font-weight: 600; font-variant-numeric: tabular-nums; }
dl div, figure { margin: 0; padding: 14px 18px; min-width: 0; background: var(--paper); border: 1px solid var(--line); border-radius: 10px; }
.cards { display: grid; gap: 14px; }
.across-2 { grid-template-columns: repeat(auto-fill, minmax(min(420px, 100%), 1fr)); }
.across-3 { grid-template-columns: repeat(auto-fill, minmax(min(300px, 100%), 1fr)); }
figure svg { display: block; max-width: 100%; height: auto; margin: 0 auto; }
code { display: block; margin-top: 10px; font-size: 12px; color: var(--soft); overflow-wrap: anywhere; }
table { width: 100%; border-collapse: collapse; font-size: 14px; }
th, td { padding: 5px 8px 5px 0; border-top: 1px solid var(--line); text-align: left; vertical-align: top; } th { font-weight: 400; color: var(--soft); white-space: nowrap; }
.note { margin: 14px 0 0; }
small { color: var(--soft); }
@media print { body { background: none; } figure { break-inside: avoid; } nav { display: none; } }`;

/** One page that needs no other file, runs no script and makes no request. */
export function pageHtml(
  title: string,
  figures: [label: string, value: string][],
  sections: Section[],
  notes: string[],
): string {
  const sectionHtml = ({ title: heading, explanation, command, cards, across }: Section, index: number): string => `
<section id="s${index}"><h2>${escapeMarkup(heading)}</h2><p>${escapeMarkup(explanation)}</p>
<div class="cards across-${across}">
${cards.map((card) => `<figure>${card.heading === undefined ? '' : `<h3 lang="ja">${escapeMarkup(card.heading)}</h3>`}${card.html}</figure>`).join('\n')}
</div><code>${escapeMarkup(command)}</code></section>`;
  return `<!doctype html>
<html lang="${currentLocale()}"><head><meta charset="utf-8"><meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<title>${escapeMarkup(title)} · kotolab</title><style>${STYLE}</style></head>
<body><header><p class="brand">${say('report')}</p><h1 lang="ja">${escapeMarkup(title)}</h1>
<dl>${figures.map(([label, value]) => `<div><dt>${escapeMarkup(label)}</dt><dd>${escapeMarkup(value)}</dd></div>`).join('')}</dl>
<nav>${sections.map((section, index) => `<a href="#s${index}">${escapeMarkup(section.title)}</a>`).join('')}</nav>
${notes.map((note) => `<p class="note">${escapeMarkup(note)}</p>`).join('')}</header>
<main>${sections.map(sectionHtml).join('')}</main></body></html>
`;
}
