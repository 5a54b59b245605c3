import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { type BuildOptions, build } from 'rolldown';

/** Bundles with what the package and the workbench both need, and writes the licences of the libraries that went in. */
export async function bundle(options: BuildOptions, licenceFile: string): Promise<void> {
  const { output } = await build({
    optimization: { inlineConst: { mode: 'all' } },
    onLog: (level, log, handle) =>
      /^(?:CIRCULAR_DEPENDENCY|INEFFECTIVE_DYNAMIC_IMPORT)$/.test(log.code ?? '') ? undefined : handle(level, log),
    ...options,
    resolve: {
      ...options.resolve,
      alias: {
        'ml-matrix': join(process.cwd(), 'node_modules/ml-matrix/src/index.js'),
        ...options.resolve?.alias,
      },
    },
  });
  const modules = output.flatMap((chunk) => (chunk.type === 'chunk' ? chunk.moduleIds : []));
  const folders = new Set(modules.flatMap((id) => /.*node_modules[/\\](?:@[^/\\]+[/\\])?[^/\\]+/.exec(id)?.[0] ?? []));
  const licences = [...folders].sort().map((folder) => {
    const files = readdirSync(folder).filter((name) => /^licen[cs]e/i.test(name));
    const { name, version, license } = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));
    return `${name} ${version} (${license})\n\n${files.map((file) => readFileSync(join(folder, file), 'utf8')).join('\n')}`;
  });
  writeFileSync(licenceFile, licences.join(`\n${'-'.repeat(80)}\n\n`));
}
