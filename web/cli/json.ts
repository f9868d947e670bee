// Results as JSON: matrices become nested arrays, and handles are left out.
import { sharedFields } from '../engine/shared-lists.ts';
import { type Cells, isHandle, isMatrix, isRecord, rowOf, shortestFloat32 } from '../engine/values.ts';

function numbersOf(cells: Cells): number[] {
  const numbers = new Array<number>(cells.length);
  const exact = cells instanceof Float32Array ? shortestFloat32 : Number;
  for (let i = 0; i < cells.length; i++) numbers[i] = exact(cells[i] as number);
  return numbers;
}

const holdsNoObject = (value: object) =>
  Object.values(value).every((field) => typeof field !== 'object' || field === null);

const isGroup = (value: unknown): value is Record<string, unknown> =>
  isRecord(value) && sharedFields.every((field) => Array.isArray(value[field]));

/** The list that most groups have, if several have it. */
function commonest(lists: unknown[]): unknown {
  const counts = new Map<unknown, number>();
  for (const list of lists) counts.set(list, (counts.get(list) ?? 0) + 1);
  const [list, count = 0] = [...counts].sort(([, a], [, b]) => b - a)[0] ?? [];
  return count > 1 ? list : undefined;
}

/** A population or universe that groups share is printed once, beside their list; `groupsIn` puts it back. */
function withListsBesideGroups(record: Record<string, unknown>): Record<string, unknown> {
  const lists = Object.keys(record).filter((name) => Array.isArray(record[name]) && isGroup(record[name][0]));
  if (lists.length === 0) return record;
  const printed = { ...record };
  const groups = lists.flatMap((name) => {
    const copies = (record[name] as object[]).map((group): Record<string, unknown> => ({ ...group }));
    printed[name] = copies;
    return copies;
  });
  for (const field of sharedFields) {
    const shared = field in record ? undefined : commonest(groups.map((group) => group[field]));
    if (!shared) continue;
    printed[field] = shared;
    for (const group of groups) if (group[field] === shared) delete group[field];
  }
  return printed;
}

function* partsOf(value: unknown): Generator<string> {
  if (typeof value !== 'object' || value === null || holdsNoObject(value)) {
    yield JSON.stringify(isHandle(value) ? null : value);
  } else if (isMatrix(value)) {
    yield '[';
    for (let row = 0; row < value.rows; row++)
      yield `${row > 0 ? ',' : ''}${JSON.stringify(numbersOf(rowOf(value, row)))}`;
    yield ']';
  } else {
    const named = isRecord(value);
    let separator = '';
    yield named ? '{' : '[';
    for (const [name, field] of Object.entries(named ? withListsBesideGroups(value) : value)) {
      if (named && (field === undefined || isHandle(field))) continue;
      yield named ? `${separator}${JSON.stringify(name)}:` : separator;
      yield* partsOf(field);
      separator = ',';
    }
    yield named ? '}' : ']';
  }
}

/** One line, in pieces, since a whole matrix can be longer than any string. */
export function* jsonOf(value: unknown): Generator<string> {
  let piece = '';
  for (const part of partsOf(value)) {
    piece += part;
    if (piece.length < 1 << 16) continue;
    yield piece;
    piece = '';
  }
  yield `${piece}\n`;
}
