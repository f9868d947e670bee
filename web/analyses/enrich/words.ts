import type { EnrichedSet, GroupEnrichment } from '../../engine/generated/commands.ts';
import { counted, number } from '../../plot/words.ts';

/** A plain list of genes has no directions, so none is claimed for it. */
export const isDirected = ({ source, down }: GroupEnrichment) => source !== 'list' || down.genes > 0;

/** "Basal", or "Basal against LumA". */
export const labelOf = ({ name, against }: GroupEnrichment) =>
  against && against !== 'Rest' ? `${name} against ${against}` : name;

/** The genes that the result rests on. */
export const supportOf = ({ ranked, size, genes }: EnrichedSet) => (ranked ? size : genes.length);

export function coverageOf({ ranked, genes, size, members }: EnrichedSet): string {
  if (ranked) return size < members ? `by ${number(size)} of its ${counted(members, 'gene')}` : counted(size, 'gene');
  const shared = `${number(genes.length)} of ${counted(size, 'gene')}`;
  return size < members ? `${shared} tested, of ${number(members)} in the set` : shared;
}
