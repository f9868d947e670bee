// Gathers what each folder declares.
import { type Definition, type Definitions, type Methods, type Page, sections } from '../study/definition.ts';

const declared = Object.values(
  import.meta.glob<Definition>('./*/definition.ts', { eager: true, import: 'definition' }),
);

export const methods: Methods = Object.assign({}, ...declared.map((definition) => definition.methods));

/** In the order of the menu. */
export const pages: Page[] = declared
  .flatMap(({ page }) => page ?? [])
  .sort((a, b) => sections.indexOf(a.section) - sections.indexOf(b.section) || a.rank - b.rank);

export const definitions: Definitions = { pages, methods };
