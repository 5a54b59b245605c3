export const NAME_TYPES = ['person', 'place', 'organization'] as const;
export type NameType = (typeof NAME_TYPES)[number];

export const nameTypeOf = (text: string): NameType | undefined =>
  NAME_TYPES.find((type) => type === text.trim().toLowerCase().replace('organisation', 'organization'));

/** A token is outside any name, or it is the whole, the first, a middle or the last token of one. */
const [WHOLE, FIRST, MIDDLE, LAST, PARTS] = [0, 1, 2, 3, 4];
export const NAME_LABELS = [
  'outside',
  ...NAME_TYPES.flatMap((type) => ['whole', 'first', 'middle', 'last'].map((part) => `${type} ${part}`)),
];

/** A name that has begun must go on to its end, in the same type. */
export function mayFollow(before: number, label: number): boolean {
  const isOpen = before > 0 && [FIRST, MIDDLE].includes((before - 1) % PARTS);
  const goesOn = label > 0 && (label - 1) % PARTS >= MIDDLE;
  return isOpen === goesOn && (!isOpen || Math.floor((before - 1) / PARTS) === Math.floor((label - 1) / PARTS));
}

export function labelsOfName(type: number, length: number): number[] {
  const partAt = (at: number): number => (length === 1 ? WHOLE : at === 0 ? FIRST : at === length - 1 ? LAST : MIDDLE);
  return Array.from({ length }, (_, at) => 1 + type * PARTS + partAt(at));
}

/** Visits the names that some labels spell. The last token of each says its type. */
export function forEachName(
  labels: Uint8Array,
  length: number,
  visit: (from: number, to: number, type: number) => void,
): void {
  const partAt = (at: number): number => (at < length && labels[at] > 0 ? (labels[at] - 1) % PARTS : -1);
  for (let from = 0; from < length; from++) {
    if (labels[from] === 0) continue;
    let last = from;
    while ((partAt(last) === FIRST || partAt(last) === MIDDLE) && partAt(last + 1) >= MIDDLE) last++;
    visit(from, last + 1, Math.floor((labels[last] - 1) / PARTS));
    from = last;
  }
}

/** A name ends before its possessive. */
export const bareName = (text: string): string => text.replace(/(?<=\w)['’]s$/i, '');

/** They stand beside a person's name, and are no part of it. */
export const isHonorific = ({ surface }: { surface: string }): boolean =>
  /^(?:君|くん|さん|ちゃん|様|さま|氏|先生|殿)$/.test(surface);
export const isTitle = ({ surface }: { surface: string }): boolean =>
  /^(?:Mrs?|Ms|Miss|Dr|Sir|Lady|Lord)$/.test(surface);
