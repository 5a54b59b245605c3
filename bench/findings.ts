import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import type { Inputs } from './inputs.ts';
import { kotolab, type Race } from './measure.ts';

const RULES = `*感染\nコロナ or 感染 or ウイルス or near(緊急-宣言) or 自粛 or 休業\n*物価\n値上げ or 円安 or ( 物価 or 価格 or 原材料 ) and ( 上昇 or 高騰 or 上がる )
*人手\n'人手不足' or seq(人-足りる)[b] or 求人 or 採用\n*天候\n猛暑 or 暖冬 or 台風 or 大雪 or 天候 or 気温\n*税\n増税 or 消費+税 or 駆け込み\n`;

/** Each text's content words on a line, as MALLET imports them. */
function splitWords(inputs: Inputs, name: string, table: string): string {
  const entries = readFileSync(inputs.built(`${name}.mtx`, 'matrix', table), 'utf8')
    .trim()
    .split('\n')
    .slice(2);
  const lines: string[] = [];
  for (const [row, column, count] of entries.map((entry) => entry.split(' ').map(Number)))
    lines[row] = (lines[row] ?? `${row} x`) + ` w${column}`.repeat(count);
  return inputs.made(`${name}.split`, () => `${lines.filter(Boolean).join('\n')}\n`);
}

export function findingRaces(inputs: Inputs): Race[] {
  const survey = (times: number): string =>
    inputs.made(`watchers-${times}.csv`, () => {
      const text = inputs.unpacked('ja/watchers.csv.gz');
      return text + text.slice(text.indexOf('\n') + 1).repeat(times - 1);
    });
  const onSurvey =
    (times: number): Race['contenders'] =>
    () =>
      [
        ['freq'],
        ['codes', '--rules', inputs.made('rules.txt', () => RULES), '--by', 'region'],
        ['trends'],
        ['matrix', '-o', inputs.output('matrix.mtx')],
        ['opinions'],
        ['drivers', '--target', 'rating'],
        ['clusters'],
        ['topics'],
      ].map(([command, ...flags]) => kotolab(command, command, survey(times), ...flags));
  return [
    { name: 'Findings on the survey', contenders: onSurvey(1) },
    { name: 'Findings on ten times the survey', runs: 1, contenders: onSurvey(10) },
    ...Object.entries({ banking77: '77', headlines: '4' }).map(([name, k]) => ({
      name: `Topics of ${name}`,
      contenders: () => {
        const table = inputs.made(
          `${name}.tsv`,
          () => `label\ttext\n${inputs.unpacked(`classify/${name}.train.tsv.gz`).replaceAll('"', '')}`,
        );
        const [mallet, imported] = [process.env.MALLET ?? 'mallet', inputs.output(`${name}.mallet`)];
        spawnSync(mallet, [
          'import-file',
          '--input',
          splitWords(inputs, name, table),
          '--output',
          imported,
          '--keep-sequence',
          '--token-regex',
          '\\S+',
        ]);
        const settings = [
          '--num-topics',
          k,
          '--num-iterations',
          '1000',
          '--num-threads',
          '2',
          '--optimize-interval',
          '10',
        ];
        return [
          { name: 'MALLET', command: [mallet, 'train-topics', '--input', imported, ...settings] },
          kotolab('kotolab topics', 'topics', table, '-k', k),
        ];
      },
    })),
  ];
}
