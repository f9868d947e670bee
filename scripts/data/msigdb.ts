// Three collections of MSigDB 7.5.1. None holds a set from KEGG, BioCarta or STKE, whose terms are stricter.
import { query, rowsFromR, writeShipped } from './packages.ts';

/** A row for each set: its name, its MSigDB identifier, then its genes. */
const collection = (category: string, least: number, most: number) =>
  rowsFromR(`
    genes <- as.data.frame(msigdbr::msigdbr(category = "${category}"))
    sets <- lapply(split(genes$gene_symbol, genes$gs_name), function(set) sort(unique(set), method = "radix"))
    sets <- sets[lengths(sets) >= ${least} & lengths(sets) <= ${most}]
    sets <- sets[sort(names(sets), method = "radix")]
    data.frame(names(sets), genes$gs_id[match(names(sets), genes$gs_name)], sapply(sets, paste, collapse = "\\t"))`);

writeShipped('msigdb-hallmark.gmt.gz', collection('H', 1, 500));
writeShipped('msigdb-cell-types.gmt.gz', collection('C8', 10, 300));

// Most of a band's genes are pseudogenes and small RNAs, which few cohorts measure.
const coding = new Set(
  query(
    'org.Hs.eg.db',
    `SELECT symbol FROM gene_info JOIN genetype USING (_id) WHERE gene_type = 'protein-coding'`,
  ).flat(),
);
writeShipped(
  'msigdb-positional.gmt.gz',
  collection('C1', 1, 5000)
    .map(([name = '', id = '', ...genes]) => [name, id, ...genes.filter((gene) => coding.has(gene))])
    .filter(({ length }) => length - 2 >= 5),
);
