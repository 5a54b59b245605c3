import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { kotolab, runOnce, type Setting } from './measure.ts';

/** The benchmarks' input files, each made when it is first asked for. */
export class Inputs {
  readonly setting: Setting;

  constructor(setting: Setting) {
    this.setting = setting;
  }

  given(path: string): string {
    return join(this.setting.data, path);
  }

  output(name: string): string {
    return join(this.setting.scratch, name);
  }

  made(name: string, make: () => string): string {
    if (!existsSync(this.output(name))) writeFileSync(this.output(name), make());
    return this.output(name);
  }

  /** What a kotolab command writes with -o. */
  built(name: string, ...parameters: string[]): string {
    if (!existsSync(this.output(name)))
      runOnce(kotolab(name, ...parameters, '-o', this.output(name)), this.setting.scratch);
    return this.output(name);
  }

  unpacked(path: string): string {
    return gunzipSync(readFileSync(this.given(path))).toString();
  }

  japanese(): string {
    return this.made('aozora.txt', () => this.unpacked('ja/aozora.txt.gz'));
  }

  english(): string {
    return this.made('english.txt', () => this.unpacked('english/en.train.txt.gz'));
  }

  sentences(): string[] {
    return readFileSync(this.japanese(), 'utf8')
      .split(/(?<=。)(?!」)|\n/)
      .filter((sentence) => sentence.trim() !== '');
  }

  /** Ten thousand compounds that the text really has. */
  words(): string {
    return this.made('words.txt', () =>
      [...new Set(readFileSync(this.japanese(), 'utf8').match(/[一-龠]{3,5}/g))].slice(0, 10000).join('\n'),
    );
  }

  survey(rows: number): string {
    return this.made(`survey-${rows}.csv`, () => {
      const sentences = this.sentences().map((sentence) => sentence.replaceAll('"', ''));
      return `id,group,comment\n${Array.from({ length: rows }, (_, row) => `${row},g${row % 5},"${sentences[row % sentences.length]}"\n`).join('')}`;
    });
  }
}
