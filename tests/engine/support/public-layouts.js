// Made-up values in the layouts of further public tools and databases. Only the headings and codings are theirs.
import { gzipSync } from 'node:zlib';
import { countOf, folderOf, lines, symbols, workbookOf, zipOf } from './files.js';

export const samples = ['S1', 'S2', 'S3', 'S4'];
const counts = (gene) => samples.map((_, sample) => countOf(gene, sample));
export const truth = { genes: symbols, samples, values: symbols.flatMap((_, gene) => counts(gene)) };

const words = (text) => text.split(text.includes('|') ? '|' : ' ');
const id = (gene, stem = 'ENSG') => `${stem}9${String(gene).padStart(10, '0')}`;
const probe = (gene) => `A_23_P1000${gene + 10}`;
const table = (header, row, separator) => lines([header, ...symbols.map(row)], separator);
const perSample = (path, write) =>
  folderOf(
    Object.fromEntries(samples.map((name, sample) => [path(name), write((gene) => countOf(gene, sample), name)])),
  );
const each = (write) => samples.flatMap(write);
const interleaved = (gene, write) => counts(gene).flatMap(write);
const bySample = (header, row, separator) =>
  lines(
    [
      header,
      ...samples.flatMap((name, j) => symbols.map((symbol, gene) => row(symbol, name, countOf(gene, j), gene, j))),
    ],
    separator,
  );
const byGene = (header, row, separator) =>
  lines(
    [
      header,
      ...symbols.flatMap((symbol, gene) => samples.map((name, j) => row(symbol, name, countOf(gene, j), gene, j))),
    ],
    separator,
  );
const plain = table(['gene', ...samples], (symbol, gene) => [symbol, ...counts(gene)]);
const probes = (name) => table(['ID_REF', ...samples], (_, gene) => [name(gene), ...counts(gene)]);

const wide = (before, after, fill, fillAfter = () => []) =>
  lines(
    [
      [...before, ...symbols, ...after],
      ...samples.map((name, j) => [
        ...fill(name, j),
        ...symbols.map((_, gene) => countOf(gene, j)),
        ...fillAfter(name, j),
      ]),
    ],
    ',',
  );

/** Each is a file, or a matrix of probes and its map. */
export const matrices = {
  "Agilent's Feature Extraction": perSample(
    (name) => `${name}.txt`,
    (count) =>
      lines([
        words('TYPE text text integer'),
        words('FEPARAMS Protocol_Name Scan_Date Scan_NumChannels'),
        ['DATA', 'GE1_107_Sep09 (Read Only)', '01-02-2012 10:00', 1],
        '*',
        words('TYPE float float'),
        words('STATS gDarkOffsetAverage gDarkOffsetMedian'),
        ['DATA', 24.5, 24],
        '*',
        words(
          'TYPE integer integer integer integer integer text text text float float float float float float boolean',
        ),
        words(
          'FEATURES FeatureNum Row Col SubTypeMask ControlType ProbeName GeneName SystematicName PositionX PositionY gProcessedSignal gProcessedSigError gMedianSignal gBGMedianSignal gIsWellAboveBG',
        ),
        ...symbols.map((symbol, gene) => [
          'DATA',
          gene + 2,
          1,
          gene + 2,
          0,
          0,
          probe(gene),
          symbol,
          `NM_00${1000 + gene}`,
          73.5 * gene,
          20.5,
          count(gene),
          count(gene) / 10,
          count(gene) + 40,
          40,
          1,
        ]),
        ...Array.from({ length: 5 }, () => [
          'DATA',
          1,
          1,
          1,
          260,
          1,
          'DarkCorner',
          'DarkCorner',
          'DarkCorner',
          10.5,
          20.5,
          9,
          3,
          48,
          40,
          0,
        ]),
      ]),
  ),
  "GEO's sample tables": perSample(
    (name) => `${name}.txt`,
    (count) =>
      `#ID_REF = \n#VALUE = MAS5 signal\n#ABS_CALL = the call\n${table(words('ID_REF|VALUE|ABS_CALL|DETECTION P-VALUE'), (symbol, gene) => [symbol, count(gene), gene % 4 ? 'P' : 'A', 1 / count(gene)])}`,
  ),
  "GEO's two-colour sample tables": perSample(
    (name) => `${name}.txt`,
    (count) =>
      table(words('ID_REF VALUE LogRatioError PValueLogRatio gProcessedSignal rProcessedSignal'), (symbol, gene) => [
        symbol,
        count(gene),
        0.13,
        1e-5,
        913.5 + gene,
        215.5 + gene,
      ]),
  ),
  "ENCODE's RSEM": perSample(
    (name) => `${name}.tsv`,
    (count) =>
      table(
        words(
          'gene_id transcript_id(s) length effective_length expected_count TPM FPKM posterior_mean_count posterior_standard_deviation_of_count pme_TPM pme_FPKM TPM_ci_lower_bound TPM_ci_upper_bound FPKM_ci_lower_bound FPKM_ci_upper_bound',
        ),
        (symbol, gene) => [
          symbol,
          id(gene, 'ENST'),
          900,
          700.5,
          count(gene).toFixed(2),
          1.5,
          2.5,
          count(gene) + 0.5,
          0.3,
          1.6,
          2.6,
          1.1,
          1.9,
          2.1,
          2.9,
        ],
      ),
  ),
  "TCGA's RNASeqV2": perSample(
    (name) => `${name}.rsem.genes.results`,
    (count) =>
      table(words('gene_id raw_count scaled_estimate transcript_id'), (symbol, gene) => [
        `${symbol}|${9000 + 7 * gene}`,
        count(gene).toFixed(2),
        count(gene) / 1e7,
        'uc001aaa.1,uc001aab.2',
      ]),
  ),
  'CLC Genomics': perSample(
    (name) => `${name}.csv`,
    (count) =>
      table(
        words(
          'Name|Chromosome|Region|Expression value|TPM|RPKM|Exons|Gene length|Exon length|Unique gene reads|Total gene reads',
        ),
        (symbol, gene) => [
          symbol,
          1 + (gene % 9),
          `${gene}00..${gene}99`,
          count(gene),
          count(gene) / 9,
          count(gene) / 11,
          4,
          9000,
          900,
          count(gene) - 1,
          count(gene),
        ],
        ',',
      ),
  ),
  eXpress: perSample(
    (name) => `${name}/results.xprs`,
    (count) =>
      table(
        words(
          'bundle_id target_id length eff_length tot_counts uniq_counts est_counts eff_counts ambig_distr_alpha ambig_distr_beta fpkm fpkm_conf_low fpkm_conf_high solvable tpm',
        ),
        (symbol, gene) => [
          1 + (gene >> 1),
          symbol,
          900,
          700.5,
          count(gene) + 5,
          2,
          count(gene),
          1.3 * count(gene),
          0.5,
          0.5,
          2.5,
          2.1,
          2.9,
          'T',
          1.5,
        ],
      ),
  ),
  Ballgown: perSample(
    (name) => `${name}/t_data.ctab`,
    (count) =>
      table(words('t_id chr strand start end t_name num_exons length gene_id gene_name cov FPKM'), (symbol, gene) => [
        gene + 1,
        'chr1',
        '+',
        100 * gene,
        100 * gene + 90,
        id(gene, 'ENST'),
        1 + (gene % 5),
        900 + gene,
        id(gene),
        symbol,
        count(gene) / 3,
        count(gene),
      ]),
  ),
  "HTSeq's with symbols": perSample(
    (name) => `${name}.htseq.txt.gz`,
    (count) =>
      gzipSync(lines([...symbols.map((symbol, gene) => [id(gene), symbol, count(gene)]), ['__no_feature', '', 99]])),
  ),
  "Salmon's genes": perSample(
    (name) => `${name}/quant.genes.sf`,
    (count) =>
      table(words('Name Length EffectiveLength TPM NumReads'), (symbol, gene) => [
        symbol,
        900.5,
        700.5,
        1.5,
        count(gene),
      ]),
  ),
  "ICGC's exp_seq": bySample(
    words(
      'icgc_donor_id project_code icgc_specimen_id icgc_sample_id submitted_sample_id analysis_id gene_model gene_id normalized_read_count raw_read_count fold_change assembly_version platform total_read_count',
    ),
    (symbol, name, count, _, j) => [
      `DO${j}`,
      'PACA-AU',
      `SP${j}`,
      name,
      `x${j}`,
      'A1',
      'Ensembl',
      symbol,
      count / 7,
      count,
      '',
      'GRCh37',
      'Illumina HiSeq',
      9e6 + j,
    ],
  ),
  'the Human Protein Atlas': byGene(words('Gene|Gene name|Cell line|TPM|pTPM|nTPM'), (symbol, name, count, gene) => [
    id(gene),
    symbol,
    name,
    count,
    1.2 * count,
    1.1 * count,
  ]),
  "cBioPortal's API": bySample(
    words('uniqueSampleKey entrezGeneId hugoGeneSymbol molecularProfileId sampleId patientId studyId value'),
    (symbol, name, count, gene, j) => [
      `VENH${j}`,
      9000 + 7 * gene,
      symbol,
      'brca_rna_seq',
      name,
      `P${j}`,
      'brca',
      count,
    ],
  ),
  "R's melt": bySample(
    ['', 'Var1', 'Var2', 'value'],
    (symbol, name, count, gene, j) => [1 + gene + 30 * j, symbol, name, count],
    ',',
  ),
  tidybulk: bySample(
    words('.feature .sample counts condition counts_scaled'),
    (symbol, name, count, _, j) => [symbol, name, count, 'ab'[j % 2], count * (1 + j / 7)],
    ',',
  ),
  "cBioPortal's transposed download": lines([
    ['STUDY_ID', 'SAMPLE_ID', ...symbols],
    ...samples.map((name, j) => ['brca', name, ...symbols.map((_, gene) => countOf(gene, j))]),
  ]),
  "DepMap's newer matrices": lines(
    [
      [
        '',
        'SequencingID',
        'ModelID',
        'IsDefaultEntryForModel',
        ...symbols.map((symbol, gene) => `${symbol} (${9000 + 7 * gene})`),
      ],
      ...samples.map((name, j) => [j, name, `ACH-00000${j}`, 'Yes', ...symbols.map((_, gene) => countOf(gene, j))]),
    ],
    ',',
  ),
  'Cell Model Passports': lines(
    [
      ['model_id', '', ...samples],
      ['model_name', '', 'MCF7', 'T47D', 'A549', 'HeLa'],
      ['dataset_name', '', ...samples.map(() => 'Sanger RNASeq')],
      ['gene_id', 'symbol', '', '', '', ''],
      ...symbols.map((symbol, gene) => [`SIDG000${gene + 10}`, symbol, ...counts(gene)]),
    ],
    ',',
  ),
  GDSC: table(['GENE_SYMBOLS', 'GENE_title', ...samples], (symbol, gene) => [
    symbol,
    `protein ${gene} [Source:HGNC Symbol;Acc:${gene}]`,
    ...counts(gene),
  ]),
  'Expression Atlas': `# Expression Atlas\n# Query: Genes matching: 'default query'\n${table(['Gene ID', 'Gene Name', ...samples], (symbol, gene) => [id(gene), symbol, ...counts(gene)])}`,
  LinkedOmics: plain.replace('gene', 'attrib_name'),
  'the Proteomic Data Commons': lines([
    [
      'Gene',
      ...each((name) => [`${name} Log Ratio`, `${name} Unshared Log Ratio`]),
      ...words('NCBIGeneID Authority Description Organism Chromosome Locus'),
    ],
    ...['Mean', 'Median', 'StdDev'].map((name) => [name, ...each(() => [0.5, 0.6]), '', '', '', '', '', '']),
    ...symbols.map((symbol, gene) => [
      symbol,
      ...interleaved(gene, (count) => [count, count + 0.5]),
      9000 + gene,
      `HGNC:${gene}`,
      'a protein',
      'Homo sapiens',
      1 + (gene % 9),
      '1q21',
    ]),
  ]),
  'DIA-NN': table(
    [...words('Protein.Group Protein.Ids Protein.Names Genes First.Protein.Description'), ...samples],
    (symbol, gene) => [
      `P0${1000 + gene}`,
      `P0${1000 + gene};Q1`,
      `${symbol}_HUMAN`,
      symbol,
      'A protein',
      ...counts(gene),
    ],
  ),
  Spectronaut: table([...words('PG.ProteinGroups PG.Genes PG.Qvalue'), ...samples], (symbol, gene) => [
    `P0${1000 + gene}`,
    symbol,
    1e-4 * (gene + 1),
    ...counts(gene),
  ]),
  'TMT-Integrator': table(
    [...words('Index NumberPSM ProteinID MaxPepProb ReferenceIntensity'), ...samples],
    (symbol, gene) => [
      symbol,
      3 + ((gene * 5) % 17),
      `P0${1000 + gene}`,
      1 - gene / 1e4,
      20.5 + gene / 9,
      ...counts(gene),
    ],
  ),
  "Novogene's table": table(
    [
      'gene_id',
      ...samples,
      ...words(
        'gene_name gene_chr gene_start gene_end gene_strand gene_length gene_biotype gene_description tf_family',
      ),
    ],
    (symbol, gene) => [
      id(gene),
      ...counts(gene),
      symbol,
      1 + (gene % 9),
      1e5 * gene,
      1e5 * gene + 900,
      '+',
      900 + gene,
      'protein_coding',
      'a protein',
      '-',
    ],
  ),
  "edgeR's table beside the samples": table(
    ['', 'genes', 'logFC', 'logCPM', 'F', 'PValue', 'FDR', ...samples],
    (symbol, gene) => [id(gene), symbol, gene / 9 - 1, 5.5, 9.5 + gene, 0.01, 0.2, ...counts(gene)],
    ',',
  ),
  "MAS5's pivot table": table(
    ['', ...each((name) => [`${name}_Signal`, `${name}_Detection`, `${name}_Detection p-value`]), 'Descriptions'],
    (symbol, gene) => [symbol, ...interleaved(gene, (count) => [count, 'P', 1 / count]), 'a protein'],
  ),
  "GenePattern's RES": lines([
    ['Description', 'Accession', ...each((name) => [name, ''])],
    ['', ...each((name) => ['', `${name} scaled`])],
    symbols.length,
    ...symbols.map((symbol, gene) => [
      `a protein ${gene}`,
      symbol,
      ...interleaved(gene, (count) => [count, gene % 3 ? 'P' : 'A']),
    ]),
  ]),
  "Stanford's CDT": lines([
    ['GID', 'UNIQID', 'NAME', 'GWEIGHT', ...samples],
    ['AID', '', '', '', ...samples.map((_, j) => `ARRY${j}X`)],
    ['EWEIGHT', '', '', '', 1, 1, 1, 1],
    ...symbols.map((symbol, gene) => [`GENE${gene}X`, symbol, `${symbol} a protein`, 1, ...counts(gene)]),
  ]),
  "MAGE-TAB's data matrix": lines([
    ['Hybridization REF', ...samples],
    ['Reporter REF', ...samples.map(() => 'RMA')],
    ...symbols.map((symbol, gene) => [symbol, ...counts(gene)]),
  ]),
  "GenomeStudio's final report": `[Header]\nGSGX Version\t1.9.0\nReport Date\t1/2/2012\nProject\tx\nNormalization\tnone\n[Sample Probe Profile]\n${table(['TargetID', 'ProbeID', ...each((name) => [`${name}.AVG_Signal`, `${name}.Detection Pval`])], (symbol, gene) => [symbol, 6450255 + 977 * gene, ...interleaved(gene, (count) => [count, 1 / count])])}[Control Probe Profile]\nTargetID\tProbeID\tS1.AVG_Signal\nBIOTIN\t5900\t7\n`,
  "HTG's workbook": workbookOf({
    Raw: [
      ['Assay', 'HTG EdgeSeq'],
      ['Sample ID', ...samples],
      ['Well', 'A1', 'B1', 'C1', 'D1'],
      ['Total Counts', 9e6, 8e6, 7e6, 9e6],
      ...symbols.map((symbol, gene) => [symbol, ...counts(gene)]),
    ],
  }),
  "pandas' two levels of columns": lines(
    [
      ['sample', ...samples],
      ['arm', 'a', 'b', 'a', 'b'],
      ['gene', '', '', '', ''],
      ...symbols.map((symbol, gene) => [symbol, ...counts(gene)]),
    ],
    ',',
  ),
  recount3: `##annotation=G026\n##date.generated=2020-01-02\n${plain.replace('gene', 'gene_id')}`,
  "nf-core's results": zipOf({
    'salmon.merged.gene_counts.tsv': table(['gene_id', 'gene_name', ...samples], (symbol, gene) => [
      id(gene),
      symbol,
      ...counts(gene),
    ]),
    'salmon.merged.gene_lengths.tsv': table(['gene_id', 'gene_name', ...samples], (symbol, gene) => [
      id(gene),
      symbol,
      900.5,
      901.5,
      902.5,
      903.5,
    ]),
    'tx2gene.tsv': table(words('transcript_id gene_id gene_name'), (symbol, gene) => [
      id(gene, 'ENST'),
      id(gene),
      symbol,
    ]),
  }),
  "nSolver's export": lines(
    [
      ['File Name', '', '', ...samples],
      ['Description', '', '', '', '', '', ''],
      ['Sample ID', '', '', 'a', 'b', 'c', 'd'],
      ['Lane ID', '', '', 1, 2, 3, 4],
      ['FOV Count', '', '', 555, 555, 555, 555],
      ['Binding Density', '', '', 0.5, 0.7, 0.9, 1.1],
      ['Messages', '', '', '', '', '', ''],
      ['Code Class', 'Name', 'Accession', '', '', '', ''],
      ['Positive', 'POS_A', 'ERCC_00117.1', 9e3, 9e3, 8e3, 7e3],
      ...symbols.map((symbol, gene) => ['Endogenous', symbol, `NM_00${1000 + gene}.1`, ...counts(gene)]),
    ],
    ',',
  ),
  "nSolver's normalised data": table(
    [
      ...words(
        'Probe Name|Accession #|NS Probe ID|Class Name|Analyte Type|% Samples above Threshold|Avg Count|Min Count|Max Count|%CV|StdDev',
      ),
      ...samples,
    ],
    (symbol, gene) => [
      symbol,
      `NM_00${1000 + gene}.1`,
      `NM_00${1000 + gene}.1:50`,
      'Endogenous',
      'mRNA',
      100,
      counts(gene)[0] + 0.25,
      Math.min(...counts(gene)),
      Math.max(...counts(gene)),
      30.5 + gene,
      3.5 * gene,
      ...counts(gene),
    ],
    ',',
  ),
  "GeoMx's targets": `${table(['TargetName', ...samples], (symbol, gene) => [symbol, ...counts(gene)])}NegProbe-WTX\t1\t2\t3\t4\n`,
  "Affymetrix's TAC": table(
    ['ID', ...samples, ...words('Gene Symbol|Description|Chromosome|Group')],
    (symbol, gene) => [`TC01000064${gene + 10}.hg.1`, ...counts(gene), symbol, 'a protein', 'chr1', 'Coding'],
  ),
  "APT's summary": `#%affymetrix-algorithm-param-apt-engine=x\n#%guid=1\n${plain.replace('gene', 'probeset_id')}`,
  "GTEx's GCT": `#1.2\n30\t4\n${table(['Name', 'Description', ...samples], (symbol, gene) => [`${id(gene)}.5`, symbol, ...counts(gene)])}`,
  "CCLE's RSEM": table(['gene_id', 'transcript_ids', ...samples], (symbol, gene) => [
    symbol,
    `${id(gene, 'ENST')}.1,${id(gene + 40, 'ENST')}.2`,
    ...counts(gene),
  ]),
  "StringTie's prepDE": table(
    ['gene_id', ...samples],
    (symbol, gene) => [`MSTRG.${gene + 1}|${symbol}`, ...counts(gene)],
    ',',
  ),
  "Firehose's miRNA style": table(['Hybridization REF', ...each((name) => [name, name, name])], (symbol, gene) => [
    symbol,
    ...interleaved(gene, (count) => [count, count / 7, 'N']),
  ]).replace(
    '\n',
    `\ngene\t${each(() => ['read_count', 'reads_per_million_miRNA_mapped', 'cross-mapped']).join('\t')}\n`,
  ),
  "BGI's table": table(
    [
      'Gene ID',
      'Gene Symbol',
      'Type',
      ...samples.map((name) => `${name} Read Count`),
      ...samples.map((name) => `${name} FPKM`),
    ],
    (symbol, gene) => [
      `'${900000 + 7 * gene}'`,
      `'${symbol}'`,
      'mRNA',
      ...counts(gene),
      ...counts(gene).map((c) => c / 7),
    ],
    ',',
  ),
  'prefixed measures': table(
    [
      'gene',
      ...samples.map((name) => `FPKM.${name}`),
      ...samples.map((name) => `count.${name}`),
      'log2(fc)',
      'pval',
      'regulation',
      'significant',
    ],
    (symbol, gene) => [symbol, ...counts(gene).map((c) => c / 7), ...counts(gene), gene / 9 - 1, 0.01, 'up', 'yes'],
  ),
  'group means beside the samples': table(
    ['gene', ...samples, 'Mean_Ctrl', 'Mean_Treated', 'Ratio', 'FDR step up'],
    (symbol, gene) => [
      symbol,
      ...counts(gene),
      (counts(gene)[0] + counts(gene)[1]) / 2,
      (counts(gene)[2] + counts(gene)[3]) / 2,
      0.5 + gene / 20,
      0.01 * (gene + 1),
    ],
  ),
  "Kaggle's METABRIC": wide(
    words('patient_id age_at_diagnosis type_of_breast_surgery overall_survival'),
    words('pik3ca_mut tp53_mut'),
    (name, j) => [name, 50.5 + j, 'MASTECTOMY', j % 2],
    (_, j) => [j % 2 ? 'H1047R' : 0, 0],
  ),
  CuMiDa: wide(['samples', 'type'], [], (name, j) => [name, j % 2 ? 'basal' : 'normal']),
  'a label at the end': wide(
    [''],
    ['Class'],
    (name) => [name],
    (_, j) => [j % 2 ? 'BRCA' : 'LUAD'],
  ),
  "Xena's download": wide(['sample', 'samples', 'OS', 'OS.time', 'gender'], [], (name, j) => [
    name,
    name,
    j % 2,
    400 + 90 * j,
    'FEMALE',
  ]),
  'the names last': lines(
    [[...symbols, 'sample'], ...samples.map((name, j) => [...symbols.map((_, gene) => countOf(gene, j)), name])],
    ',',
  ),
  "R's merge": table(
    ['', 'Row.names', ...samples, 'hgnc_symbol'],
    (symbol, gene) => [gene + 1, id(gene), ...counts(gene), symbol],
    ',',
  ),
  'symbols and ids with a colon': table(['gene', ...samples], (symbol, gene) => [
    `${symbol}:${id(gene)}`,
    ...counts(gene),
  ]),
  'symbols and Entrez ids with an underscore': table(['gene', ...samples], (symbol, gene) => [
    `${symbol}_${9000 + 7 * gene}`,
    ...counts(gene),
  ]),
  'symbols and chromosomes': table(['gene', ...samples], (symbol, gene) => [
    `${symbol}__chr${1 + (gene % 9)}`,
    ...counts(gene),
  ]),
  "NCBI's gene- prefix": table(['Geneid', ...samples], (symbol, gene) => [`gene-${symbol}`, ...counts(gene)]),
  "Cell Ranger's prefix": table(['gene', ...samples], (symbol, gene) => [`GRCh38_${symbol}`, ...counts(gene)]),
  'a qPCR export': bySample(
    words('Well|Sample Name|Target Name|Task|Reporter|Quantity'),
    (symbol, name, count, gene, j) => [1 + gene + 30 * j, name, symbol, 'UNKNOWN', 'FAM', count],
  ),
  "Olink's NPX": bySample(
    words('SampleID Index OlinkID UniProt Assay MissingFreq Panel PlateID QC_Warning LOD NPX'),
    (symbol, name, count, gene, j) => [
      name,
      j + 1,
      `OID200${gene + 10}`,
      `P0${1000 + gene}`,
      symbol,
      0.01 * gene,
      'Oncology',
      'plate1',
      'PASS',
      0.5 + gene / 9,
      count,
    ],
    ';',
  ),
  "sleuth's table": byGene(
    words('target_id sample est_counts tpm eff_len len condition'),
    (symbol, name, count, gene, j) => [symbol, name, count, count / 7, 700.5 + j, 900 + gene, 'ab'[j % 2]],
    ',',
  ),
  "BigQuery's TCGA": bySample(
    words(
      'project_short_name case_barcode sample_barcode gene_name gene_type Ensembl_gene_id HTSeq__Counts HTSeq__FPKM',
    ),
    (symbol, name, count, gene, j) => ['TCGA-X', `P${j}`, name, symbol, 'protein_coding', id(gene), count, count / 7],
    ',',
  ),
  'a workbook with a legend': workbookOf({
    README: [['Table S2. Expression of thirty genes'], ['Counts are from the second run']],
    Data: [
      ['Table S2. Expression'],
      [],
      ['Gene', ...samples],
      ...symbols.map((symbol, gene) => [symbol, ...counts(gene)]),
    ],
  }),
  'bedtools multicov, one each': perSample(
    (name) => `${name}.bed`,
    (count) => lines(symbols.map((symbol, gene) => ['chr1', 1e4 * gene, 1e4 * gene + 900, symbol, count(gene)])),
  ),
  'GDC miRNA style': perSample(
    (name) => `${name}.mirbase21.mirnas.quantification.txt`,
    (count) =>
      table(words('miRNA_ID read_count reads_per_million_miRNA_mapped cross-mapped'), (symbol, gene) => [
        symbol,
        count(gene),
        count(gene) / 7,
        'N',
      ]),
  ),
  TPMCalculator: perSample(
    (name) => `${name}_genes.out`,
    (count) =>
      table(
        words('Gene_Id Chr Start End Length Reads TPM ExonLength ExonReads ExonTPM IntronLength IntronReads IntronTPM'),
        (symbol, gene) => [
          symbol,
          'chr1',
          1e4 * gene,
          1e4 * gene + 900,
          900,
          count(gene),
          count(gene) / 7,
          500,
          count(gene) - 1,
          count(gene) / 6,
          400,
          1,
          0.5,
        ],
      ),
  ),
  "RNA-SeQC's GCT, one each": perSample(
    (name) => `${name}.gene_reads.gct`,
    (count) =>
      `#1.2\n30\t1\n${table(['Name', 'Description', 'Counts'], (symbol, gene) => [id(gene), symbol, count(gene)])}`,
  ),
  "Agilent's platform table": [
    probes((gene) => gene + 12),
    `#ID = Agilent feature number\n#COL = Column\n${table(words('ID COL ROW NAME SPOT_ID CONTROL_TYPE REFSEQ GB_ACC GENE GENE_SYMBOL GENE_NAME'), (symbol, gene) => [gene + 12, 266, 170 - gene, probe(gene), probe(gene), 'FALSE', `NM_00${1000 + gene}`, `NM_00${1000 + gene}`, 9000 + gene, symbol, 'a protein'])}`,
  ],
  "BioMart's export": [
    probes((gene) => `2000${gene + 10}_at`),
    table(words('Gene stable ID|Gene name|AFFY HG U133 Plus 2 probe'), (symbol, gene) => [
      id(gene),
      symbol,
      `2000${gene + 10}_at`,
    ]),
  ],
  "Bioconductor's select": [
    probes((gene) => `2000${gene + 10}_at`),
    table(
      words('|PROBEID|SYMBOL|ENTREZID|GENENAME'),
      (symbol, gene) => [gene + 1, `2000${gene + 10}_at`, symbol, 9000 + gene, 'a protein'],
      ',',
    ),
  ],
  "GSEA's chip file": [
    probes((gene) => `2000${gene + 10}_at`),
    table(words('Probe Set ID|Gene Symbol|Gene Title'), (symbol, gene) => [`2000${gene + 10}_at`, symbol, 'a protein']),
  ],
  "Gemma's annotations": [
    probes((gene) => `ILMN_13432${gene + 10}`),
    `# Annotation file generated by Gemma\n${table(words('ElementName GeneSymbols GeneNames GOTerms GemmaIDs NCBIids'), (symbol, gene) => [`ILMN_13432${gene + 10}`, symbol, 'a protein', 'GO:1|GO:2', 70 + gene, 9000 + gene])}`,
  ],
  "NCBI's annotation of its counts": [
    probes((gene) => 900000 + 7 * gene).replace('ID_REF', 'GeneID'),
    table(
      words(
        'GeneID Symbol Description Synonyms GeneType EnsemblGeneID Status ChrAcc ChrStart ChrStop Orientation Length GOFunctionID',
      ),
      (symbol, gene) => [
        900000 + 7 * gene,
        symbol,
        'a protein',
        '',
        'protein-coding',
        id(gene),
        'active',
        'NC_000001.11',
        1e5 * gene,
        1e5 * gene + 900,
        'positive',
        900 + gene,
        '',
      ],
    ),
  ],
  'symbols before their probes': [
    probes((gene) => `2000${gene + 10}_at`),
    table(['symbol', 'probe'], (symbol, gene) => [symbol, `2000${gene + 10}_at`]),
  ],
};

/** Nothing in one of these files shows that its columns are not samples. */
export const isofox = perSample(
  (name) => `${name}.isf.gene_data.csv`,
  (count) =>
    table(
      words(
        'GeneId GeneName Chromosome GeneLength IntronicLength TranscriptCount SplicedFragments UnsplicedFragments AdjTPM RawTPM',
      ),
      (symbol, gene) => [
        id(gene),
        symbol,
        1 + (gene % 9),
        9000 + gene,
        7000 + gene,
        1 + (gene % 4),
        3 * count(gene),
        7 + gene,
        count(gene),
        count(gene) / 1.1,
      ],
      ',',
    ),
);
