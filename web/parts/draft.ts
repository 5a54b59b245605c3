// The text box of Write: which of its lines are still to learn, and how a suggestion goes in.

/** For each line, whether `others` has it too. A line that is there once matches only once. */
export function matchLines(lines: string[], others: string[]): boolean[] {
  const left = new Map<string, number>();
  for (const line of others) left.set(line, (left.get(line) ?? 0) + 1);
  return lines.map((line) => (left.set(line, (left.get(line) ?? 0) - 1).get(line) as number) >= 0);
}

/** Puts a word in place of the selection and of the word that the caret is in, as a step that Ctrl+Z undoes. */
export function insertWord(box: HTMLTextAreaElement, word: string, replaces: number): void {
  const { value, selectionStart, selectionEnd } = box;
  // Japanese has no spaces, so what follows the caret there is another word.
  const isSpaced = word.endsWith(' ');
  const isInWord = isSpaced && (replaces > 0 || /\p{L}/u.test(value.slice(selectionStart, selectionEnd).slice(-1)));
  let end = selectionEnd + (isInWord ? (/^[\p{L}\p{M}'’]*/u.exec(value.slice(selectionEnd)) as string[])[0].length : 0);
  const text = /[.,;:!?)]/.test(value.charAt(end)) ? word.trimEnd() : word;
  if (isSpaced && value[end] === ' ') end++;
  box.focus();
  box.setSelectionRange(selectionStart - replaces, end);
  // Nothing newer adds to the browser's own history of edits.
  document.execCommand('insertText', false, text);
}
