import { expect, test } from 'vitest';
import { scratch } from '../../../test/helpers.ts';
import { opened } from '../../../test/reading.ts';

const file = scratch();

/** A PDF that names a Japanese font and does not hold it, as older Japanese programs write. */
const pdfOf = (shiftJis) => `%PDF-1.4
1 0 obj <</Type/Catalog/Pages 2 0 R>> endobj
2 0 obj <</Type/Pages/Kids[3 0 R]/Count 1>> endobj
3 0 obj <</Type/Page/Parent 2 0 R/MediaBox[0 0 600 800]/Contents 4 0 R/Resources<</Font<</F 5 0 R>>>>>> endobj
4 0 obj <</Length ${shiftJis.length + 29}>> stream
BT /F 12 Tf 70 600 Td <${shiftJis}> Tj ET
endstream endobj
5 0 obj <</Type/Font/Subtype/Type0/BaseFont/MS-Mincho/Encoding/90ms-RKSJ-H/DescendantFonts[6 0 R]>> endobj
6 0 obj <</Type/Font/Subtype/CIDFontType2/BaseFont/MS-Mincho/CIDSystemInfo<</Registry(Adobe)/Ordering(Japan1)/Supplement 2>>/FontDescriptor<</Type/FontDescriptor/FontName/MS-Mincho/Flags 6>>>> endobj
trailer <</Root 1 0 R>>
%%EOF`;

test('a font that the file only names is read by its tables', async () =>
  expect((await opened(file('old.pdf', pdfOf('944c82aa919682e9')))).texts).toEqual(['猫が走る']));

test('a damaged PDF is refused', () =>
  expect(opened(file('cut.pdf', pdfOf('944c').slice(0, 90)))).rejects.toThrow('damaged or incomplete PDF'));
