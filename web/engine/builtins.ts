// The data that ship with Exprism, in public/data. docs/data.md gives their sources and licences.

export interface BuiltIn {
  title: string;
  role: 'components' | 'geneSets' | 'expression' | 'clinical';
  /** The file's name, for `engine.shipped` and for a step's `shipped`. */
  shipped: string;
  citation: string;
}

const geneOntology =
  'Ashburner M and others (2000). Gene Ontology: tool for the unification of biology. Nature Genetics 25, 25-29.';
const msigdb =
  'Liberzon A and others (2011). Molecular signatures database (MSigDB) 3.0. Bioinformatics 27, 1739-1740.';
const golub =
  'Golub TR and others (1999). Molecular classification of cancer: class discovery and class prediction by gene expression monitoring. Science 286, 531-537.';

/** By the name that the command line and the elements take in place of a file. */
export const builtIns = {
  progeny: {
    title: 'PROGENy pathway signatures',
    role: 'components',
    shipped: 'progeny.tsv.gz',
    citation:
      'Schubert M and others (2018). Perturbation-response genes reveal signaling footprints in cancer gene expression. Nature Communications 9, 20.',
  },
  'msigdb-hallmark': {
    title: 'MSigDB Hallmark',
    role: 'geneSets',
    shipped: 'msigdb-hallmark.gmt.gz',
    citation:
      'Liberzon A and others (2015). The Molecular Signatures Database hallmark gene set collection. Cell Systems 1, 417-425.',
  },
  'msigdb-positional': {
    title: 'Chromosome bands (MSigDB C1)',
    role: 'geneSets',
    shipped: 'msigdb-positional.gmt.gz',
    citation: msigdb,
  },
  'msigdb-cell-types': {
    title: 'Cell types from single-cell studies (MSigDB C8)',
    role: 'geneSets',
    shipped: 'msigdb-cell-types.gmt.gz',
    citation: msigdb,
  },
  'cell-markers': {
    title: 'Immune and stromal cells',
    role: 'geneSets',
    shipped: 'cell-markers.gmt.gz',
    citation: "Exprism's own model-labelled marker genes of immune and stromal cells.",
  },
  hallmarks: {
    title: '16 GO terms for four cancer processes',
    role: 'geneSets',
    shipped: 'hallmarks.gmt.gz',
    citation: geneOntology,
  },
  'go-bp': { title: 'GO Biological Process', role: 'geneSets', shipped: 'go-bp.gmt.gz', citation: geneOntology },
  reactome: {
    title: 'Reactome pathways',
    role: 'geneSets',
    shipped: 'reactome.gmt.gz',
    citation:
      'Gillespie M and others (2022). The Reactome pathway knowledgebase 2022. Nucleic Acids Research 50, D687-D692.',
  },
  golub: { title: "Golub's leukaemia cohort", role: 'expression', shipped: 'golub-expression.tsv.gz', citation: golub },
  'golub-clinical': {
    title: "The classes of Golub's leukaemia cohort",
    role: 'clinical',
    shipped: 'golub-clinical.tsv.gz',
    citation: golub,
  },
} as const satisfies Record<string, BuiltIn>;

/** Every name of every human gene, by which reading tells genes from other names. */
export const geneDirectory = 'gene-directory.tsv.gz';

export type BuiltInName = keyof typeof builtIns;

export const builtInsFor = (role: string) =>
  (Object.keys(builtIns) as BuiltInName[]).filter((name) => builtIns[name].role === role);
