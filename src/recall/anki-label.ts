import { decodeHTML } from 'entities';

const FIELD_CHARACTERS = 2000;
const CLOZE = /\{\{c(\d+)::(.*?)(?:::.*?)?\}\}/gs;

/** A field as its card shows it, without readings or the answer to its own gap. */
function plainText(field: string, card: number): string {
  const text = field
    .replace(CLOZE, (_, number, answer) => (Number(number) === card ? '[…]' : answer))
    .replace(/<(rt|rp|style|script)\b.*?<\/\1>|\[sound:[^\]]*\]/gis, '')
    .replace(/<\/?(?:br|div|p|li|td|hr)\b[^<>]*>/gi, ' ')
    .replace(/<[^<>]*>/g, '');
  // Anki's own furigana: a space marks where the word under a reading starts.
  return decodeHTML(text)
    .replace(/ ?([^\s[\]]{1,30}?)\[[ぁ-ゖァ-ヺー・]+\]/g, '$1')
    .replace(/\s+/g, ' ')
    .trim();
}

/** What to call a card: its note's sort field, or the first with more than a serial number in it. */
export function labelOf(whole: string[], sortText: string, card: number): string {
  const fields = whole.map((field) => field.slice(0, FIELD_CHARACTERS));
  // Anki keeps the sort field's text with no tags, so the readings of its ruby have run into it.
  const bare = (html: string): string => decodeHTML(html.replace(/<[^<>]*>/g, '')).replace(/\s/g, '');
  const sorted = sortText.slice(0, FIELD_CHARACTERS);
  const texts = [fields.find((field) => bare(field) === bare(sorted)) ?? sorted, ...fields].map((field) =>
    plainText(field, card),
  );
  return (texts.find((text) => /\D/.test(text)) ?? texts.find(Boolean) ?? '').replace(/^(.{79})..+/u, '$1…');
}
