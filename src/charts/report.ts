import { escapeMarkup } from '../formats/escape.ts';
import { formatNumber } from '../formats/terminal.ts';
import { type Overview, SKETCH_SAMPLE } from '../report/analyze.ts';
import { barChart } from './bars.ts';
import { coverageChart, zipfChart } from './curves.ts';
import { say } from './messages.ts';
import { networkChart } from './network.ts';
import { pageHtml, type Section } from './page.ts';
import { collocatesChart, correspondChart, countChart, firstOf } from './stats.ts';
import { colourOf, shorten } from './svg.ts';
import { mapChart } from './vectors.ts';

const THIRD = 310;
const KEYWORD_CARDS = 48;

function wordSections({ words, phrases, collocates, network, map }: Overview): Section[] {
  return [
    {
      title: say('topWords'),
      explanation: say('topWordsAbout'),
      command: 'kotolab freq INPUT --pos 名詞',
      across: 3,
      cards: words.map(({ title, result }, index) => ({
        heading: title,
        html: countChart(result, { width: THIRD, colour: colourOf(index) }),
      })),
    },
    {
      title: say('phrases'),
      explanation: say('phrasesAbout'),
      command: "kotolab phrases '[名詞]{2,}' INPUT",
      across: 3,
      cards: phrases.map(({ title, result }) => ({ heading: title, html: countChart(result, { width: THIRD }) })),
    },
    {
      title: say('collocations'),
      explanation: say('collocationsAbout'),
      command: 'kotolab collocates WORD INPUT',
      across: 3,
      cards: collocates.map(({ title, result }) => ({
        heading: title,
        html: collocatesChart(result, { width: THIRD, colour: colourOf(2) }),
      })),
    },
    {
      title: say('network'),
      explanation: say('networkAbout'),
      command: 'kotolab network INPUT --plot network.svg',
      across: 1,
      cards: network.rows.length > 0 ? [{ html: networkChart(network) }] : [],
    },
    {
      title: say('meaningMap'),
      explanation: say('meaningMapAbout'),
      command: 'kotolab vectors build INPUT -o MODEL; kotolab vectors map WORD... -m MODEL',
      across: 1,
      cards: map ? [{ html: mapChart(map) }] : [],
    },
  ];
}

const SKETCH_RELATIONS = 6;
const SKETCH_WORDS = 4;

function sketchSection({ sketches }: Overview): Section {
  const cards = sketches.map(({ title, result: { rows } }) => {
    const lines = [...new Set(rows.map((row) => row.relation))].slice(0, SKETCH_RELATIONS).map((relation) => {
      const best = rows.filter((row) => row.relation === relation).slice(0, SKETCH_WORDS);
      const words = best.map(({ word, count }) => `${escapeMarkup(word)}&nbsp;<small>${count}</small>`).join(' &nbsp;');
      return `<tr><th>${escapeMarkup(relation)}</th><td lang="ja">${words}<br><small>${escapeMarkup(shorten(best[0].example, 44))}</small></td></tr>`;
    });
    return { heading: title, html: `<table>${lines.join('')}</table>` };
  });
  return {
    title: say('sketches'),
    explanation: say('sketchesAbout', { sample: SKETCH_SAMPLE }),
    command: 'kotolab mine sketch WORD INPUT',
    across: 3,
    cards,
  };
}

function groupSections({ groups }: Overview): Section[] {
  if (!groups) return [];
  const { column, keywords, correspond } = groups;
  const all = [...new Set(keywords.rows.map((row) => row.group))];
  const names = all.slice(0, KEYWORD_CARDS);
  return [
    {
      title: say('keywordsBy', { column, limit: firstOf(names.length, all.length) }),
      explanation: say('keywordsAbout'),
      command: 'kotolab keywords INPUT --by COLUMN',
      across: 3,
      cards: names.map((name, index) => {
        const bars = keywords.rows
          .filter((row) => row.group === name)
          .slice(0, 12)
          .map(({ word, score }) => ({ label: word, value: score }));
        return { heading: name, html: barChart('G²', bars, { width: THIRD, colour: colourOf(index) }) };
      }),
    },
    {
      title: say('correspondence'),
      explanation: say('correspondenceAbout'),
      command: 'kotolab correspond INPUT --by COLUMN --plot map.svg',
      across: 1,
      cards: correspond ? [{ html: correspondChart(correspond) }] : [],
    },
  ];
}

function vocabularySection({ zipf, spectrum, coverage }: Overview): Section {
  return {
    title: say('vocabulary'),
    explanation: say('vocabularyAbout', { exponent: zipf.summary.heapsExponent.toFixed(2) }),
    command: 'kotolab zipf INPUT [--spectrum]; kotolab coverage INPUT',
    across: 3,
    cards:
      zipf.rows.length === 0
        ? []
        : [
            { heading: say('zipfLaw'), html: zipfChart(zipf, THIRD + 30) },
            { heading: say('spectrum'), html: zipfChart(spectrum, THIRD + 30) },
            { heading: say('coverage'), html: coverageChart(coverage, THIRD + 30) },
          ],
  };
}

/** What the report and the workbench's overview show. */
export function reportParts(overview: Overview): { figures: [label: string, value: string][]; sections: Section[] } {
  const { documents, sentences, tokens, words, vocabulary } = overview.sizes;
  const figures = Object.entries({
    [say('documents')]: documents,
    [say('sentences')]: sentences,
    [say('tokens')]: tokens,
    [say('words')]: words,
    [say('differentWords')]: vocabulary,
  });
  const sections = [
    ...wordSections(overview),
    sketchSection(overview),
    ...groupSections(overview),
    vocabularySection(overview),
  ];
  return {
    figures: figures.map(([label, count]) => [label, formatNumber(count)]),
    sections: sections.filter((section) => section.cards.length > 0),
  };
}

/** The report of `analyze` as one self-contained page. */
export function reportHtml(overview: Overview, title: string): string {
  const { figures, sections } = reportParts(overview);
  return pageHtml(title, figures, sections, overview.notes);
}
