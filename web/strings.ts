import { NAMES } from './names.ts';
import { JAPANESE } from './strings-ja.ts';

/** A text of the page's in the chosen language. Never pass it the user's own text. */
export function t(text: string): string {
  const isJapanese = document.documentElement.lang === 'ja';
  if (Object.hasOwn(NAMES, text)) return NAMES[text][Number(isJapanese)];
  return isJapanese && Object.hasOwn(JAPANESE, text) ? JAPANESE[text] : text;
}
