export const LOCALES = ['en', 'ja'] as const;
export type Locale = (typeof LOCALES)[number];

/** Each message by its code. `{name}` stands for a value, and `{--some-option}` for the name of an option. */
export type Messages = Record<string, readonly [english: string, japanese: string]>;

type NamesIn<Text> = Text extends `${string}{${infer Name}}${infer Rest}`
  ? (Name extends `${string}${'-' | ',' | ' '}${string}` ? never : Name) | NamesIn<Rest>
  : never;
type ValuesFor<Text> = [NamesIn<Text>] extends [never] ? [] : [values: Record<NamesIn<Text>, unknown>];

export interface Say<Catalogue extends Messages> {
  <Code extends keyof Catalogue>(code: Code, ...values: ValuesFor<Catalogue[Code][0]>): string;
  messages: Catalogue;
}

/** The codes of the messages that take no values, for a table that is made before the language is known. */
export type PlainCode<Speaker extends { messages: Messages }> = {
  [Code in keyof Speaker['messages']]: [NamesIn<Speaker['messages'][Code][0]>] extends [never] ? Code : never;
}[keyof Speaker['messages']];

/** A space between Japanese text and a value is there for Latin letters, and goes if the value is Japanese too. */
const PLACEHOLDER = /((?<=[ぁ-鿿]) )?\{(--)?([\w-]+)\}( (?=[ぁ-鿿]))?/g;

let chosen: Locale | undefined;
let naming = (name: string): string => `"${name}"`;

function systemLocale(): Locale {
  const { KOTOLAB_LOCALE, LC_ALL, LC_MESSAGES, LANG } = globalThis.process?.env ?? {};
  const tag = KOTOLAB_LOCALE || LC_ALL || LC_MESSAGES || LANG || platformTag();
  return tag.startsWith('ja') ? 'ja' : 'en';
}

/** Windows and browsers have no such variables. Asking is slow, so the others are spared it. */
const platformTag = (): string =>
  /^(?:win32|undefined)$/.test(String(globalThis.process?.platform))
    ? new Intl.NumberFormat().resolvedOptions().locale
    : '';

export function currentLocale(): Locale {
  chosen ??= systemLocale();
  return chosen;
}

/** The language of errors, notes and charts from now on. Until this is called, it is the system's. */
export function setLocale(locale: Locale): void {
  if (!LOCALES.includes(locale)) throw new RangeError(`The locale must be ${LOCALES.join(' or ')}, not ${locale}.`);
  chosen = locale;
}

/** Each interface calls an option in its own way: by its key, its flag or its field's label. */
export function nameOptionsBy(nameOf: (name: string) => string): void {
  naming = nameOf;
}

export const optionName = (name: string): string => naming(name);

/** The function that puts a catalogue's messages into the current language. */
export function catalogue<const Catalogue extends Messages>(messages: Catalogue): Say<Catalogue> {
  const say = (code: keyof Catalogue, values: Record<string, unknown> = {}): string =>
    messages[code][LOCALES.indexOf(currentLocale())].replace(
      PLACEHOLDER,
      (_, before, isOption, name: string, after) => {
        const value = isOption
          ? naming(name.replace(/-(.)/g, (__, letter) => letter.toUpperCase()))
          : String(values[name]);
        const spaceBeside = (edge = '', space = ''): string => (edge > '\u3000' ? '' : space);
        return spaceBeside(value.at(0), before) + value + spaceBeside(value.at(-1), after);
      },
    );
  return Object.assign(say, { messages }) as Say<Catalogue>;
}

export const eitherOf = (items: unknown[]): string => items.join(currentLocale() === 'ja' ? ' か ' : ' or ');
export const bothOf = (items: unknown[]): string => items.join(currentLocale() === 'ja' ? ' と ' : ' and ');
