// Builds dist/ and the data in assets/built/. `--code` skips the type declarations, for a quick turn.
import { execFileSync } from 'node:child_process';
import { copyFileSync, mkdirSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { resolve } from 'node:path';
import { bundle } from './bundling.ts';
import { compileKernels } from './kernels.ts';
import { buildWorkbench } from './workbench.ts';

const manifest = JSON.parse(readFileSync('package.json', 'utf8'));

const ENTRIES = {
  index: 'src/node/index.ts',
  cli: 'src/cli/main.ts',
  worker: 'src/node/worker.ts',
  'platform-node': 'src/node/platform.ts',
  'platform-browser': 'src/browser/platform.ts',
  charts: 'src/charts/index.ts',
  ...Object.fromEntries(
    readdirSync('src/api')
      .filter((name) => /^\w+\.ts$/.test(name))
      .map((name) => [name.slice(0, -3), `src/api/${name}`]),
  ),
};

/** Each module costs about a millisecond to load, so what is used together is kept together. Earlier parts choose first. */
const PARTS = Object.entries({
  base: /src.(?:base.(?:errors|arrays|lists|options|result|job|bytes|memo|locale|messages)|store.\w+|node.(?:errors|ledger|messages)|math.(?:random|significance|association|communities|sparse|agreement)|learn.(?:linear|logistic|metrics|network|sequence|labeller))\.ts/,
  platform: /src.node.platform\.ts/,
  assets: /src.formats.(?:assets|bytes|messages)\.ts/,
  tokenize: /src.(?:tokenize.(?!dictionary.(?:compile|connections)|kuromoji)|formats.load)/,
  files:
    /src.formats.(?:contents?|reading-options|document|own-output|text|source|readers|sheet|header|limits|passages|unwrap|speakers|notes|rows|memory)\.ts/,
  corpus: /src.corpus.\w+/,
  parse: /src.parse.(?!train|learners|classes|question|annotated|cabocha)/,
  kernels: /src.math.(?:arena|products)\.ts/,
  predict: /src.predict.|naughty-words/,
  math: /src.math.|ml-/,
  vectors: /src.vectors./,
  learn: /src.(?:learn|classify|fit)./,
  verbs: /src.verbs.|wanakana/,
  recall: /src.recall.(?!anki|wanikani|pace)|ts-fsrs|srs-kit/,
  node: /src.node.(?:files|write|threads)\.ts/,
  stats: /src.(?:stats.(?!correspond|counts|tokens|terms|matrix)|codes.(?!codes))/,
  program: /src.(?:cli.(?:program|commands|flags|messages|wording)\.ts|registry.)/,
  running: /src.(?:cli.(?:analysis|input|output)|node.corpus)\.ts/,
}).map(([name, test], index) => ({ name, test, priority: 100 - index }));

/** Development dependencies that the source imports are bundled: the few functions used then load at once. */
async function bundlePackage(): Promise<void> {
  await bundle(
    {
      input: ENTRIES,
      platform: 'neutral',
      resolve: {
        mainFields: ['module', 'main'],
      },
      external: [
        '#platform',
        '#kernels',
        /^node:/,
        ...Object.keys(manifest.dependencies).map((name) => new RegExp(`^${name}(/|$)`)),
      ],
      treeshake: { moduleSideEffects: false },
      output: { dir: 'dist/js', format: 'esm', chunkFileNames: 'part-[name].js', codeSplitting: { groups: PARTS } },
    },
    'dist/BUNDLED-LICENSES.txt',
  );
}

/** Makes a file again if any of its sources is newer. */
async function refresh(target: string, sources: string[], make: () => Promise<Uint8Array>): Promise<void> {
  const changedAt = (path: string): number => statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0;
  if (sources.every((source) => changedAt(source) < changedAt(target))) return;
  const started = performance.now();
  const { writeWhole } = await import('../src/node/write.ts');
  await writeWhole(target, [await make()]);
  console.error(`Built ${target} in ${((performance.now() - started) / 1000).toFixed(1)} s.`);
}

rmSync('dist', { recursive: true, force: true });
mkdirSync('assets/built', { recursive: true });
await compileKernels();
await bundlePackage();
const compiler = readdirSync('src/tokenize/dictionary')
  .filter((name) => !/\.test\.|^user|^list-file/.test(name))
  .map((name) => `src/tokenize/dictionary/${name}`);
await refresh('assets/built/ipadic.bin', ['scripts/ipadic.ts', 'src/store/container.ts', ...compiler], async () =>
  (await import('./ipadic.ts')).buildIpadic(),
);
await refresh(
  'assets/built/modern.bin',
  [
    'scripts/modern/build.ts',
    'scripts/ipadic.ts',
    'src/store/container.ts',
    ...compiler,
    ...readdirSync('tables')
      .filter((name) => name.endsWith('.gz'))
      .map((name) => `tables/${name}`),
  ],
  async () => (await import('./modern/build.ts')).buildModern(),
);
await refresh(
  'assets/built/english.bin',
  [
    'scripts/english.ts',
    'scripts/lemmas.ts',
    'tables/tagger.bin',
    'src/store/container.ts',
    'src/tokenize/english/lemmas.ts',
  ],
  async () => (await import('./english.ts')).buildEnglish(),
);
await refresh(
  'assets/built/verbs.bin',
  [
    'scripts/verbs.ts',
    'src/verbs/lexicon.ts',
    'src/verbs/rules.ts',
    'assets/models/verb-counts.tsv',
    'assets/models/verb-exceptions.tsv',
  ],
  async () => (await import('./verbs.ts')).buildVerbLexicon(),
);
await refresh('assets/built/cmaps.zip', ['scripts/cmaps.ts'], async () => (await import('./cmaps.ts')).packMaps());
copyFileSync('node_modules/sql.js/dist/sql-wasm-browser.wasm', 'assets/built/sqlite.wasm');
// Spark's executors have only Node, so the mapper is one file.
await bundle(
  {
    input: 'src/node/mapper.ts',
    platform: 'node',
    resolve: { alias: { '#platform': resolve('src/node/platform.ts') } },
    treeshake: { moduleSideEffects: false },
    output: { file: 'dist/spark/kotolab-mapper.mjs', codeSplitting: false },
  },
  'dist/spark/LICENSES.txt',
);
await buildWorkbench();
if (!process.argv.includes('--code')) {
  execFileSync(
    process.execPath,
    [createRequire(import.meta.url).resolve('typescript/bin/tsc'), '-p', 'tsconfig.types.json'],
    { stdio: 'inherit' },
  );
  writeFileSync('dist/built', '');
}
