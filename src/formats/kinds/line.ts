// LINE's export of a chat: from a phone, with tabs, or from a computer, with spaces.
import { InputError } from '../../base/errors.ts';
import type { Part } from '../content.ts';
import { isoDate } from '../date-columns.ts';
import { dateReader, orderOf } from '../dates.ts';
import { say } from '../messages.ts';
import type { Opened } from '../readers.ts';

const DAY =
  /^(?:(?:\d{4}|[RH]\d\d?)[./]\d\d?[./]\d\d? ?(?:\(\S{1,3}\)|.曜日|[A-Z][a-z]{2,8})|[A-Z][a-z]{2},? \d\d?\/\d\d?\/\d{4})$/;
const CLOCK = '(?:午[前後])?\\d\\d?:\\d\\d(?: ?[AP]M)?';
const FROM_PHONE = new RegExp(`^(${CLOCK})\\t(?:([^\\t]*)\\t)?(.*)`);
const FROM_COMPUTER = new RegExp(`^(${CLOCK}) (\\S+) ?(.*)`);
/** What LINE writes in place of anything that is not text. */
const STAND_IN =
  /^(?:\[(?:スタンプ|写真|画像|動画|ファイル|アルバム|ノート|連絡先|位置情報|ボイスメッセージ|ギフト|プレゼント|投票|Sticker|Photo|Video|File|Albums?|Notes?|Contact|Location|Voice message|Gift|Poll)\].*|スタンプ|画像|動画|Stickers|Photos|Videos|☎.*|(?:通話時間|Call time) [\d:]+|不在着信|.*(?:メッセージの送信を取り消しました|unsent a message)[.。]?)$/;

/** With only spaces between, a word that starts every message of a speaker is the rest of the name. */
function completeNames(messages: Part[]): void {
  for (const speaker of new Set(messages.slice(0, 5000).map(({ about }) => about.speaker))) {
    const own = messages.filter(({ about }) => about.speaker === speaker);
    const [word] = /^\S+ /.exec(own[0]?.text ?? '') ?? [];
    if (!word || own.length < 2 || !own.every(({ text }) => text.startsWith(word))) continue;
    for (const one of own) [one.text, one.about.speaker] = [one.text.slice(word.length), `${speaker} ${word.trim()}`];
  }
}

/** A part for each message. */
export function readLineChat(text: string, { name, options }: Opened): Part[] {
  const lines = text.split('\n');
  const message = lines.some((line) => FROM_PHONE.test(line)) ? FROM_PHONE : FROM_COMPUTER;
  const order = orderOf(
    lines.filter((line) => DAY.test(line)),
    options.dateOrder,
  );
  const read = dateReader(typeof order === 'number' ? 'mdy' : order);
  const timeOf = (written: string): string => {
    const date = read(written);
    return date ? isoDate(date) : written.trim();
  };
  const [messages, times]: [Part[], Map<string, string>] = [[], new Map()];
  let date = '';
  for (const line of lines) {
    const [, clock, speaker = '', said] = message.exec(line) ?? [];
    if (DAY.test(line)) date = timeOf(line);
    else if (clock) {
      if (!times.has(clock)) times.set(clock, timeOf(`2000-01-01 ${clock}`).slice(11) || '00:00:00');
      messages.push({ text: said, about: { speaker, time: `${date} ${times.get(clock)}`.trim(), date } });
    } else if (messages.length > 0) messages[messages.length - 1].text += `\n${line}`;
  }
  if (messages.length === 0) throw new InputError(say('noMessages', { name }));
  if (message === FROM_COMPUTER) completeNames(messages);
  const parts = messages
    .map(({ text: said, about }) => ({
      text: said.trim().replace(/^"(.*\n.*)"$/s, (_, inner) => inner.replaceAll('""', '"')),
      about,
    }))
    .filter(({ text: said, about }) => options.verbatim || (about.speaker !== '' && !STAND_IN.test(said)));
  options.onNote?.(say('readAsLine', { name, count: messages.length - parts.length }));
  return parts;
}
