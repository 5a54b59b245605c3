import { expect, test } from 'vitest';
import { newPage, poll, visit } from './pages.ts';

async function writing(page) {
  await visit(page, 'write', 'lessons');
  page.on('dialog', (dialog) => dialog.accept());
  const box = page.getByLabel('Write here');
  return {
    box,
    press: (name) => page.getByRole('button', { name, exact: true }).click(),
    lessons: () => page.locator('[data-result="lessons"] td').allTextContents(),
    offered: () => page.locator('.suggestions[aria-busy="false"] span').allTextContents(),
  };
}

test('what is erased or forgotten stays gone, in every tab', async () => {
  const page = await newPage();
  const { box, press, lessons } = await writing(page);
  await box.pressSequentially('we sail to Zanzibarland\n');
  await poll(lessons).toEqual(['we sail to Zanzibarland']);
  const tab = await page.context().newPage();
  await tab.goto(page.url());
  const other = await writing(tab);
  await other.box.fill('to Zanzibarl');
  await poll(other.offered).toContain('Zanzibarland');

  await page.getByLabel('A word to forget').fill('Zanzibarland');
  await press('Forget');
  await poll(lessons).toEqual(['we sail to …']);
  await poll(other.offered).toEqual([
    expect.not.stringContaining('Zanzibarland'),
    expect.any(String),
    expect.any(String),
  ]);
  await press('Learn now');
  await box.press('Control+End');
  await box.pressSequentially('the end\n');
  await poll(lessons).toEqual(['the end', 'we sail to …']);

  await box.evaluate((field) => {
    field.value = Array.from({ length: 3000 }, (_, line) => `quokkas eat leaves ${line}`).join('\n');
    field.dispatchEvent(new Event('input'));
  });
  await press('Learn now');
  await press('Erase all');
  await page.getByText('Nothing has been learned yet.').waitFor();
  await press('Learn now');
  await box.fill('');
  await box.pressSequentially('afresh\n');
  await poll(lessons).toEqual(['afresh']);
});

test('a line is learned each time that it is entered, pasted lines after a return, and no secret', async () => {
  const page = await newPage();
  const { box, press, lessons } = await writing(page);
  await box.pressSequentially('good night\ngood night\nthe password is\ntigerlily\n');
  await poll(lessons).toEqual(['good night', 'good night']);
  await box.fill('first line\nsecond line\n');
  await visit(page, 'verb');
  await visit(page, 'write', 'lessons');
  await press('Learn now');
  await poll(lessons).toEqual(['second line', 'first line', 'good night', 'good night']);
});

test.each([
  [[9, 9], 'It is beautiful today'],
  [[9, 12], 'It is beautiful today'],
])('a suggestion at %j replaces the whole word, and can be undone', async (range, expected) => {
  const page = await newPage();
  const { box, offered } = await writing(page);
  await box.fill('It is beastly today');
  await box.evaluate((field, [start, end]) => field.setSelectionRange(start, end), range);
  await box.press('Shift');
  await poll(offered).toContain('beautiful');
  await page.locator('.suggestions').getByText('beautiful', { exact: true }).click();
  await poll(() => box.inputValue()).toBe(expected);
  await box.press('Control+z');
  expect(await box.inputValue()).toBe('It is beastly today');
});
