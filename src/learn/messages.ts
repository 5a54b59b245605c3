import { catalogue } from '../base/locale.ts';

export const say = catalogue({
  diverged: [
    'Training diverged in epoch {epoch}: the loss ran away. Try {--rate} below {rate}.',
    'エポック {epoch} で損失が発散しました。{--rate} を {rate} より小さくしてください。',
  ],
});
