// Moves the text in a file into the module's reader.
import type { OptionsOf } from './engine.ts';
import { ExprismError, errorFrom, type Failure, failureFrom, messageOf } from './errors.ts';
import type { Listener, Module, Reply } from './module.ts';
import { DamagedGzip } from './unpack/gzip.ts';
import type { Tap } from './unpack/pieces.ts';
import { textsIn } from './unpack/texts.ts';

function unlessFailed<Room extends Uint8Array | null>(room: Room | Failure): Room {
  if (room && 'error' in room) throw errorFrom(room as Failure);
  return room as Room;
}

/** Stops early if the reader wants no more. */
async function pour(module: Module, text: Tap, first: Uint8Array): Promise<void> {
  for (let room = first; room.length > 0; ) {
    const bytes = await text.readInto(room);
    if (bytes === 0) return;
    room = unlessFailed(module.continueUpload(bytes));
  }
}

function withNotes(reply: Reply, notes: string[]): Reply {
  if ('error' in reply || notes.length === 0) return reply;
  const contents = JSON.parse(new TextDecoder().decode(reply.json));
  contents.notes.push(...notes);
  return { ...reply, json: new TextEncoder().encode(JSON.stringify(contents)).buffer };
}

async function send(module: Module, file: File, options: OptionsOf<'read'>, listener: Listener): Promise<Reply> {
  const begin = (size: number, more = {}) =>
    unlessFailed(module.beginUpload(file.name, size, JSON.stringify({ ...options, ...more }), listener));
  const notes: string[] = [];
  let hasBegun = false;
  for await (const { path, size, isSheet = false, bytes } of textsIn(file, {
    sheet: options.sheet,
    note: (text) => notes.push(text),
  })) {
    if (path && !hasBegun) begin(file.size);
    hasBegun = true;
    const room = path
      ? unlessFailed(module.beginMember(path, size, isSheet))
      : begin(size, isSheet ? { separator: 'tab' } : {});
    if (!room) break;
    await pour(module, bytes, room).catch((error) => {
      throw error instanceof DamagedGzip && !path ? new DamagedGzip(file.name, module.uploadedLines()) : error;
    });
  }
  if (!hasBegun) throw new ExprismError(`${file.name}: it holds no file of text. ${notes.join(' ')}`.trim());
  return withNotes(module.finishUpload(), notes);
}

/** The modules that have read the gene directory, by which they tell genes from other names. */
const informed = new WeakSet<Module>();

async function inform(module: Module, directory: File): Promise<void> {
  // Like any file, since some servers have the browser unpack it.
  const reply = await send(module, directory, {}, () => true);
  if ('error' in reply) throw errorFrom(reply);
  module.release(JSON.parse(new TextDecoder().decode(reply.json)).directory.id);
  informed.add(module);
}

/** Most tables and gene sets do without the directory. One that needs it says so from its first lines. */
async function sendUninformed(...args: Parameters<typeof send>): Promise<Reply | undefined> {
  const reply = await send(...args).catch((error) =>
    error instanceof ExprismError ? failureFrom(error) : Promise.reject(error),
  );
  return 'error' in reply && reply.error.message === 'The gene directory is wanted.' ? undefined : reply;
}

export async function upload(
  module: Module,
  file: File,
  json: string,
  directory: File,
  listener: Listener,
): Promise<Reply> {
  const options: OptionsOf<'read'> = JSON.parse(json);
  try {
    if (!informed.has(module)) {
      const reply = options.as && options.as !== 'matrix' && (await sendUninformed(module, file, options, listener));
      if (reply) return reply;
      await inform(module, directory);
    }
    if (file === directory)
      return module.run('geneDirectory', new TextEncoder().encode('{"inputs":{},"options":{}}'), listener);
    return await send(module, file, options, listener);
  } catch (error) {
    if (error instanceof ExprismError) return failureFrom(error);
    if (!(error instanceof DOMException)) throw error;
    return failureFrom(
      new ExprismError(`${file.name} cannot be read; it may have changed or moved. ${messageOf(error)}`),
    );
  } finally {
    module.dropUpload();
  }
}
