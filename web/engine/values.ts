/** An object that lives in the engine's memory until it is released. */
export interface Handle<Kind extends string = string> {
  readonly handle: Kind;
  readonly id: number;
  /** Tells the engine that holds it from every other. */
  readonly engine: string;
}

export type Cells = Float32Array | Float64Array | Int32Array | Int8Array | Uint8Array;

const cellTypes = { Float32Array, Float64Array, Int32Array, Int8Array, Uint8Array };

/** `type` is the name of a typed array, such as Float32Array. Undefined for any other. */
export const cellsFrom = (type: string, bytes: ArrayBuffer): Cells | undefined =>
  Object.hasOwn(cellTypes, type) ? new cellTypes[type as keyof typeof cellTypes](bytes) : undefined;

/** Row by row. A missing value is NaN. */
export interface Matrix<Values extends Cells = Cells> {
  rows: number;
  columns: number;
  values: Values;
}

export function rowOf<Values extends Cells>({ columns, values }: Matrix<Values>, row: number): Values {
  return values.subarray(row * columns, (row + 1) * columns) as Values;
}

export function cellOf({ columns, values }: Matrix, row: number, column: number): number {
  return values[row * columns + column] ?? Number.NaN;
}

export function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value) && !ArrayBuffer.isView(value);
}

export function isHandle(value: unknown): value is Handle {
  return isRecord(value) && typeof value.handle === 'string' && typeof value.id === 'number';
}

export function isMatrix(value: unknown): value is Matrix {
  return isRecord(value) && typeof value.rows === 'number' && ArrayBuffer.isView(value.values);
}

/** The lists of a result hold one type, so a long list of names or numbers need not be searched. */
export const holdsObjects = (list: unknown[]) => typeof list[0] === 'object';

/** Goes through parsed JSON, in place. A record for which `replace` returns nothing is kept, and searched in turn. */
export function replaceRecords(value: unknown, replace: (record: Record<string, unknown>) => unknown): unknown {
  if (Array.isArray(value) && holdsObjects(value))
    for (const [index, item] of value.entries()) value[index] = replaceRecords(item, replace);
  if (!isRecord(value)) return value;
  const replacement = replace(value);
  if (replacement) return replacement;
  for (const [field, inner] of Object.entries(value))
    if (typeof inner === 'object') value[field] = replaceRecords(inner, replace);
  return value;
}

/** Every handle anywhere inside a value. */
export function handlesIn(value: unknown): Handle[] {
  if (isHandle(value)) return [value];
  if (Array.isArray(value)) return holdsObjects(value) ? value.flatMap(handlesIn) : [];
  return isRecord(value) ? Object.values(value).flatMap(handlesIn) : [];
}

const powersOfTen = Array.from({ length: 23 }, (_, exponent) => Number(`1e${exponent}`));

/** The shortest number that reads back as the same float32, so that 0.1 does not become 0.10000000149. */
export function shortestFloat32(value: number): number {
  if (value === 0 || !Number.isFinite(value)) return value;
  const wholeDigits = Math.floor(Math.log10(Math.abs(value))) + 1;
  for (let digits = 6; digits <= 9; digits++) {
    // Dividing by an exact power of ten rounds as parsing would, and is far quicker.
    const scale = powersOfTen[digits - wholeDigits];
    const short = scale ? Math.round(value * scale) / scale : Number(value.toPrecision(digits));
    if (Math.fround(short) === value) return short;
  }
  return value;
}
