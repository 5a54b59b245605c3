import { once } from 'node:events';
import { request } from 'node:http';
import { expect, onTestFinished, test } from 'vitest';
import { scratch } from '../../test/helpers.ts';
import { expandPaths } from './files.ts';
import { serveWorkbench } from './server.ts';

const file = scratch();

test('it serves its page and its inputs, and nothing else to nobody else', async () => {
  file('secret.txt', 'secret');
  const { server, url, launchUrl } = await serveWorkbench(expandPaths([file('given.txt', 'given')]), {}, 0);
  onTestFinished(() => void server.close());
  const status = async (path, headers = {}, method = 'GET') =>
    (await once(request(url, { path, headers, method, agent: false }).end(), 'response'))[0].resume().statusCode;
  expect(server.address().address).toBe('127.0.0.1');
  const { search: key } = new URL(url);
  const read = async (path) => (await fetch(new URL(path, url))).text();
  expect(await read(JSON.parse(await read(`/inputs.json${key}`)).files[0].url)).toBe('given');
  expect(await read('/inputs.json?key=guess')).not.toMatch(/given|key=/);
  const launch = async () => (await fetch(launchUrl)).url;
  expect([await launch(), await launch()]).toEqual([url, url.replace(key, '')]);
  expect([await status('/'), await status('/assets/sample.csv')]).toEqual([200, 200]);
  for (const path of [
    '/inputs/0',
    '/inputs/0?key=guess',
    `/inputs/1${key}`,
    '/inputs/0/../secret.txt',
    '/../package.json',
    '/assets/%2e%2e/package.json',
    file('secret.txt'),
  ])
    expect(await status(path), path).toBe(404);
  for (const headers of [
    { Host: 'other.test' },
    { Origin: 'http://other.test' },
    { Origin: 'null' },
    { 'Sec-Fetch-Site': 'same-site' },
  ])
    expect(await status(`/inputs/0${key}`, headers)).toBe(403);
  expect(await status(`/inputs/0${key}`, {}, 'POST')).toBe(405);
  await expect(serveWorkbench([], {}, server.address().port)).rejects.toThrow(/in use.*"port"/);
});
