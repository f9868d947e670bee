// What recipes and workspaces have in common: a format, a version, and a clear word when they are damaged.
import * as v from 'valibot';
import { ExprismError, messageOf } from '../engine/errors.ts';
import { isRecord } from '../engine/values.ts';

export const newestVersion = 2;

export const damaged = (kind: string, cause: string) => new ExprismError(`This ${kind} is damaged: ${cause}.`);

export function parseJson(text: string, kind: string): unknown {
  try {
    return JSON.parse(text.trim());
  } catch (error) {
    throw damaged(kind, `it is not whole JSON (${messageOf(error)})`);
  }
}

/** Refuses a file of another kind, and one that this release is too old for. */
export function versionOf(value: unknown, kind: string): number {
  if (!isRecord(value) || value.format !== `exprism-${kind}`) throw new ExprismError(`This is not an Exprism ${kind}.`);
  const { version } = value;
  if (typeof version !== 'number' || !Number.isInteger(version) || version < 1)
    throw damaged(kind, 'it has no version');
  if (version <= newestVersion) return version;
  throw new ExprismError(
    `This ${kind} was saved by a newer Exprism (format ${version}; this one reads up to ${newestVersion}). Update Exprism to open it.`,
  );
}

function causeOf(issue: v.BaseIssue<unknown>): string {
  const keys = issue.path?.map(({ key }) => key) ?? [];
  const place = (path: unknown[]) =>
    path
      .map((key) => (typeof key === 'number' ? `entry ${key + 1}` : `"${key}"`))
      .reduceRight((inner, outer) => `${inner} of ${outer}`, '')
      .slice(4) || 'it';
  if (issue.path?.at(-1)?.origin === 'key') {
    return `${place(keys.slice(0, -1))} ${issue.expected === 'never' ? 'has the unknown' : 'lacks the'} field "${keys.at(-1)}"`;
  }
  return `${place(keys)} ${issue.message.startsWith('Invalid') ? `must be of type ${issue.expected?.toLowerCase()}` : issue.message}`;
}

export function checked<Schema extends v.GenericSchema>(
  schema: Schema,
  value: unknown,
  kind: string,
): v.InferOutput<Schema> {
  const { output, issues } = v.safeParse(schema, value, { abortEarly: true });
  if (issues) throw damaged(kind, causeOf(issues[0]));
  return output;
}
