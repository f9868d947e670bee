// Moves the text in a file into the module's reader.
import type { OptionsOf } from './engine.ts';
import { ExprismError, errorFrom, type Failure, failureFrom, messageOf } from './errors.ts';
import type { Listener, Module, Reply } from './module.ts';
import { DamagedGzip } from './unpack/gzip.ts';
import type { Pieces } from './unpack/pieces.ts';
import { textsIn } from './unpack/texts.ts';

function unlessFailed<Room extends Uint8Array | null>(room: Room | Failure): Room {
  if (room && 'error' in room) throw errorFrom(room as Failure);
  return room as Room;
}

/** Stops early if the reader wants no more. */
async function pour(module: Module, pieces: Pieces, first: Uint8Array): Promise<void> {
  let room = first;
  for await (let piece of pieces) {
    while (piece.length > 0 && room.length > 0) {
      const part = piece.subarray(0, room.length);
      room.set(part);
      piece = piece.subarray(part.length);
      room = unlessFailed(module.continueUpload(part.length));
    }
    if (room.length === 0) return;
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
  for await (const { path, size, isSheet = false, pieces } of textsIn(file, {
    sheet: options.sheet,
    note: (text) => notes.push(text),
  })) {
    if (path && !hasBegun) begin(file.size);
    hasBegun = true;
    const room = path
      ? unlessFailed(module.beginMember(path, size, isSheet))
      : begin(size, isSheet ? { separator: 'tab' } : {});
    if (!room) break;
    await pour(module, pieces, room).catch((error) => {
      throw error instanceof DamagedGzip && !path ? new DamagedGzip(file.name, module.uploadedLines()) : error;
    });
  }
  if (!hasBegun) throw new ExprismError(`${file.name}: it holds no file of text. ${notes.join(' ')}`.trim());
  return withNotes(module.finishUpload(), notes);
}

/** The modules that have read the gene directory, by which they tell genes from other names. */
const informed = new WeakSet<Module>();

async function inform(module: Module, directory: File): Promise<void> {
  const reply = await send(module, directory, {}, () => true);
  if ('error' in reply) throw errorFrom(reply);
  module.release(JSON.parse(new TextDecoder().decode(reply.json)).directory.id);
  informed.add(module);
}

export async function upload(
  module: Module,
  file: File,
  options: string,
  directory: File,
  listener: Listener,
): Promise<Reply> {
  try {
    if (!informed.has(module)) await inform(module, directory);
    return await send(module, file, JSON.parse(options), listener);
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
