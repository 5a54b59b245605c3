import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { expect, onTestFinished, test } from 'vitest';
import { CLI, scratch } from '../../test/helpers.ts';
import { readReviewFile, syncWanikani } from '../node/reviews.ts';
import { dueCards } from './analyses.ts';
import { DAY } from './log.ts';
import { Pacer } from './pace.ts';

const file = scratch();
const TOKEN = 'secret-token';

async function listen(handler) {
  const server = createServer(handler).listen(0, '127.0.0.1');
  await once(server, 'listening');
  onTestFinished(() => {
    server.closeAllConnections();
    server.close();
  });
  return `http://127.0.0.1:${server.address().port}`;
}

/** A mock with five subjects, two to a page. `trouble` may answer a request in its place. */
async function mockWanikani() {
  let now = Date.UTC(2024, 0, 1);
  const subjects = [1, 2, 3, 4, 5].map((id) => ({ id, at: now, right: 4, wrong: 0, streak: 4 }));
  const mock = {
    trouble: (_request, _response) => false,
    change(id, more) {
      now += DAY;
      Object.assign(subjects[id - 1], { at: now, more: more(new Date(now).toISOString()) });
    },
    review(id, isRight) {
      now += DAY;
      const subject = subjects[id - 1];
      Object.assign(subject, {
        at: now,
        right: subject.right + 1,
        wrong: subject.wrong + (isRight ? 0 : 2),
        streak: isRight ? subject.streak + 1 : 1,
      });
    },
    api: await listen((request, response) => {
      if (mock.trouble(request, response)) return;
      const url = new URL(request.url, mock.api);
      response.setHeader('RateLimit-Remaining', 60000).setHeader('RateLimit-Reset', Math.ceil(Date.now() / 1000) + 60);
      if (request.headers.authorization !== `Bearer ${TOKEN}`)
        return response.writeHead(401).end(`{"error":"${request.headers.authorization}"}`);
      if (url.pathname === '/user') return response.end('{"data":{"id":"me"}}');
      const changed = subjects.filter(({ at }) => at > (Date.parse(url.searchParams.get('updated_after')) || 0));
      const from = Number(url.searchParams.get('from'));
      url.searchParams.set('from', String(from + 2));
      const data = changed.slice(from, from + 2).map(({ id, at, right, wrong, streak, more }) => ({
        id,
        data_updated_at: new Date(at).toISOString(),
        data: {
          subject_id: id,
          characters: `字${id}`,
          srs_stage: id === 5 ? 9 : 5,
          meaning_correct: right,
          meaning_incorrect: wrong,
          meaning_current_streak: streak,
          ...more,
        },
      }));
      response.end(
        JSON.stringify({
          data,
          data_updated_at: new Date(now).toISOString(),
          pages: { next_url: from + 2 < changed.length ? url.href : null },
        }),
      );
    }),
    waits: [],
    sync: (path, token = TOKEN) =>
      syncWanikani(path, { token, api: mock.api, sleep: async (time) => void mock.waits.push(time) }),
  };
  return mock;
}

const answersIn = async (path) =>
  (await readReviewFile(path)).reviews.map(({ card, rating }) => `${card}:${rating}`).sort();

test('paging, 429 and dropped connections lose and double nothing', async () => {
  const [mock, path] = [await mockWanikani(), file('a.json')];
  expect(await mock.sync(path)).toEqual({ added: 0, reviews: 0, isFirst: true });
  for (const [id, isRight] of [
    [1, true],
    [2, false],
    [3, true],
    [4, false],
    [4, true],
  ])
    mock.review(id, isRight);
  let count = 0;
  mock.trouble = (request, response) => {
    if (++count === 2)
      return response.writeHead(429, { 'RateLimit-Reset': Math.ceil(Date.now() / 1000) + 30 }).end('{}');
    if (count === 4) return request.socket.destroy();
    return count === 5 && response.write('{"data":[', () => request.socket.destroy());
  };
  await mock.sync(path);
  expect(Math.max(...mock.waits)).toBeGreaterThan(29_000);
  expect((await mock.sync(path)).added).toBe(0);
  expect(await answersIn(path)).toEqual(['1:3', '2:1', '3:3', '4:1', '4:3']);
  expect(readFileSync(path, 'utf8')).not.toContain(TOKEN);
  expect(dueCards(await readReviewFile(path), { at: '2034-01-01' }).rows).toContainEqual(
    expect.objectContaining({ label: '字5', reason: 'long thought learned' }),
  );
});

test('a kill halfway leaves the log as it was, and the next sync has every review once', async () => {
  const [mock, path] = [await mockWanikani(), file('b.json')];
  await mock.sync(path);
  const before = readFileSync(path, 'utf8');
  for (const id of [1, 2, 3]) mock.review(id, true);
  const child = spawn(process.execPath, [CLI, 'recall', 'sync', '--log', path, '--api', mock.api], {
    env: { WANIKANI_API_TOKEN: TOKEN },
  });
  mock.trouble = (request) => request.url.includes('from=2') && child.kill('SIGKILL');
  expect((await once(child, 'exit'))[1]).toBe('SIGKILL');
  expect(readFileSync(path, 'utf8')).toBe(before);
  mock.trouble = () => false;
  await mock.sync(path);
  expect(await answersIn(path)).toEqual(['1:3', '2:3', '3:3']);
});

test('the token goes to no other host and into no message; another file is left alone', async () => {
  const [mock, path] = [await mockWanikani(), file('c.json')];
  await expect(mock.sync(path, 'wrong-token')).rejects.toThrow(
    /^WaniKani does not accept the token\.(?!.*wrong-token)/,
  );
  let visits = 0;
  const other = await listen((_, response) => response.end(String(visits++)));
  mock.trouble = (request, response) =>
    request.url !== '/user' && response.end(JSON.stringify({ data: [], pages: { next_url: `${other}/next` } }));
  await expect(mock.sync(path)).rejects.toThrow(/another host/);
  mock.trouble = (_, response) => response.writeHead(302, { Location: other }).end();
  await expect(mock.sync(path)).rejects.toThrow(/answered 302/);
  expect(visits).toBe(0);
  await expect(mock.sync(file('mine.csv', 'item,time,result\n'))).rejects.toThrow(/left as it is/);
});

test('the pace settles at the allowed rate and never passes it', () => {
  const pacer = new Pacer();
  const perMinute = [];
  for (let now = 0; now < 300_000; ) {
    const minute = Math.floor(now / 60_000);
    perMinute[minute] = (perMinute[minute] ?? 0) + 1;
    const headers = new Headers({
      'RateLimit-Remaining': String(60 - perMinute[minute]),
      'RateLimit-Reset': String(60 * (minute + 1)),
    });
    now += 120 + pacer.waitAfter(200, headers, now + 120);
  }
  for (const count of perMinute) expect([58, 59, 60]).toContain(count);
});

test('a hidden item is never due, and a reset or resurrected one starts again', async () => {
  const [mock, path] = [await mockWanikani(), file('restarts.json')];
  await mock.sync(path);
  mock.change(1, () => ({ hidden: true }));
  mock.change(2, () => ({ srs_stage: 0, meaning_correct: 0 }));
  const recalls = async () => {
    await mock.sync(path);
    const { rows } = dueCards(await readReviewFile(path), { at: '2024-01-10', all: true });
    return Object.fromEntries(rows.map(({ card, recall }) => [card, recall]));
  };
  const before = await recalls();
  expect(Object.keys(before)).toEqual(['3', '4', '5']);
  mock.change(2, (now) => ({ srs_stage: 1, started_at: now, meaning_correct: 0 }));
  mock.change(5, (now) => ({ srs_stage: 1, resurrected_at: now }));
  const after = await recalls();
  expect(before[5]).toBeGreaterThan(before[3]);
  expect(Math.max(after[2], after[5])).toBeLessThan(after[3]);
  expect(await recalls()).toEqual(after);
});

test('an item that is null is refused', async () => {
  const mock = await mockWanikani();
  mock.trouble = ({ url }, response) => url !== '/user' && response.end('{"data":[null]}');
  await expect(mock.sync(file('null.json'))).rejects.toThrow('a form that kotolab does not know');
});
