// The one table of conjugation. `conjugate` reads it forwards and `deconjugate` backwards.

export type VerbClass = 'godan' | 'ichidan' | 'suru' | 'kuru';

/** Each way of conjugating, with its class. An irregular one is named after a verb that has it. */
export const CLASS_OF_PATTERN = {
  godan: 'godan',
  iku: 'godan',
  tou: 'godan',
  aru: 'godan',
  nasaru: 'godan',
  ichidan: 'ichidan',
  kureru: 'ichidan',
  uru: 'ichidan',
  suru: 'suru',
  aisuru: 'suru',
  sassuru: 'suru',
  zuru: 'suru',
  kuru: 'kuru',
} as const;
export type Pattern = keyof typeof CLASS_OF_PATTERN;

export type AdjectiveClass = 'i-adjective' | 'na-adjective';

/** What a word can take next: a verb's steps, an adjective's, those after ます, て, the casual ん or a plain past, or none. */
export type State = Pattern | AdjectiveClass | 'masu' | 'masen' | 'te' | 'n' | 'plain' | 'end';
export const isPattern = (state: State): state is Pattern => state in CLASS_OF_PATTERN;
export const isAdjective = (state: State): state is AdjectiveClass => state.endsWith('adjective');

/** A step takes a word in the state `from`, puts `added` in place of its `ending`, and leaves it in the state `to`. */
export interface Rule {
  step: string;
  from: State;
  ending: string;
  added: string;
  to: State;
}

/** What stands in place of a verb's ending.  */
interface Stems {
  beforeNai: string;
  beforeZu: string;
  beforeMasu: string;
  te: string;
  conditional: string;
  volitional: string;
  imperative: string;
  potential: string[];
  passive: string[];
  causative: string[];
}

/** The five vowels of each godan row, and its て form. */
const ROWS =
  'わいうえお:って かきくけこ:いて がぎぐげご:いで さしすせそ:して たちつてと:って なにぬねの:んで ばびぶべぼ:んで まみむめも:んで らりるれろ:って'.split(
    ' ',
  );
export const FINAL_KANA = ROWS.map((row) => row[2]).join('');

function godan(final: string): Stems {
  const [[a, i, , e, o], te] = ROWS[FINAL_KANA.indexOf(final)].split(':');
  return {
    beforeNai: a,
    beforeZu: a,
    beforeMasu: i,
    te,
    conditional: `${e}ば`,
    volitional: `${o}う`,
    imperative: e,
    potential: [`${e}る`],
    passive: [`${a}れる`],
    causative: [`${a}せる`],
  };
}

/** Ichidan verbs and 来る differ only in the vowel before each ending. */
function vowelStem(o: string, i: string, u: string, imperative: string): Stems {
  return {
    beforeNai: o,
    beforeZu: o,
    beforeMasu: i,
    te: `${i}て`,
    conditional: `${u}れば`,
    volitional: `${o}よう`,
    imperative,
    potential: [`${o}られる`, `${o}れる`],
    passive: [`${o}られる`],
    causative: [`${o}させる`],
  };
}

const SURU: Stems = {
  ...vowelStem('し', 'し', 'す', 'しろ'),
  beforeZu: 'せ',
  potential: ['できる'],
  passive: ['される'],
  causative: ['させる'],
};
const stative = (start: string): [string, Stems] => [
  `${start}る`,
  { ...prefixed(start, godan('る')), beforeNai: '', potential: [], passive: [], causative: [] },
];

function prefixed(start: string, stems: Stems): Stems {
  const entries = Object.entries(stems).map(([name, stem]) => [
    name,
    Array.isArray(stem) ? stem.map((one) => start + one) : start + stem,
  ]);
  return Object.fromEntries(entries);
}

/** The endings that each pattern has in kana or kanji, the longer first. */
const ENDINGS: Record<Pattern, [ending: string, stems: Stems][]> = {
  godan: [...FINAL_KANA].map((final) => [final, godan(final)]),
  iku: [
    ['ゆく', { ...prefixed('ゆ', godan('く')), te: 'いって' }],
    ['く', { ...godan('く'), te: 'って' }],
  ],
  tou: [['う', { ...godan('う'), te: 'うて' }]],
  aru: [['である', { ...stative('であ')[1], beforeNai: 'では' }], ...[...'あ有在'].map(stative)],
  nasaru: [['る', { ...godan('る'), beforeMasu: 'い', imperative: 'い' }]],
  ichidan: [['る', vowelStem('', '', '', 'ろ')]],
  kureru: [['る', vowelStem('', '', '', '')]],
  uru: [['うる', { ...vowelStem('え', 'え', 'う', 'えろ'), potential: [], passive: [], causative: [] }]],
  suru: [
    ['する', SURU],
    ['為る', SURU],
  ],
  aisuru: [['する', { ...SURU, beforeNai: 'さ', volitional: 'そう', imperative: 'せ', potential: ['せる'] }]],
  sassuru: [['する', { ...SURU, imperative: 'せよ', potential: ['せられる'], passive: ['せられる', 'される'] }]],
  zuru: [
    [
      'ずる',
      {
        ...vowelStem('じ', 'じ', 'ず', 'じろ'),
        beforeZu: 'ぜ',
        potential: ['じられる'],
        passive: ['じられる', 'ぜられる'],
      },
    ],
  ],
  kuru: [
    ['くる', vowelStem('こ', 'き', 'く', 'こい')],
    ['来る', vowelStem('来', '来', '来', '来い')],
  ],
};

type Outcome = [step: string, added: string, to?: State];

/** What follows any plain form, which ends in `kept`. */
const afterPlain = (kept: string): Outcome[] => [
  ['conjecture', `${kept}だろう`],
  ['polite-conjecture', `${kept}でしょう`],
  ['possibility', `${kept}かもしれない`, 'i-adjective'],
  ['polite-possibility', `${kept}かもしれません`, 'masen'],
  ['seeming', `${kept}らしい`, 'i-adjective'],
  ['likeness', `${kept}よう`, 'na-adjective'],
  ['likeness', `${kept}みたい`, 'na-adjective'],
  ['hearsay', `${kept}そう`, 'na-adjective'],
  ['expectation', `${kept}はず`, 'na-adjective'],
  ['explanation', `${kept}のだ`],
  ['explanation', `${kept}んだ`],
  ['polite-explanation', `${kept}のです`],
  ['polite-explanation', `${kept}んです`],
  ['nara', `${kept}なら`],
];

function stepsOf(pattern: Pattern, ending: string, stems: Stems): Outcome[] {
  const { beforeNai, beforeZu, beforeMasu, te } = stems;
  const [beforeTe, isVoiced] = [te.slice(0, -1), te.endsWith('で')];
  const past = beforeTe + (isVoiced ? 'だ' : 'た');
  // Only before ます does いらっしゃる lose its r.
  const stem = pattern === 'nasaru' ? 'り' : beforeMasu;
  const derived = (step: 'potential' | 'passive' | 'causative'): Outcome[] =>
    stems[step].map((added) => [step, added, 'ichidan']);

  return [
    ['negative', `${beforeNai}ない`, 'i-adjective'],
    ['polite', `${beforeMasu}ます`, 'masu'],
    ['past', past, 'plain'],
    ['te', te, pattern === 'aru' ? 'end' : 'te'],
    ['te-wa', beforeTe + (isVoiced ? 'じゃ' : 'ちゃ')],
    ['desire', `${stem}たい`, 'i-adjective'],
    ['conditional', stems.conditional],
    ['tara', `${past}ら`],
    ['tari', `${past}り`],
    ['volitional', stems.volitional],
    ['imperative', stems.imperative],
    ...(/^(?:ichidan|suru|aisuru|zuru)$/.test(pattern) ? [['imperative', `${beforeZu}よ`] as Outcome] : []),
    ['prohibitive', `${ending}な`],
    ['stem', stem],
    ['nagara', `${stem}ながら`],
    ['nasai', `${stem}なさい`],
    ['sou', `${stem}そう`, 'na-adjective'],
    ['shown-desire', `${stem}たがる`, 'godan'],
    ['ought', `${ending}べき`, 'na-adjective'],
    ...afterPlain(ending),
    ['excess', `${stem}すぎる`, 'ichidan'],
    ['easy', `${stem}やすい`, 'i-adjective'],
    ['hard', `${stem}にくい`, 'i-adjective'],
    ...['ず', 'ずに', 'ぬ', 'ざる'].map((rest): Outcome => ['literary-negative', beforeZu + rest]),
    ...[`${beforeZu}ん`, `${beforeNai}へん`].map((added): Outcome => ['negative', added, 'n']),
    ...['ねえ', 'ねぇ', 'ねー'].map((rest): Outcome => ['negative', beforeNai + rest, 'plain']),
    // Western Japan says 買うた, as all of it says 問うた.
    ...(pattern === 'godan' && ending === 'う'
      ? ([
          ['past', 'うた'],
          ['te', 'うて', 'te'],
        ] as Outcome[])
      : []),
    ['completion', beforeTe + (isVoiced ? 'じゃう' : 'ちゃう'), 'godan'],
    ['preparation', beforeTe + (isVoiced ? 'どく' : 'とく'), 'godan'],
    ...derived('potential'),
    ...derived('passive'),
    ...derived('causative'),
    ...(pattern === 'aru' ? [] : ([['negative-te', `${beforeNai}ないで`, 'te']] as Outcome[])),
    ...(pattern === 'godan' && ending !== 'す'
      ? ([['causative-passive', `${beforeNai}される`, 'ichidan']] as Outcome[])
      : []),
  ];
}

/** Where a step has several rules, the first is what a textbook teaches, and the rest are only recognised. */
const AFTER: [from: State, ending: string, Outcome[]][] = [
  [
    'i-adjective',
    'い',
    [
      ['negative', 'くない', 'i-adjective'],
      ['past', 'かった', 'plain'],
      ['te', 'くて'],
      ['conditional', 'ければ'],
      ['conditional', 'きゃ'],
      ['tara', 'かったら'],
      ['tari', 'かったり'],
      ['adverb', 'く'],
      ['polite', 'いです'],
      ['polite-past', 'かったです'],
      ['obligation', 'ければならない', 'i-adjective'],
      ['obligation', 'くてはいけない', 'i-adjective'],
      ['polite-obligation', 'ければなりません', 'masen'],
      ['polite-negative', 'くありません', 'masen'],
      ['obligation', 'ければいけない', 'i-adjective'],
      ['obligation', 'くてはならない', 'i-adjective'],
      ['polite-obligation', 'ければいけません', 'masen'],
      ['conditional', 'くちゃ'],
      ['becoming', 'くなる', 'godan'],
      ['sou', 'そう', 'na-adjective'],
      ['excess', 'すぎる', 'ichidan'],
      ['negative', 'くねえ'],
      ...afterPlain('い'),
    ],
  ],
  ['i-adjective', 'ない', [['sou', 'なさそう', 'na-adjective']]],
  ['i-adjective', 'よい', [['sou', 'よさそう', 'na-adjective']]],
  ['i-adjective', '良い', [['sou', '良さそう', 'na-adjective']]],
  [
    'na-adjective',
    '',
    [
      ['copula', 'だ'],
      ['past', 'だった', 'plain'],
      ['polite', 'です'],
      ['polite-past', 'でした'],
      ['negative', 'ではない', 'i-adjective'],
      ['negative', 'じゃない', 'i-adjective'],
      ['negative', 'でない', 'i-adjective'],
      ['polite-negative', 'ではありません', 'masen'],
      ['polite-negative', 'じゃありません', 'masen'],
      ['te', 'で'],
      ['attributive', 'な'],
      ['adverb', 'に'],
      ['nara', 'なら'],
      ['tara', 'だったら'],
      ['conjecture', 'だろう'],
      ['polite-conjecture', 'でしょう'],
      ['becoming', 'になる', 'godan'],
      ['sou', 'そう', 'na-adjective'],
      ['excess', 'すぎる', 'ichidan'],
    ],
  ],
  ['n', '', [['past', 'かった', 'plain'], ['tara', 'かったら'], ['te', 'くて'], ['te', 'で'], ...afterPlain('')]],
  ['plain', '', afterPlain('')],
  [
    'masu',
    'ます',
    [
      ['negative', 'ません', 'masen'],
      ['past', 'ました'],
      ['te', 'まして'],
      ['volitional', 'ましょう'],
      ['tara', 'ましたら'],
      ['imperative', 'ませ'],
      ['question', 'ますか'],
      ['past-question', 'ましたか'],
      ['invitation', 'ましょうか'],
    ],
  ],
  [
    'masen',
    '',
    [
      ['past', 'でした'],
      ['question', 'か'],
    ],
  ],
  [
    'te',
    '',
    [
      ['progressive', 'いる', 'ichidan'],
      ['progressive', 'る', 'ichidan'],
      ['progressive', 'おる', 'godan'],
      ['progressive', '居る', 'ichidan'],
      ['request', 'ください'],
      ['request', '下さい'],
      ['result', 'ある', 'aru'],
      ['completion', 'しまう', 'godan'],
      ['preparation', 'おく', 'godan'],
      ['going', 'いく', 'iku'],
      ['coming', 'くる', 'kuru'],
      ['trying', 'みる', 'ichidan'],
      ['favour-received', 'くれる', 'kureru'],
      ['favour-received', 'もらう', 'godan'],
      ['favour-received', 'いただく', 'godan'],
      ['favour-given', 'あげる', 'ichidan'],
      ['permission', 'もいい'],
      ['permission', 'もいいです'],
      ['ban', 'はいけない', 'i-adjective'],
      ['polite-ban', 'はいけません', 'masen'],
      ['wish', 'ほしい', 'i-adjective'],
    ],
  ],
];

const rulesOf = (from: State, ending: string, outcomes: Outcome[]): Rule[] =>
  outcomes.map(([step, added, to = 'end']) => ({ step, from, ending, added, to }));

export const RULES: Rule[] = [
  ...(Object.keys(ENDINGS) as Pattern[]).flatMap((pattern) =>
    ENDINGS[pattern].flatMap(([ending, stems]) => rulesOf(pattern, ending, stepsOf(pattern, ending, stems))),
  ),
  ...AFTER.flatMap((after) => rulesOf(...after)),
];

export const fitsPattern = (word: string, pattern: Pattern): boolean =>
  ENDINGS[pattern].some(([ending]) => word.endsWith(ending));

/** The word after the steps, or nothing if it does not take one of them. */
export function applySteps(word: string, pattern: Pattern, steps: string[]): string | undefined {
  let [text, state]: [string, State] = [word, pattern];
  for (const step of steps) {
    const fitting = RULES.filter((one) => one.from === state && one.step === step && text.endsWith(one.ending));
    // なさそう is the more particular rule, and so comes before なそう.
    const [rule] = fitting.sort((a, b) => b.ending.length - a.ending.length);
    if (!rule) return undefined;
    text = text.slice(0, text.length - rule.ending.length) + rule.added;
    state = rule.to;
  }
  return text;
}
