import { once } from 'node:events';
import { createReadStream } from 'node:fs';
import { stat } from 'node:fs/promises';
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { extname, join, posix } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { fileURLToPath } from 'node:url';
import { isolationHeaders } from '../engine/hosting.ts';

export interface ServerOptions {
  /** 0, the default, takes any free port. */
  port?: number;
  /** Sends the headers that let the page use threads. On by default. */
  isolate?: boolean;
  /** The path that the folder appears under, with a slash at each end. */
  base?: string;
  headers?: Record<string, string>;
}

export interface Server {
  /** Of the folder, ending in a slash. */
  url: string;
  close(): Promise<void>;
}

const types: Record<string, string> = {
  '.css': 'text/css',
  '.html': 'text/html; charset=utf-8',
  '.js': 'text/javascript',
  '.json': 'application/json',
  '.mjs': 'text/javascript',
  '.png': 'image/png',
  '.svg': 'image/svg+xml',
  '.txt': 'text/plain; charset=utf-8',
  '.wasm': 'application/wasm',
  '.webmanifest': 'application/manifest+json',
};

async function respond(root: string, base: string, request: IncomingMessage, response: ServerResponse): Promise<void> {
  if (request.method !== 'GET' && request.method !== 'HEAD') return void response.writeHead(405).end();
  const { pathname } = new URL(request.url ?? '/', 'http://localhost');
  // Once normalised, an absolute path has no ".." left with which to leave the folder.
  const path = posix.normalize(decodeURIComponent(pathname).replaceAll('\\', '/'));
  if (!`${path}/`.startsWith(base)) return void response.writeHead(404).end();

  const file = join(root, path.slice(base.length), path.endsWith('/') ? 'index.html' : '');
  const entry = await stat(file);
  if (entry.isDirectory()) return void response.writeHead(301, { Location: `${encodeURI(path)}/` }).end();
  // A browser keeps a module's compiled code for as long as it is told that the file has not changed.
  const version = `"${entry.size}-${entry.mtimeMs}"`;
  response.setHeader('ETag', version).setHeader('Cache-Control', 'no-cache');
  if (request.headers['if-none-match'] === version) return void response.writeHead(304).end();
  response.writeHead(200, {
    'Content-Type': types[extname(file)] ?? 'application/octet-stream',
    'Content-Length': entry.size,
  });
  await pipeline(createReadStream(file), response);
}

/** Serves a folder's files to this machine only. */
export async function serveFolder(folder: string | URL, options: ServerOptions = {}): Promise<Server> {
  const { port = 0, isolate = true, base = '/', headers } = options;
  const root = folder instanceof URL ? fileURLToPath(folder) : folder;
  const server = createServer((request, response) => {
    response.setHeaders(new Map(Object.entries({ ...(isolate && isolationHeaders), ...headers })));
    respond(root, base, request, response).catch(() => {
      if (!response.headersSent) response.writeHead(404).end();
    });
  });
  await once(server.listen(port, '127.0.0.1'), 'listening');
  return {
    url: `http://localhost:${(server.address() as AddressInfo).port}${base}`,
    async close() {
      server.close().closeAllConnections();
      await once(server, 'close');
    },
  };
}
