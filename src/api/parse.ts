export { type Annotated, readAnnotated, scoreParses } from '../parse/annotated.ts';
export { formatConll, formatDot, formatLattice, formatTree, formatXml } from '../parse/formats.ts';
export { mine } from '../parse/mine.ts';
export { packParserModel } from '../parse/model.ts';
export { type Chunk, loadParser, type ParsedSentence, Parser } from '../parse/parser.ts';
export { sketch } from '../parse/sketch.ts';
export { trainParser } from '../parse/train.ts';
