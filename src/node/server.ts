import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { createReadStream, mkdirSync, readdirSync, statSync } from 'node:fs';
import { createServer, type IncomingMessage, type Server, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { dirname, extname, join, sep } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { fileURLToPath } from 'node:url';
import { InputError } from '../base/errors.ts';
import type { InputFile } from '../formats/bytes.ts';
import { fileError } from './errors.ts';
import { say } from './messages.ts';
import { writeWhole } from './write.ts';

const PACKAGE = '../../';
const TYPES: Record<string, string> = {
  '.html': 'text/html',
  '.js': 'text/javascript',
  '.css': 'text/css',
  '.svg': 'image/svg+xml',
  '.txt': 'text/plain',
};
const HEADERS = {
  'Cache-Control': 'no-cache',
  // A worker takes its policy from its own response, not from the page.
  'Content-Security-Policy':
    "default-src 'self' 'wasm-unsafe-eval' 'unsafe-inline' blob: data:; frame-ancestors 'none'",
  'Cross-Origin-Resource-Policy': 'same-origin',
  'X-Content-Type-Options': 'nosniff',
};

const LOCKED = JSON.stringify({ files: [], isLocked: true });

/** The workbench's files by their addresses. No other path is ever opened. */
function workbenchFiles(): Map<string, string> {
  const files = new Map<string, string>();
  for (const [address, place] of [
    ['/', 'dist/web'],
    ['/assets/', 'assets'],
  ]) {
    const folder = fileURLToPath(new URL(PACKAGE + place, import.meta.url));
    for (const name of readdirSync(folder, { recursive: true }) as string[]) {
      if (statSync(join(folder, name)).isFile()) files.set(address + name.replaceAll(sep, '/'), join(folder, name));
    }
  }
  return files;
}

/** Writes the workbench as a folder for any web host. */
export async function exportWorkbench(folder: string): Promise<void> {
  try {
    if (statSync(folder, { throwIfNoEntry: false }) && readdirSync(folder).length > 0)
      throw new InputError(say('folderNotEmpty', { folder }));
    for (const [address, path] of workbenchFiles()) {
      mkdirSync(dirname(join(folder, address)), { recursive: true });
      await writeWhole(join(folder, address), createReadStream(path));
    }
  } catch (error) {
    throw fileError('write', folder, error);
  }
}

/** The Host check stops a site that points its own name at this machine. */
function isOurs({ headers, socket, url }: IncomingMessage): boolean {
  const hosts = ['127.0.0.1', 'localhost'].map((name) => new URL(`http://${name}:${socket.localPort}`).host);
  const isOwnPage =
    /^(?:same-origin|none)$/.test(String(headers['sec-fetch-site'] ?? 'none')) || /^\/(?:\?|$)/.test(url as string);
  return (
    hosts.includes(headers.host ?? '') &&
    (headers.origin ?? `http://${headers.host}`) === `http://${headers.host}` &&
    isOwnPage
  );
}

/**
 * Serves the workbench and the given files on 127.0.0.1. `reading` tells the page how to read them. Every account on
 * the machine can reach the port, so the files go only to whoever has the key in `url`. Those accounts can also see a
 * browser's arguments, so it is started with `launchUrl`, which leads to `url` once.
 */
export async function serveWorkbench(
  inputs: InputFile[],
  reading: object,
  port: number,
  dictionary?: InputFile | string,
): Promise<{ server: Server; url: string; launchUrl: string }> {
  const files = workbenchFiles();
  const key = inputs.length > 0 || dictionary ? `?key=${randomUUID()}` : '';
  const launch = `/launch/${randomUUID()}`;
  let isLaunched = false;
  const given = new Map(inputs.map((file, index) => [`/inputs/${index}${key}`, file]));
  const manifest = JSON.stringify({
    id: String(Date.now()),
    files: [...given].map(([address, { name, size, isInFolder }]) => ({ name, size, isInFolder, url: `.${address}` })),
    reading,
    dictionary:
      typeof dictionary === 'object'
        ? { name: dictionary.name, url: `./dictionary${key}` }
        : dictionary && { name: dictionary },
  });
  if (typeof dictionary === 'object') given.set(`/dictionary${key}`, dictionary);

  async function answer(request: IncomingMessage, response: ServerResponse): Promise<unknown> {
    const start = (status: number, type: string, more = {}): ServerResponse =>
      response.writeHead(status, { ...HEADERS, 'Content-Type': type, ...more });
    if (!isOurs(request))
      return start(403, 'text/plain').end('The workbench answers only its own page, on 127.0.0.1.\n');
    if (request.method !== 'GET' && request.method !== 'HEAD')
      return start(405, 'text/plain', { Allow: 'GET, HEAD' }).end();
    const url = request.url as string;
    const [address] = url.split('?');
    if (url === launch) {
      const place = isLaunched ? '/' : `/${key}`;
      isLaunched = true;
      return start(302, 'text/plain', { Location: place }).end();
    }
    if (address === '/inputs.json')
      return start(200, 'application/json').end(key === '' || url === address + key ? manifest : LOCKED);
    const input = given.get(url);
    if (input) return pipeline(input.chunks(), start(200, 'application/octet-stream', { 'Cache-Control': 'no-store' }));
    const path = files.get(address === '/' ? '/index.html' : address);
    if (!path) return start(404, 'text/plain').end('Not found.\n');
    const { size, mtimeMs, ino } = statSync(path);
    const [type, tag] = [TYPES[extname(path)] ?? 'application/octet-stream', `"${size}-${mtimeMs}-${ino}"`];
    if (request.headers['if-none-match'] === tag) return start(304, type).end();
    return pipeline(
      createReadStream(path, { highWaterMark: 1 << 20 }),
      start(200, type, { ETag: tag, 'Content-Length': size }),
    );
  }

  const server = createServer((request, response) => answer(request, response).catch(() => response.destroy()));
  await once(server.listen(port, '127.0.0.1'), 'listening').catch((cause: NodeJS.ErrnoException) => {
    throw new InputError(
      say('badPort', { port, problem: cause.code === 'EADDRINUSE' ? say('portInUse') : say('portUnusable') }),
      { cause },
    );
  });
  const origin = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
  return { server, url: `${origin}/${key}`, launchUrl: origin + launch };
}
