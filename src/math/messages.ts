import { catalogue } from '../base/locale.ts';

export const say = catalogue({
  blockTooLarge: [
    'This needs {gigabytes} GB in one block, and 4 GB is the limit. Use fewer dimensions, or a higher {--min-count}.',
    '連続した {gigabytes} GB の領域が必要ですが、上限は 4 GB です。次元数を減らすか、{--min-count} を上げてください。',
  ],
});
