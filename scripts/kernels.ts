import { readdirSync, writeFileSync } from 'node:fs';
import asc from 'assemblyscript/asc';

/** Compiles each file in kernels/ to WebAssembly, and writes their bytes as one module, `#kernels`. */
export async function compileKernels(): Promise<void> {
  const fields: string[] = [];
  for (const file of readdirSync('kernels').filter((name) => name.endsWith('.ts'))) {
    const flags = [
      '-O3',
      '--enable',
      'simd',
      '--importMemory',
      '--runtime',
      'stub',
      '--noAssert',
      '--outFile',
      'kernel.wasm',
    ];
    const { error, stderr } = await asc.main([`kernels/${file}`, ...flags], {
      writeFile(name, bytes) {
        if (name.endsWith('.wasm')) fields.push(`${file.slice(0, -3)}: Uint8Array.of(${[...bytes]})`);
      },
    });
    if (error) throw new Error(`kernels/${file} does not compile:\n${stderr}`);
  }
  writeFileSync('assets/built/kernels.js', `export const KERNELS = {\n${fields.join(',\n')},\n};\n`);
  writeFileSync(
    'assets/built/kernels.d.ts',
    'export declare const KERNELS: Record<string, Uint8Array<ArrayBuffer>>;\n',
  );
}
