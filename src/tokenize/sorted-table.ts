const TAB = 0x09;
const NEWLINE = 0x0a;

export const tableLines = (values: Map<string, string>): string =>
  Array.from(values, ([key, value]) => `${key}\t${value}\n`)
    .sort()
    .join('');

/** A key's value, by binary search in sorted lines of `key⇥value`. They are used as they lie in the file, so nothing is built at the start. */
export function lookUp(lines: Uint8Array | Uint16Array, key: string): string | undefined {
  let low = 0;
  let high = lines.length;
  while (low < high) {
    let start = (low + high) >>> 1;
    while (start > low && lines[start - 1] !== NEWLINE) start--;
    let same = 0;
    while (same < key.length && lines[start + same] === key.charCodeAt(same)) same++;
    const order = (same < key.length ? key.charCodeAt(same) : TAB) - lines[start + same];
    let end = start + same;
    while (lines[end] !== NEWLINE) end++;
    if (order === 0) return String.fromCharCode.apply(null, lines.subarray(start + same + 1, end) as never);
    if (order < 0) high = start;
    else low = end + 1;
  }
  return undefined;
}
