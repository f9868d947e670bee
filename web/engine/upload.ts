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

export async function upload(module: Module, file: File, options: string, listener: Listener): Promise<Reply> {
  try {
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
