import type { FunctionComponent } from 'preact';
import { type Entry, type QuestionEntry, viewNameOf } from '../../src/registry/entry.ts';
import { REGISTRY } from '../../src/registry/index.ts';
import { QUESTIONS } from '../../src/registry/questions.ts';
import type { Opening } from '../opening.ts';
import { ClassifyView } from './classify.tsx';
import { DocumentView } from './document.tsx';
import { FilesView } from './files.tsx';
import { OpenView } from './open.tsx';
import { OverviewView } from './overview.tsx';
import { SentenceView } from './sentence.tsx';
import { RecallView, VerbView } from './study.tsx';
import { WriteView } from './write.tsx';

export interface View {
  section: string;
  title: string;
  about: string;
  /** By default, the result of the query with the view's name. */
  Body?: FunctionComponent<{ opening: Opening }>;
  needsNoCorpus?: boolean;
}

const view = (section: string, title: string, about: string, Body?: View['Body'], needsNoCorpus = false): View => ({
  section,
  title,
  about,
  Body,
  needsNoCorpus,
});

/** The needs that are met from the open text. */
const OF_CORPUS = /^(?:corpus|vectors|classifier|examples)$/;
const BODIES: Record<string, View['Body']> = { file: FilesView, files: FilesView, texts: FilesView, log: RecallView };
const OWN_BODIES: Record<string, View['Body']> = { classify: ClassifyView, verb: VerbView };

function analysesIn(wanted: string): Record<string, View> {
  const entries: [string, Entry | QuestionEntry][] = Object.entries({ ...QUESTIONS, ...REGISTRY });
  return Object.fromEntries(
    entries.flatMap(([command, entry]) => {
      const [[section, title, about], name] = [entry.view, viewNameOf([command, entry])];
      const needs = 'needs' in entry ? entry.needs : ['corpus'];
      const Body = OWN_BODIES[name] ?? BODIES[needs.at(-1) ?? ''];
      return section === wanted
        ? [[name, view(section, title, about, Body, !needs.some((need) => OF_CORPUS.test(need)))]]
        : [];
    }),
  );
}

export const VIEWS: Record<string, View> = {
  open: view(
    'Open',
    'Open a text',
    'Japanese or English. All the work is done in this browser, and your text never leaves the machine.',
    OpenView,
    true,
  ),
  ...analysesIn('Open'),
  overview: view('Explore', 'Overview', 'Choose any word to see it in context.', OverviewView),
  ...analysesIn('Explore'),
  document: view('Explore', 'Document', '', DocumentView),
  ...analysesIn('Findings'),
  sentence: view(
    'Sentence',
    'Words and tree',
    'Readings, parts of speech and what depends on what, as you type.',
    SentenceView,
    true,
  ),
  ...analysesIn('Sentence'),
  ...analysesIn('Meaning'),
  write: view('Write', 'Write', 'Three suggestions as you type, which learn from you.', WriteView, true),
  ...analysesIn('Write'),
  ...analysesIn('Classify'),
  ...analysesIn('Study'),
};
