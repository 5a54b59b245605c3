import type { FunctionComponent } from 'preact';
import { viewNameOf } from '../../src/registry/entry.ts';
import { REGISTRY } from '../../src/registry/index.ts';
import type { Opening } from '../opening.ts';
import { ClassifyView } from './classify.tsx';
import { DocumentView } from './document.tsx';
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

const analysesIn = (wanted: string): Record<string, View> =>
  Object.fromEntries(
    Object.entries(REGISTRY).flatMap(
      ([
        command,
        {
          view: [section, title, about],
        },
      ]) => (section === wanted ? [[viewNameOf(command), view(section, title, about)]] : []),
    ),
  );

export const VIEWS: Record<string, View> = {
  open: view(
    'Open',
    'Open a text',
    'Japanese or English. All the work is done in this browser, and your text never leaves the machine.',
    OpenView,
    true,
  ),
  overview: view('Explore', 'Overview', 'Choose any word to see it in context.', OverviewView),
  ...analysesIn('Explore'),
  document: view('Explore', 'Document', '', DocumentView),
  sentence: view(
    'Sentence',
    'Words and tree',
    'Readings, parts of speech and what depends on what, as you type.',
    SentenceView,
    true,
  ),
  ...analysesIn('Sentence'),
  similar: view(
    'Meaning',
    'Similar words',
    'Words that keep the same company in this text. A long text gives better answers.',
  ),
  map: view('Meaning', 'Map of meaning', 'Near words are used alike, whether or not they occur together.'),
  ...analysesIn('Meaning'),
  write: view('Write', 'Write', 'Three suggestions as you type, which learn from you.', WriteView, true),
  classify: view(
    'Classify',
    'Classify',
    'Trains on eight tenths of the texts, tunes on one and is scored on the last. Choose a cell to read its texts.',
    ClassifyView,
  ),
  verb: view('Study', 'Verbs', "A verb's class, the reason for it, and its forms.", VerbView, true),
  rules: view(
    'Study',
    'Rules of thumb',
    'How the rules for verb classes fare on the open text, and the exceptions to memorise.',
  ),
  curve: view('Study', 'Forgetting curves', 'Your own curves, beside what really happened.', RecallView, true),
  due: view('Study', 'What is due', 'The cards to review, the weakest first.', RecallView, true),
  calibration: view(
    'Study',
    'Calibration',
    'How well the model predicts the last fifth of your history.',
    RecallView,
    true,
  ),
};
