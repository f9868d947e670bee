// Many groups have the same population and universe. In memory they share one array; in JSON each such list stands
// once, in "$lists", and {"$list": n} refers to it. The module reads and writes the same form.
import { holdsObjects, isRecord, replaceRecords } from './values.ts';

export const sharedFields = ['population', 'universe'] as const;

const isShared = (field: string, value: unknown): value is unknown[] =>
  (sharedFields as readonly string[]).includes(field) && Array.isArray(value) && value.length > 0;

/** A copy for `JSON.stringify`, in which equal lists stand once. */
export function packLists(record: object): Record<string, unknown> {
  const $lists: unknown[][] = [];
  const known = new Map<unknown, number>();
  const numberOf = (list: unknown[]): number => {
    if (!known.has(list)) {
      const text = JSON.stringify(list);
      if (!known.has(text)) known.set(text, $lists.push(list) - 1);
      known.set(list, known.get(text) as number);
    }
    return known.get(list) as number;
  };
  const packFields = (fields: object) =>
    Object.fromEntries(
      Object.entries(fields).map(([field, value]) => [
        field,
        isShared(field, value) ? { $list: numberOf(value) } : pack(value),
      ]),
    );
  const pack = (value: unknown): unknown => {
    if (Array.isArray(value)) return holdsObjects(value) ? value.map(pack) : value;
    return isRecord(value) ? packFields(value) : value;
  };
  const packed = packFields(record);
  return $lists.length > 0 ? { ...packed, $lists } : packed;
}

/** Undoes `packLists`, in place. */
export function unpackLists(packed: Record<string, unknown>): Record<string, unknown> {
  const { $lists } = packed;
  if (!Array.isArray($lists)) return packed;
  delete packed.$lists;
  replaceRecords(packed, ({ $list }) => typeof $list === 'number' && $lists[$list]);
  return packed;
}
