import { catalogue } from '../base/locale.ts';

export const say = catalogue({
  fetchFailed: [
    '{location} cannot be fetched. Check the address and the connection.',
    '{location} を取得できません。アドレスと接続を確認してください。',
  ],
  fetchRefused: [
    '{location} cannot be fetched: the server answered {status}.',
    '{location} を取得できません。サーバーの応答は {status} でした。',
  ],
});
