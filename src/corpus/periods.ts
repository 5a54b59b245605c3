// Dates in the readers' form, and years, as the periods that hold them.

export const PERIODS = ['day', 'week', 'month', 'quarter', 'year', 'decade'] as const;
export type Period = (typeof PERIODS)[number];

const DAY = 86_400_000;

/** The finest period that a value can be put in. */
export const finestPeriod = (date: string): Period => (date.length >= 10 ? 'day' : date.length >= 7 ? 'month' : 'year');

/** A week is ISO's, which starts on Monday and belongs to the year of its Thursday. */
function weekOf(date: string): string {
  const day = new Date(date.slice(0, 10));
  const thursday = new Date(day.getTime() + (3 - ((day.getUTCDay() + 6) % 7)) * DAY);
  const year = thursday.toISOString().slice(0, 4);
  return `${year}-W${String(1 + Math.floor((thursday.getTime() - Date.parse(year)) / (7 * DAY))).padStart(2, '0')}`;
}

const NAMERS: Record<Period, (date: string) => string> = {
  day: (date) => date.slice(0, 10),
  week: weekOf,
  month: (date) => date.slice(0, 7),
  quarter: (date) => `${date.slice(0, 4)}-Q${Math.ceil(Number(date.slice(5, 7)) / 3)}`,
  year: (date) => date.slice(0, 4),
  decade: (date) => `${date.slice(0, 3)}0s`,
};

/** The names sort in the order of time. */
export const periodOf = (date: string, every: Period): string => NAMERS[every](date);

/** Where a period starts, in years, for the axis of a chart. */
export function startOfPeriod(name: string): number {
  const [year, part = '1', day = '1'] = name.split('-');
  const length = part[0] === 'Q' ? 1 / 4 : part[0] === 'W' ? 1 / 53 : 1 / 12;
  return Number.parseInt(year, 10) + (Number(part.replace(/\D/, '')) - 1) * length + (Number(day) - 1) / 372;
}
