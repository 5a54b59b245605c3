const SECRET_NAMES =
  `pass ?(?:codes?|phrases?|keys?)|pas{1,3}[ -]?w(?:or|ro|o|r)?ds?|p/?wd?|(?:log|sign) ?in (?:with|as)|credentials?|cvv|cvc|otp|secret (?:word|answer|question|key|code)s?
  |(?:api|access|private|ssh|licen[cs]e|product|recovery|encryption|wi-?fi|wpa2?|network)[ _-]?(?:keys?|tokens?)|(?:seed|recovery) (?:phrase|words)
  |(?:security|verification|access|recovery|backup|door|gate|alarm|safe|lock|unlock|entry|pin|2fa|one-time) (?:codes?|numbers?|answers?|questions?)
  |maiden name`.replace(/\n */g, '');
const SPEAKS_OF_SECRET = [
  new RegExp(`(?<![a-z])(?:${SECRET_NAMES})(?![a-z])`, 'i'),
  // These are everyday words too, so they count only where something is said to be one.
  /(?<![a-z])(?:secret|token|pin|login|combination)(?: (?:for|to|on|at)(?: \S+){1,6})?(?:'s\b| is\b| was\b| ?[:=は])/i,
  /(?<![A-Za-z])(?:[Pp]ass|[Ww]i-?[Ff]i) ?[:=]|(?<![A-Za-z])[Pp]ass ?は|(?<![A-Za-z])PIN(?![A-Za-z])/,
  /パス(?:ワード|コード|フレーズ|キー)|ぱすわ[ーあ]ど|暗証|合い?言葉|秘密の(?:質問|答え|言葉)|秘密鍵|暗号化?キー|(?:認証|確認|セキュリティー?|解除)(?:コード|番号|キー)|(?:API ?|アクセス)(?:キー|トークン)|(?<![ァ-ー])(?:パス|トークン) ?[は:=]/i,
];
/** The secret itself is still to come. */
const LEADS_ON =
  /(?:[:=は、↓→]|\b(?:is|was|below|follows)|(?:以下|下記|次)\S{0,9}|^\W*(?:\w+ )?pass\w+|パスワード|暗証番号)\W*$/i;

/** A word alone, perhaps in a list or after a name. */
const BARE = /^(?:[-*・] ?|\S+: ?)?(?:[!-~]+|[ぁ-ヺー]{1,12})$/;

/** Takes a text line by line, and withholds those that speak of a password or another secret, or that give one on the next line. */
export class SecretFilter {
  private isAnnounced = false;
  private wasWithheld = false;

  withholds(line: string): boolean {
    const plain = line.normalize('NFKC').trim();
    if (plain === '') return false;
    const follows = this.isAnnounced || (this.wasWithheld && BARE.test(plain));
    const speaks = SPEAKS_OF_SECRET.some((pattern) => pattern.test(plain));
    this.isAnnounced = speaks && LEADS_ON.test(plain.slice(-40));
    this.wasWithheld = follows || speaks;
    return this.wasWithheld;
  }
}

/** These are seldom anything but streets. The others are common words too. */
const STREETS = 'street|st|avenue|ave|road|rd|ln|boulevard|blvd|terrace|crescent|highway|parkway';
const OTHER_STREETS = 'lane|drive|dr|way|court|ct|place|pl|square|close';
const ADDRESS = new RegExp(
  `\\b\\d{1,6}\\w? ((?:[\\w.'-]{1,30} ){1,4})(?:(${STREETS})|${OTHER_STREETS})\\b\\.?(?:,(?: [A-Za-z]{1,30}){1,2}(?=[,.]| \\d|$)){0,3}`,
  'gi',
);
const NEVER_IN_STREET_NAME =
  /\b(?:an?|the|to|of|on|in|at|by|for|from|up|down|and|or|is|are|was|were|my|our|your|his|her|their|this|that|[ap]m|(?:second|minute|min|hour|day|week|year|mile|time)s?)\b/;

/** A number and a street's name, as against "3 hours to drive". */
function isAddress(name: string, isPlainlyStreet: boolean, before: string): boolean {
  if (NEVER_IN_STREET_NAME.test(name)) return false;
  return isPlainlyStreet || /^[A-Z\d]/.test(name) || /(?:^|\b(?:at|to|is|on)|:)\s*$/i.test(before);
}

const JAPANESE_PRIVATE =
  /[\u4e00-\u9fffァ-ヶ]{1,12}[都道府県市区町村郡][\u4e00-\u9fffァ-ヶがの]{0,16}(?:\d[\d\-−ー丁目番地号の]*|[一二三四五六七八九十]+丁目[一二三四五六七八九十〇番地号]*)|[〇一二三四五六七八九]{4,}/g;
/** Digits, signs inside a word, or capitals in several places. */
const SECRET_LOOKING = /\d|[@#$%^&*+=_\\/|~]|[a-z][.:!?][a-z]{2}|[a-z][A-Z][a-z]*[A-Z]|^[a-z]{2,}[A-Z]|.{30}/;

function withoutAddresses(text: string): string {
  let [kept, done] = ['', 0];
  ADDRESS.lastIndex = 0;
  for (let found = ADDRESS.exec(text); found; found = ADDRESS.exec(text)) {
    const { index, 1: name, 2: street } = found;
    if (isAddress(name, street !== undefined, text.slice(Math.max(0, index - 10), index))) {
      kept += `${text.slice(done, index)}0`;
      done = ADDRESS.lastIndex;
      // An address may still start within what was none: "at 5 to 12 Elm Street".
    } else ADDRESS.lastIndex = index + 1;
  }
  return (kept + text.slice(done)).replace(JAPANESE_PRIVATE, '0');
}

/** The text with a bare 0, which is learned only as "some number", for whatever looks like a password, number, address or URL. */
export function redact(text: string): string {
  return withoutAddresses(text.normalize('NFKC')).replace(/[!-~À-ɏ]+/g, (run) => {
    let [start, end] = [0, run.length];
    while (start < end && `"'([`.includes(run[start])) start++;
    while (end > start && `"')].,;:!?`.includes(run[end - 1])) end--;
    return SECRET_LOOKING.test(run.slice(start, end).replaceAll('--', '').slice(0, 200))
      ? `${run.slice(0, start)}0${run.slice(end)}`
      : run;
  });
}
