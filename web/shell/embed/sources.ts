// The data that an element's attributes and children point to.
import { tsvFormatRows } from 'd3';
import { type BuiltInName, builtIns } from '../../engine/builtins.ts';
import { ExprismError } from '../../engine/errors.ts';
import type { FileRole } from '../../engine/generated/commands.ts';
import { roles } from '../../engine/load.ts';
import { kebab } from '../../engine/names.ts';
import type { NewFile } from '../../study/file-actions.ts';

const allRoles = Object.keys(roles) as FileRole[];

/** The attribute that gives the addresses of a role's files. */
const attributeOf = (role: FileRole) => (role === 'expression' ? 'src' : kebab(role));

export async function fetched(address: string, role: FileRole | undefined): Promise<NewFile> {
  const builtIn =
    Object.values(builtIns).find(({ shipped }) => shipped === address) ??
    (Object.hasOwn(builtIns, address) && builtIns[address as BuiltInName]);
  if (builtIn) return { shipped: builtIn.shipped, role };
  const url = new URL(address, document.baseURI);
  const response = await fetch(url).catch(() => undefined);
  if (!response?.ok)
    throw new ExprismError(`${address} could not be loaded${response ? ` (status ${response.status})` : ''}.`);
  return { file: new File([await response.blob()], decodeURIComponent(url.pathname.split('/').pop() || 'data')), role };
}

/** A <table>, or a <script> of a text type, with an optional data-role. */
function inline(element: HTMLElement, index: number): NewFile {
  const cellsOf = (row: HTMLTableRowElement) => [...row.cells].map((cell) => cell.textContent.trim());
  const text =
    element instanceof HTMLTableElement
      ? tsvFormatRows([...element.rows].map(cellsOf))
      : element.textContent.replace(/^ +/gm, '').replace(/^\n+/, '');
  const role = allRoles.find((each) => [each, attributeOf(each)].includes(element.dataset.role ?? ''));
  return { file: new File([text], `inline-${index + 1}.txt`), role };
}

export async function givenFiles(host: HTMLElement): Promise<NewFile[]> {
  const addressed = allRoles.flatMap((role) =>
    (host.getAttribute(attributeOf(role))?.match(/\S+/g) ?? []).map((address) => fetched(address, role)),
  );
  const children = host.querySelectorAll<HTMLElement>('table, script[type^="text/"]');
  return [...(await Promise.all(addressed)), ...[...children].map(inline)];
}

function parsed(text: string | null | undefined, what: string): Record<string, unknown> | undefined {
  try {
    return JSON.parse(text ?? 'null') ?? undefined;
  } catch {
    throw new ExprismError(`${what} must be JSON, such as '{"seed": 2}'.`);
  }
}

export const jsonAttribute = (host: HTMLElement, name: string) =>
  parsed(host.getAttribute(name), `The attribute "${name}"`);

export const jsonChild = (host: HTMLElement, role: string) =>
  parsed(host.querySelector(`script[type="application/json"][data-role="${role}"]`)?.textContent, `The ${role}`);
