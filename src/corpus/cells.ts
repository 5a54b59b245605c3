// What a cell of a document's column may hold.

/** Readers give every date in this form. */
export const DATE = /^\d{4}-[01]\d(?:-[0-3]\d(?:[ T]\d\d:\d\d.*)?)?$/;
export const NUMBER = /^[-+]?(?:\d+|\d{1,3}(?:,\d{3})+)(?:\.\d+)?$/;

export const numberIn = (value: string): number => Number(value.normalize('NFKC').replaceAll(',', ''));
