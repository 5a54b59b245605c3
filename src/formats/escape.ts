const ENTITIES: Record<string, string> = { '&': '&amp;', '<': '&lt;', '>': '&gt;', '"': '&quot;', "'": '&#39;' };

/** Neither XML nor DOT has a way to write these. */
const withoutControls = (text: string): string =>
  text.toWellFormed().replace(/[\0-\b\v\f\x0e-\x1f\ufffe\uffff]/g, '\ufffd');

/** A text for HTML or XML, as content or in an attribute. */
export const escapeMarkup = (text: string): string =>
  withoutControls(text).replace(/[&<>"']/g, (sign) => ENTITIES[sign]);

/** A text as a DOT string. Graphviz reads entities and backslash codes even there. */
export const quoteDot = (text: string): string =>
  `"${withoutControls(text).replaceAll('&', '&amp;').replace(/["\\]/g, '\\$&').replace(/\s+/g, ' ')}"`;

/** A text as one word of a POSIX shell. */
export const quoteShell = (word: string): string =>
  /^[\p{L}\p{N}_./,:+@-]+$/u.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`;
