import type { FileRole } from '../../engine/generated/commands.ts';
import { kebab } from '../../engine/names.ts';

/** The attribute that gives the addresses of a role's files. */
export const attributeOf = (role: FileRole) => (role === 'expression' ? 'src' : kebab(role));
