import type { EnrichedSet, GroupEnrichment } from '../../engine/generated/commands.ts';
import { counted, number } from '../../plot/words.ts';
import { levelLabel } from '../markers/words.ts';

/** A plain list of genes has no directions, so none is claimed for it. */
export const isDirected = ({ source, down }: GroupEnrichment) => source !== 'list' || down.genes > 0;

export type Labelled = GroupEnrichment & { label: string };

/** With labels such as "Basal", or "ER pos against neg". */
export const labelled = (groups: GroupEnrichment[], by: string | null | undefined): Labelled[] =>
  groups.map((group) => {
    const name = group.source === 'list' ? group.name : levelLabel(group.name, by);
    return { ...group, label: group.against && group.against !== 'Rest' ? `${name} against ${group.against}` : name };
  });

/** The genes that the result rests on. */
export const supportOf = ({ ranked, size, genes }: EnrichedSet) => (ranked ? size : genes.length);

export function coverageOf({ ranked, genes, size, members }: EnrichedSet): string {
  if (ranked) return size < members ? `by ${number(size)} of its ${counted(members, 'gene')}` : counted(size, 'gene');
  const shared = `${number(genes.length)} of ${counted(size, 'gene')}`;
  return size < members ? `${shared} tested, of ${number(members)} in the set` : shared;
}
