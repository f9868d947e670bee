// A result as a workspace holds it: JSON, and beside it the cells of its matrices as they lie in memory.
import { packLists, unpackLists } from '../engine/shared-lists.ts';
import { type Cells, cellsFrom, isRecord, replaceRecords } from '../engine/values.ts';
import { damaged } from './saved-file.ts';

export function storedResult(result: object): { json: string; cells: Blob } {
  const blocks: Cells[] = [];
  let size = 0;
  const json = JSON.stringify(packLists(result), (_, value) => {
    if (!ArrayBuffer.isView(value)) return value;
    blocks.push(value as Cells);
    size += value.byteLength;
    return { $cells: (value as Cells)[Symbol.toStringTag], start: size - value.byteLength, end: size };
  });
  return { json, cells: new Blob(blocks as BlobPart[]) };
}

export function resultFrom(json: unknown, cells: ArrayBuffer): object {
  if (!isRecord(json)) throw damaged('workspace', 'a result is not an object');
  replaceRecords(
    json,
    ({ $cells, start, end }) => $cells && cellsFrom(String($cells), cells.slice(Number(start), Number(end))),
  );
  return unpackLists(json);
}
