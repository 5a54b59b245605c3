#!/usr/bin/env node
import { LOCALES, setLocale } from '../base/locale.ts';

// The help is put into words as its modules load, so the language is chosen first.
const [, locale] = /\0--locale[=\0](\w+)/.exec(process.argv.join('\0').split('\0--\0')[0]) ?? [];
for (const known of LOCALES) if (locale === known) setLocale(known);
await (await import('./program.ts')).main();
