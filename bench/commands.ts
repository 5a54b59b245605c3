// npm run bench:commands -- DATA_FOLDER [PATTERN]: every command, through the command line and the library, at three sizes.
import { copyFileSync, existsSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { isAbsolute, join, resolve } from 'node:path';
import { Generated } from './generated.ts';
import { Inputs } from './inputs.ts';
import { type Contender, kotolab, median, runOnce, script } from './measure.ts';

const [SMALL, USUAL, LARGE] = [0.03, 3, 30];
const RUNS = { [SMALL]: 3, [USUAL]: 3, [LARGE]: 1 };

/** Capitals stand for files. A job's name is its words before the first file or flag, and names its library program too. */
const JOBS = `analyze TABLE -o OUT|tokenize TEXT|mecab TEXT|index TEXT -o OUT|freq TEXT|zipf TEXT|coverage TEXT|ngrams TEXT|cooccur TEXT|kwic 人口 TEXT
|phrases [名詞]{2,} TEXT|collocates 人口 TEXT|keywords TABLE --by label|network TEXT|correspond TABLE --by label|wiki text WIKI|parse TEXT|cabocha TEXT -f1
|entities TEXT|opinions TEXT|topics TABLE|clusters TABLE
|dict build SOURCE -o OUT|parser train TREES -o OUT|parser eval TREES
|mine pairs TEXT|mine frames TEXT|mine light-verbs TEXT|mine paths TEXT|mine between TEXT|mine sketch 人口 TEXT|predict train TEXT -o OUT|predict next -m LM 人口は
|predict learn TYPED --user HISTORY|predict forget 人口 --user LEARNED|predict eval TYPED --lang ja|predict export -m LM|vectors build TEXT -o OUT|vectors similar する -m VECTORS
|vectors analogy する いる ある -m VECTORS|vectors map する いる ある -m VECTORS|vectors assign TEXT --of 人口 --to 年,国|vectors export -m VECTORS -o OUT
|vectors cosines する いる ある -m VECTORS|vectors eval PAIRS -m VECTORS|vectors merge SUMS SUMS -o OUT|vectors compare VECTORS SUMS --of 人口,国,政府
|vectors sweep TEXT --of 人口,国,政府
|classify split TABLE -o PARTS|classify train TABLE -o OUT|classify predict TABLE -m CLASSIFIER|classify eval TABLE -m CLASSIFIER|classify explain -m CLASSIFIER
|classify compare FEWER --first=--features=rich --second=--features=words --folds 3|classify export -m CLASSIFIER -o OUT
|fit NUMBERS --target length|verb conjugate 食べる|verb class <FORMS|verb deconjugate <FORMS|verb stats TEXT|recall fit REVIEWS -o OUT|recall due REVIEWS|recall curve REVIEWS|recall eval REVIEWS`;

const scratch = mkdtempSync(join(tmpdir(), 'kotolab-bench-'));
const inputs = new Inputs({ data: resolve(process.env.INIT_CWD ?? '.', process.argv[2]), scratch });
const generated = new Generated(inputs);

const FILES: Record<string, (size: number) => string> = {
  TEXT: (size) => generated.text(size),
  // Nobody types as much as they read.
  TYPED: (size) => generated.text(size / 10),
  TABLE: (size) => generated.table(size),
  WIKI: (size) => generated.articles(size),
  NUMBERS: (size) => generated.numbers(size),
  FORMS: (size) => generated.forms(size),
  REVIEWS: (size) => generated.reviews(size),
  LM: (size) => inputs.built(`${size}.lm`, 'predict', 'train', generated.text(size)),
  VECTORS: (size) => inputs.built(`${size}.vectors`, 'vectors', 'build', generated.text(size)),
  CLASSIFIER: (size) => inputs.built(`${size}.classifier`, 'classify', 'train', generated.table(size)),
  SUMS: (size) =>
    inputs.built(`${size}.sums`, 'vectors', 'build', generated.text(size), '--method', 'random', '--drop-top', '0'),
  PAIRS: () => inputs.given('similarity/ja-jwsd-noun.tsv'),
  FEWER: (size) => generated.table(size / 10),
  SOURCE: (size) => generated.dictionary(size),
  // A megabyte is as large as real annotated corpora are.
  TREES: (size) => inputs.built(`${size}.cabocha`, 'cabocha', '-f1', generated.text(size / 30)),
  // A history is changed by its job, so each run gets a new one.
  HISTORY() {
    rmSync(inputs.output('HISTORY'), { force: true });
    return inputs.output('HISTORY');
  },
  LEARNED(size) {
    const whole = inputs.output(`${size}.history`);
    if (!existsSync(whole)) runOnce(kotolab('', 'predict', 'learn', FILES.TYPED(size), '--user', whole), scratch);
    copyFileSync(whole, inputs.output('LEARNED'));
    return inputs.output('LEARNED');
  },
  ...Object.fromEntries(['OUT', 'PARTS'].map((name) => [name, () => inputs.output(name)])),
};

const PEERS: Record<string, (size: number) => Contender> = {
  mecab: (size) => ({ name: 'MeCab', command: ['mecab', generated.text(size)] }),
  tokenize: (size) => ({ name: 'MeCab', command: ['mecab', generated.text(size)] }),
  freq: (size) => ({
    name: 'MeCab and awk',
    command: [
      'sh',
      '-c',
      'mecab -Owakati "$0" | awk "{for(i=1;i<=NF;i++)n[\\$i]++}END{for(w in n)print n[w],w}" | sort -rn',
      generated.text(size),
    ],
  }),
  ngrams: (size) => ({
    name: 'MeCab and awk',
    command: [
      'sh',
      '-c',
      'mecab -Owakati "$0" | awk "{for(i=1;i<NF;i++)n[\\$i FS \\$(i+1)]++}END{for(w in n)print n[w],w}" | sort -rn',
      generated.text(size),
    ],
  }),
  'verb deconjugate': (size) => script('jp-verbs', 'deconjugate.js', 'jp-verbs', generated.forms(size)),
};

function measure(contenderAt: (size: number) => Contender, size: number): { seconds: number; megabytes: number } {
  const runs = Array.from(
    { length: RUNS[size] },
    () => runOnce(contenderAt(size), scratch) ?? { seconds: NaN, megabytes: NaN },
  );
  return {
    seconds: median(runs.map(({ seconds }) => seconds)),
    megabytes: median(runs.map(({ megabytes }) => megabytes)),
  };
}

const shown = ({ seconds }: { seconds: number }): string => seconds.toFixed(seconds < 10 ? 2 : 1);

function rowOf(job: string): string {
  const name = (/^[a-z]+(?: [a-z][a-z-]+)?/.exec(job) as string[])[0];
  const wordsAt = (size: number): string[] =>
    job.split(' ').map((word) => FILES[word.replace('<', '')]?.(size) ?? word);
  const command = (size: number): Contender =>
    job.includes('<')
      ? { ...kotolab(name, ...wordsAt(size).slice(0, -1)), input: wordsAt(size).at(-1) }
      : kotolab(name, ...wordsAt(size));
  const library = (size: number): Contender =>
    script(name, 'library.js', name, ...wordsAt(size).filter((word) => isAbsolute(word)));
  const [small, usual, large] = [SMALL, USUAL, LARGE].map((size) => measure(command, size));
  const peer = PEERS[name];
  const cells = [
    ...[small, usual, large].map(shown),
    `${usual.megabytes.toFixed(0)}, ${large.megabytes.toFixed(0)}`,
    // Dictionaries are compiled by the command alone.
    name === 'dict build' ? '' : [SMALL, LARGE].map((size) => shown(measure(library, size))).join(', '),
    peer ? `${peer(LARGE).name} ${shown(measure(peer, LARGE))}` : '',
  ];
  return `| \`${name}\` | ${cells.join(' | ')} |`;
}

try {
  console.log(
    `| Command | ${SMALL} MB | ${USUAL} MB | ${LARGE} MB | Peak MB at ${USUAL}, ${LARGE} | Library at ${SMALL}, ${LARGE} | Peer at ${LARGE} |\n|${' --- |'.repeat(7)}`,
  );
  for (const job of JOBS.split(/\s*\|/)) if (new RegExp(process.argv[3] ?? '').test(job)) console.log(rowOf(job));
} finally {
  rmSync(scratch, { recursive: true, force: true });
}
