// Finds the text in whatever a file is: packed, an archive, a workbook, or plain.
import { ExprismError } from '../errors.ts';
import { adviceOn } from './binary-formats.ts';
import { asUtf8 } from './decoding.ts';
import { gunzipped, unpackedSize } from './gzip.ts';
import { type DirectFile, fileOf, type Pieces, piecesOfFile, Tap } from './pieces.ts';
import { isTar, tarMembers } from './tar.ts';

export interface Text {
  /** Within the archive, or the name of the sheet. Empty if the text is all that the file holds. */
  path: string;
  /** In bytes; 0 if unknown. */
  size: number;
  isSheet?: boolean;
  /** UTF-8. */
  bytes: Tap;
}

export interface Unpacking {
  sheet?: string | null | undefined;
  note(text: string): void;
}

/** Archives within archives end here. */
const deepest = 4;

const isGzip = (start: Uint8Array) => start[0] === 0x1f && start[1] === 0x8b;
const isZip = (start: Uint8Array) => String.fromCharCode(...start.subarray(0, 4)) === 'PK\x03\x04';
const isHidden = (path: string) => /(^|\/)(\.(?!\.?\/)|__MACOSX\/|~\$)/.test(path);
const within = (archive: string, path: string) =>
  archive ? `${archive.replace(/(\.(zip|tar|tgz|gz)|\/)+$/i, '')}/${path}` : path;

async function* textsInZip(file: File, path: string, how: Unpacking, depth: number): AsyncGenerator<Text> {
  const entries = await (await import('./zip.ts')).zipEntries(file);
  if (entries.has('xl/workbook.xml')) {
    const workbook = await (await import('./workbook.ts')).Workbook.open(file.name, entries);
    const sheets = workbook.sheets.filter(({ name, isHidden }) => (how.sheet ? name === how.sheet : !isHidden));
    const names = workbook.sheets.map(({ name }) => name).toSorted();
    if (sheets.length === 0 && !path)
      throw new ExprismError(
        `${file.name} has no ${how.sheet ? `sheet "${how.sheet}"` : 'sheet in view'}. It has ${names.join(', ')}.`,
      );
    const hidden = workbook.sheets.filter(({ isHidden }) => isHidden && !how.sheet).map(({ name }) => `"${name}"`);
    if (hidden.length > 0)
      how.note(`Passed over the hidden ${hidden.length > 1 ? 'sheets' : 'sheet'} ${hidden.join(', ')}.`);
    for (const sheet of sheets) {
      const own = sheets.length > 1 ? within(path, sheet.name) : path;
      const bytes = new Tap(workbook.textOf(sheet, how.note));
      try {
        yield { path: own, size: 0, isSheet: !path, bytes };
      } finally {
        await bytes.close();
      }
    }
  } else if (entries.has('[Content_Types].xml') || entries.has('mimetype')) {
    if (!path)
      throw new ExprismError(
        `${file.name}: this is a document that Exprism cannot read. Save the table as .xlsx or as CSV.`,
      );
  } else {
    const shown = [...entries].filter(([inner]) => !isHidden(inner));
    for (const [inner, { size, pieces }] of shown) {
      const own = shown.length > 1 || path ? within(path, inner) : '';
      yield* textsInPieces(pieces(), own || inner, own, size, how, depth + 1);
    }
  }
}

async function* textsInPieces(
  pieces: Pieces,
  name: string,
  path: string,
  size: number,
  how: Unpacking,
  depth: number,
): AsyncGenerator<Text> {
  if (depth > deepest) throw new ExprismError(`${name}: it is packed too many times over. Unpack it first.`);
  const tap = new Tap(pieces);
  try {
    const start = await tap.peek(512);
    const advice = adviceOn(name, start);
    if (advice) {
      if (!path) throw new ExprismError(`${name}: ${advice}`);
      if (/\.(rds|rda|rdata|h5ad|parquet|xls|xz|bz2)$/i.test(path)) how.note(`Left out ${path}: ${advice}`);
    } else if (isGzip(start) || isZip(start)) {
      yield* textsIn(await fileOf(tap.rest(), name), how, path, depth + 1);
    } else if (isTar(start)) {
      for await (const member of tarMembers(tap, name)) {
        const own = within(path, member.path);
        if (!isHidden(member.path)) yield* textsInPieces(member.pieces, own, own, member.size, how, depth + 1);
      }
    } else {
      yield { path, size, bytes: await asUtf8(tap) };
    }
  } finally {
    await tap.close();
  }
}

/** Each must be read, as far as it is wanted, before the next is asked for. */
export async function* textsIn(file: DirectFile, how: Unpacking, path = '', depth = 0): AsyncGenerator<Text> {
  if (file.members) {
    for (const [inner, member] of file.members) yield* textsIn(member, how, within(path, inner), depth);
    return;
  }
  const start = new Uint8Array(await file.slice(0, 4).arrayBuffer());
  if (isZip(start)) return yield* textsInZip(file, path, how, depth);
  const [pieces, size] = isGzip(start)
    ? [gunzipped(file), await unpackedSize(file)]
    : [file.pieces?.(false) ?? piecesOfFile(file), file.size];
  yield* textsInPieces(pieces, file.name, path, size, how, depth);
}
