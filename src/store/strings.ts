// Long strings are stored as UTF-16 units: that loads fastest, and keeps even a lone surrogate.

const UNITS_AT_ONCE = 8192;

export function toUnits(text: string): Uint16Array {
  const units = new Uint16Array(text.length);
  for (let i = 0; i < text.length; i++) units[i] = text.charCodeAt(i);
  return units;
}

export function fromUnits(units: Uint16Array): string {
  let text = '';
  for (let from = 0; from < units.length; from += UNITS_AT_ONCE) {
    text += String.fromCharCode.apply(null, units.subarray(from, from + UNITS_AT_ONCE) as never);
  }
  return text;
}
