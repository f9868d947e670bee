type Fields = Record<string, unknown>;

const where = (fields: Fields, keep: (name: string, value: unknown) => boolean): Fields =>
  Object.fromEntries(Object.entries(fields).filter(([name, value]) => keep(name, value)));

/** Those of the named fields that have a value. */
export const picked = (fields: Fields | undefined, names: string[]) =>
  where(fields ?? {}, (name, value) => value !== undefined && names.includes(name));

export const omitted = (fields: Fields, names: string[]) => where(fields, (name) => !names.includes(name));

/** A field that changes to undefined is dropped. */
export const withChanges = <Whole extends object>(whole: Whole, changes: Partial<NoInfer<Whole>>) =>
  where({ ...whole, ...changes }, (_, value) => value !== undefined) as Whole;

export const areEqual = (one: unknown, other: unknown) => JSON.stringify(one) === JSON.stringify(other);
