// Marker genes of the cells around a tumour. The lists are model-labelled: chosen from general knowledge for being
// high in one lineage and low in epithelial cells, and fitted to no cohort.
import { query, writeShipped } from './packages.ts';

const markers = {
  immune: {
    Leukocytes: `PTPRC CD53 CD37 CD48 CD52 LAPTM5 CORO1A LCP2 ITGB2 ITGAL DOCK2 NCKAP1L EVI2B SASH3 IL10RA CYTIP ARHGAP9
      ARHGAP30 WAS PLEK HCLS1 SELPLG BIN2 IKZF1 MYO1F SRGN`,
    'T cells': 'CD2 CD3D CD3E CD3G CD5 CD6 CD247 CD28 CD96 ITK LCK TRAT1 SIRPG UBASH3A THEMIS SH2D1A ICOS ZAP70',
    'CD8 T cells': 'CD8A CD8B GZMK CCL5 EOMES CRTAM ZNF683',
    'Cytotoxic lymphocytes': 'GZMA GZMB GZMH GZMM PRF1 NKG7 GNLY KLRD1 KLRK1 CST7 CTSW FASLG',
    'Regulatory T cells': 'FOXP3 CTLA4 IL2RA CCR8 CCR4 TIGIT TNFRSF4',
    'NK cells': 'NCR1 KLRF1 KLRC1 KIR2DL1 KIR2DL3 KIR2DL4 KIR3DL1 SH2D1B XCL1 XCL2 CD160 S1PR5',
    'B cells': 'CD19 MS4A1 CD79A CD79B CD22 PAX5 BANK1 BLK FCRL1 FCRLA TNFRSF13B TNFRSF13C VPREB3 CR2 FCER2 TCL1A',
    'Plasma cells': 'MZB1 TNFRSF17 JCHAIN DERL3 FCRL5 POU2AF1 PIM2 IGLL5 IGKC IGHG1 IGHA1',
    Macrophages: `CD14 CD68 CD163 CSF1R C1QA C1QB C1QC AIF1 TYROBP FCER1G MS4A4A MS4A6A MS4A7 VSIG4 MSR1 MRC1 FOLR2
      C3AR1 CD86 LILRB4 SLCO2B1 CYBB`,
    'Dendritic cells': 'CD1C CD1E CD1B CLEC10A FCER1A CLEC9A XCR1 FLT3 LAMP3 CCL22 CCL17 LILRA4',
    Neutrophils: 'FCGR3B CXCR1 CXCR2 CSF3R FPR1 FPR2 S100A12 CEACAM3 ADGRG3 VNN2 AQP9 MNDA',
    'Mast cells': 'TPSAB1 TPSB2 CPA3 MS4A2 HDC CTSG CMA1 HPGDS SIGLEC6 IL1RL1',
  },
  stromal: {
    Fibroblasts: `COL1A1 COL1A2 COL3A1 COL5A1 COL5A2 COL6A1 COL6A2 COL6A3 DCN LUM FAP PDGFRA THBS2 SFRP2 FBN1 VCAN
      CDH11 AEBP1 MMP2 POSTN CTSK PCOLCE`,
    'Endothelial cells': 'PECAM1 CDH5 VWF CLDN5 KDR TIE1 TEK ESAM CLEC14A ROBO4 MMRN2 EMCN PLVAP ECSCR ADGRL4 CD34',
    'Pericytes and smooth muscle': 'RGS5 ACTA2 MYH11 TAGLN CNN1 LMOD1 MYL9 PDGFRB HIGD1B COX4I2 KCNJ8 ABCC9',
    Adipocytes: 'ADIPOQ PLIN1 PLIN4 FABP4 LEP CIDEA CIDEC LIPE GPD1 LPL TRARG1 AQP7',
  },
};

// The description tells `decompose` that the set is no part of the tumour, and so counts against its purity.
const rows = Object.entries(markers).flatMap(([lineage, types]) =>
  Object.entries(types).map(([name, genes]) => [name, `non-tumour: ${lineage}`, ...genes.split(/\s+/).sort()]),
);
const symbols = new Set(query('org.Hs.eg.db', 'SELECT symbol FROM gene_info').flat());
const unknown = rows.flatMap((row) => row.slice(2)).filter((gene) => !symbols.has(gene));
if (unknown.length > 0) throw new Error(`Not current symbols: ${unknown.join(', ')}`);
writeShipped('cell-markers.gmt.gz', rows);
