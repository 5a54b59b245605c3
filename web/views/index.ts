import type { FunctionComponent } from 'preact';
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

export const VIEWS: Record<string, View> = {
  open: view(
    'Open',
    'Open a text',
    'Japanese or English. All the work is done in this browser, and your text never leaves the machine.',
    OpenView,
    true,
  ),
  overview: view('Explore', 'Overview', 'Choose any word to see it in context.', OverviewView),
  freq: view('Explore', 'Word list', 'Content words, each counted under its dictionary form.'),
  zipf: view('Explore', "Zipf's law", 'How counts fall with rank.'),
  coverage: view('Explore', 'Coverage', 'How many words it takes to cover a share of the text.'),
  ngrams: view('Explore', 'N-grams', 'The commonest runs of words or characters.'),
  phrases: view(
    'Explore',
    'Patterns',
    'Count the matches of words, [parts of speech] and *, with | between alternatives and ? or + after one.',
  ),
  kwic: view('Explore', 'Concordance', 'Each use between its neighbours. Choose a line to read its document.'),
  collocates: view('Explore', 'Collocates', 'The words that stand near a word.'),
  network: view(
    'Explore',
    'Network',
    'Words that share sentences. Point at a word to see its neighbours, or drag its dot.',
  ),
  keywords: view('Explore', 'Keywords', 'The words that each group uses more than the others do.'),
  correspond: view('Explore', 'Correspondence', 'Groups lie in the direction of the words that they favour.'),
  document: view('Explore', 'Document', '', DocumentView),
  sentence: view(
    'Sentence',
    'Words and tree',
    'Readings, parts of speech and what depends on what, as you type.',
    SentenceView,
    true,
  ),
  sketch: view('Sentence', 'Word sketch', 'What is done to a word, what it does and what describes it.'),
  frames: view('Sentence', 'Case frames', 'Each verb with the particles that it takes.'),
  similar: view(
    'Meaning',
    'Similar words',
    'Words that keep the same company in this text. A long text gives better answers.',
  ),
  map: view('Meaning', 'Map of meaning', 'Near words are used alike, whether or not they occur together.'),
  assign: view('Meaning', 'Sort into categories', 'Each word goes to the category word whose company it shares.'),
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
