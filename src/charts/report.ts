import { formatNumber } from '../formats/terminal.ts';
import type { Overview } from '../stats/analyze.ts';
import { barChart } from './bars.ts';
import { coverageChart, zipfChart } from './curves.ts';
import { networkChart } from './network.ts';
import { pageHtml, type Section } from './page.ts';
import { collocatesChart, correspondChart, countChart } from './stats.ts';
import { colourOf } from './svg.ts';

const THIRD = 310;
const KEYWORD_CARDS = 12;

function wordSections({ words, phrases, collocates, network }: Overview): Section[] {
  return [
    {
      title: 'Top words',
      explanation: 'The commonest content words, each counted under its dictionary form.',
      command: 'kotolab freq INPUT --pos 名詞',
      across: 3,
      cards: words.map(({ title, result }, index) => ({
        heading: title,
        html: countChart(result, { width: THIRD, colour: colourOf(index) }),
      })),
    },
    {
      title: 'Phrases',
      explanation: 'Runs of words that recur. A compound that belongs together can be kept as one word with --words.',
      command: "kotolab phrases '[名詞]{2,}' INPUT",
      across: 3,
      cards: phrases.map(({ title, result }) => ({ heading: title, html: countChart(result, { width: THIRD }) })),
    },
    {
      title: 'Collocations',
      explanation:
        'The words that stand within five tokens of a top word, ranked by logDice, which allows for how common each is.',
      command: 'kotolab collocates WORD INPUT',
      across: 3,
      cards: collocates.map(({ title, result }) => ({
        heading: title,
        html: collocatesChart(result, { width: THIRD, colour: colourOf(2) }),
      })),
    },
    {
      title: 'Network',
      explanation:
        'Words that share sentences. A thicker line is a stronger link, a larger dot a commoner word, and a colour a cluster of closely linked words.',
      command: 'kotolab network INPUT --plot network.svg',
      across: 1,
      cards: network.rows.length > 0 ? [{ html: networkChart(network) }] : [],
    },
  ];
}

function groupSections({ groups }: Overview): Section[] {
  if (!groups) return [];
  const { column, keywords, correspond } = groups;
  const names = [...new Set(keywords.rows.map((row) => row.group))].slice(0, KEYWORD_CARDS);
  return [
    {
      title: `Keywords by ${column}`,
      explanation:
        'The words that each group uses more than the others do, ranked by G². Above about 11, chance is an unlikely cause.',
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
      title: 'Correspondence',
      explanation:
        'Groups lie in the direction of the words that they favour. Words near the centre are used by all alike.',
      command: 'kotolab correspond INPUT --by COLUMN --plot map.svg',
      across: 1,
      cards: correspond ? [{ html: correspondChart(correspond) }] : [],
    },
  ];
}

function vocabularySection({ zipf, spectrum, coverage }: Overview): Section {
  return {
    title: 'Vocabulary',
    explanation: `A few words make up most of any text. Here the vocabulary grows as the text's length to the power ${zipf.summary.heapsExponent.toFixed(2)} (Heaps' law).`,
    command: 'kotolab zipf INPUT [--spectrum]; kotolab coverage INPUT',
    across: 3,
    cards:
      zipf.rows.length === 0
        ? []
        : [
            { heading: "Zipf's law", html: zipfChart(zipf, THIRD + 30) },
            { heading: 'Frequency spectrum', html: zipfChart(spectrum, THIRD + 30) },
            { heading: 'Coverage', html: coverageChart(coverage, THIRD + 30) },
          ],
  };
}

/** The report of `analyze` as one self-contained page. */
export function reportHtml(overview: Overview, title: string): string {
  const { documents, sentences, tokens, words, vocabulary } = overview.sizes;
  const figures = Object.entries({
    Documents: documents,
    Sentences: sentences,
    Tokens: tokens,
    Words: words,
    'Different words': vocabulary,
  });
  const sections = [...wordSections(overview), ...groupSections(overview), vocabularySection(overview)];
  return pageHtml(
    title,
    figures.map(([label, count]) => [label, formatNumber(count)]),
    sections.filter((section) => section.cards.length > 0),
  );
}
