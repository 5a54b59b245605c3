import type { Inputs } from './inputs.ts';
import { type Contender, kotolab, type Race, script } from './measure.ts';

export function textRaces(inputs: Inputs): Race[] {
  const neko = inputs.given('ja/neko.txt');
  const mecab = (...flags: string[]): Contender => ({
    name: ['mecab', ...flags].join(' '),
    command: ['mecab', '-b', '100000', ...flags, inputs.japanese()],
  });
  const againstMecab = (...flags: string[]): Contender[] => [
    mecab(...flags),
    ...['1', '2'].map((threads) =>
      kotolab(`kotolab, ${threads} thread(s)`, 'mecab', ...flags, '--threads', threads, inputs.japanese()),
    ),
    kotolab(
      'kotolab, 1 thread, 10,000 user words',
      'mecab',
      ...flags,
      '--threads',
      '1',
      '--words',
      inputs.words(),
      inputs.japanese(),
    ),
  ];
  const tokens = (file: string, ...libraries: string[]): Contender[] =>
    libraries.map((library) => script(library, 'tokens.js', library, file));
  const firstToken = (name: string, ...parameters: string[]): Contender => ({
    ...script(name, 'tokens.js', ...parameters),
    reports: true,
  });
  const saved = (): string => inputs.built('aozora.corpus', 'index', inputs.japanese());
  return [
    {
      name: 'Starting',
      runs: 21,
      contenders: () => [
        { name: 'bare Node', command: [process.execPath, '-e', '0'] },
        kotolab('--help', '--help'),
        ...['mecab', 'freq'].map((command) =>
          kotolab(
            `${command} on one sentence`,
            command,
            inputs.made('one.txt', () => '猫が好きだ。\n'),
          ),
        ),
      ],
    },
    { name: 'mecab, full output', contenders: () => againstMecab() },
    { name: 'mecab, wakati', contenders: () => againstMecab('-Owakati') },
    { name: 'Token objects', contenders: () => tokens(inputs.japanese(), 'kuromojin', 'kotolab', 'kotolab/kuromoji') },
    { name: 'Token objects, kuromoji', runs: 1, contenders: () => tokens(inputs.japanese(), 'kuromoji', 'kotolab') },
    {
      name: 'tokenize, against Sudachi',
      contenders: () => {
        const chat = inputs.made('chat.txt', () => inputs.unpacked('ja/chat.train.txt.gz'));
        return [
          { name: 'sudachipy', command: [process.env.SUDACHIPY ?? 'sudachipy', chat] },
          kotolab('kotolab, 1 thread', 'tokenize', '--threads', '1', chat),
        ];
      },
    },
    { name: 'Tagged English', contenders: () => tokens(inputs.english(), 'wink-nlp', 'kotolab') },
    {
      name: 'Tagged English, against spaCy',
      runs: 1,
      contenders: () => {
        const chat = inputs.made('english-chat.txt', () => inputs.unpacked('english/chat.train.txt.gz'));
        return [script('spaCy', 'tags.py', chat), ...tokens(chat, 'wink-nlp', 'kotolab')];
      },
    },
    ...Object.entries({
      survey: () => inputs.given('ja/watchers.csv.gz'),
      Japanese: inputs.japanese,
      English: inputs.english,
    }).map(([name, path]) => ({
      name: `entities, ${name}`,
      contenders: () => ['freq', 'entities'].map((command) => kotolab(command, command, path.call(inputs))),
    })),
    {
      name: 'Import to first token',
      runs: 21,
      contenders: () => [
        ...['kuromojin', 'kotolab', 'kotolab/tokenize', 'kotolab/kuromoji'].map((library) =>
          firstToken(library, library),
        ),
        firstToken('kotolab/tokenize, 10,000 user words', 'kotolab/tokenize', '', inputs.words()),
      ],
    },
    {
      name: 'analyze a novel',
      runs: 11,
      contenders: () => [
        ...tokens(neko, 'kuromoji'),
        kotolab('kotolab analyze', 'analyze', neko, '-o', inputs.output('report.html')),
      ],
    },
    {
      name: 'index',
      runs: 5,
      contenders: () => [
        mecab('-Owakati'),
        kotolab('kotolab index', 'index', inputs.japanese(), '--threads', '2', '-o', inputs.output('new.corpus')),
      ],
    },
    {
      name: 'Queries on a saved corpus',
      runs: 11,
      contenders: () => [
        { name: 'bare Node', command: [process.execPath, '-e', '0'] },
        ...[['freq', '--top', '20'], ['freq'], ['kwic', '猫'], ['collocates', '猫']].map((words) =>
          kotolab(words.join(' '), ...words, saved()),
        ),
      ],
    },
    {
      name: 'Streaming on one thread',
      runs: 1,
      contenders: () =>
        ['mecab', 'freq', 'tokenize'].map((command) => kotolab(command, command, '--threads', '1', inputs.japanese())),
    },
    {
      name: 'English 4-grams',
      runs: 1,
      contenders: () => [
        script('scikit-learn CountVectorizer', 'ngrams.py', inputs.english()),
        kotolab('kotolab ngrams --top 20', 'ngrams', '-n', '4', '--top', '20', inputs.english()),
        kotolab('kotolab ngrams, every row written', 'ngrams', '-n', '4', inputs.english()),
      ],
    },
    {
      name: 'analyze a survey',
      runs: 1,
      contenders: () =>
        [1e5, 1e6].map((rows) =>
          kotolab(`${rows} rows`, 'analyze', inputs.survey(rows), '-o', inputs.output('report.html')),
        ),
    },
  ];
}
