import { ExprismError } from '../engine/errors.ts';
import { siteHeaders } from '../engine/hosting.ts';
import { siteFolder } from '../engine/node.ts';
import { defaultPort } from './commands.ts';
import { serveFolder } from './server.ts';

export async function serve(port: number | undefined): Promise<object> {
  if (port !== undefined && (port < 0 || port > 65_535))
    throw new ExprismError('--port takes a number from 0 to 65535.');
  // The site holds no data, and a snippet on another origin loads its script from here.
  const listen = (port: number) =>
    serveFolder(siteFolder, { port, headers: { ...siteHeaders, 'Access-Control-Allow-Origin': '*' } });
  const { url } = await listen(port ?? defaultPort).catch((error: NodeJS.ErrnoException) => {
    if (error.code !== 'EADDRINUSE') throw error;
    if (port !== undefined) throw new ExprismError(`Port ${port} is in use: choose another with --port.`);
    return listen(0);
  });
  console.error(`Exprism is at ${url} (Ctrl-C stops it).`);
  return { url, notes: [] };
}
