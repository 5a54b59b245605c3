/** The radicals that Unicode's normal forms leave alone or turn into old forms, each before the kanji that it looks like. */
const LOOKALIKES =
  '⺂乛⺃乚⺅亻⺉刂⺋㔾⺎兀⺏尣⺐尢⺒巳⺓幺⺔彑⺖忄⺘扌⺙攵⺛旡⺞歺⺟母⺠民⺡氵⺢氺⺣灬⺤爫⺦丬⺨犭⺫罒⺭礻⺯糹⺱罓⺲罒⺹耂⺽臼⺾艹⻁虎⻂衤⻃覀⻄西⻆角⻊足⻌辶⻍辶⻏阝⻑長⻒镸⻖阝⻗雨⻘青⻝食⻞飠⻟飠⻣骨⻤鬼⻨麦⻩黄⻫斉⻭歯⻯竜⻲亀⼾戸⾭青⿈黄⿊黒';

/** PDFs often give the radical ⻑ for the kanji 長, since one glyph draws both. */
export const withoutRadicals = (text: string): string =>
  text.replace(/[\u2e80-\u2fdf]/g, (radical) =>
    LOOKALIKES.includes(radical) ? LOOKALIKES[LOOKALIKES.indexOf(radical) + 1] : radical.normalize('NFKC'),
  );

/** The four kanji whose official forms are not the ones that people type. */
const TYPED_FORMS = new Map(Object.entries({ 𠮟: '叱', 塡: '填', 剝: '剥', 頰: '頬' }));

export const usualKanji = (cluster: string): string => TYPED_FORMS.get(cluster) ?? withoutRadicals(cluster);
