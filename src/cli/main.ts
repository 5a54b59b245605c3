#!/usr/bin/env node
import { parseArgs } from 'node:util';
import { LOCALES, setLocale } from '../base/locale.ts';

// The help is put into words as its modules load, so the language is chosen first.
const { locale } = parseArgs({ options: { locale: { type: 'string' } }, strict: false }).values;
for (const known of LOCALES) if (locale === known) setLocale(known);
await (await import('./program.ts')).main();
