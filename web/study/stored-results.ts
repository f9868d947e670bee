// A result as a workspace holds it: JSON, and beside it the cells of its matrices as they lie in memory.
import { packLists, unpackLists } from '../engine/shared-lists.ts';
import { type Cells, holdsObjects, isRecord } from '../engine/values.ts';
import { damaged } from './saved-file.ts';

const arrays = { Float32Array, Float64Array, Int32Array, Int8Array, Uint8Array };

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
  const attach = (value: unknown): void => {
    if (Array.isArray(value) && holdsObjects(value)) value.forEach(attach);
    if (!isRecord(value)) return;
    for (const [field, inner] of Object.entries(value)) {
      if (isRecord(inner) && Object.hasOwn(arrays, String(inner.$cells))) {
        value[field] = new arrays[inner.$cells as keyof typeof arrays](
          cells.slice(Number(inner.start), Number(inner.end)),
        );
      } else {
        attach(inner);
      }
    }
  };
  attach(json);
  return unpackLists(json);
}
