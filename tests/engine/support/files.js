import { gzipSync } from 'node:zlib';
import { strToU8, zipSync } from 'fflate';
import { bundleOf } from '../../../web/engine/unpack/tar.ts';

export const symbols =
  'ESR1 ERBB2 GATA3 FOXA1 MKI67 EGFR PSMB2 MSN LASP1 XBP1 STMN1 ODC1 SPARCL1 CIRBP GSTP1 PLOD1 PSMD2 HDGF ANXA1 PAICS LDHB PFKP KPNA2 CSE1L PSMA7 HTRA1 SLC7A5 CSTB PCNA ADRM1'.split(
    ' ',
  );

/** Made-up read counts, in which each gene keeps its level from sample to sample. */
export const countOf = (gene, sample) =>
  Math.round(2 ** (3 + ((gene * 7) % 11) + 0.6 * Math.sin(gene * gene + 5 * sample)));

export const lines = (rows, separator = '\t') => rows.map((row) => `${[row].flat().join(separator)}\n`).join('');

/** A folder, from its files' contents by path. */
export const folderOf = (files, name = 'folder') =>
  bundleOf(
    name,
    Object.entries(files).map(([path, content]) => [path, new File([content], path.split('/').at(-1))]),
  );

export const tarGzOf = async (files, name = 'study.tar.gz') =>
  new File([gzipSync(await folderOf(files).arrayBuffer())], name);

export const zipOf = (files, name = 'study.zip') =>
  new File(
    [zipSync(Object.fromEntries(Object.entries(files).map(([path, text]) => [path, strToU8(text)])), { level: 1 })],
    name,
  );

const letters = (column) =>
  (column < 26 ? '' : letters(Math.floor(column / 26) - 1)) + String.fromCharCode(65 + (column % 26));

/** Sheets are rows by name. A cell is a number, a text, or the XML of its attributes and contents. */
export function workbookOf(sheets, name = 'book.xlsx') {
  const cell = (value, at) =>
    typeof value === 'number'
      ? `<c r="${at}"><v>${value}</v></c>`
      : typeof value === 'string'
        ? `<c r="${at}" t="inlineStr"><is><t>${value}</t></is></c>`
        : `<c r="${at}" ${value.attributes ?? ''}>${value.xml}</c>`;
  const row = (cells, index) =>
    `<row r="${index + 1}">${cells.map((value, column) => cell(value, letters(column) + (index + 1))).join('')}</row>`;
  const names = Object.keys(sheets);
  const each = (write) => names.map(write).join('');
  return zipOf(
    {
      'xl/workbook.xml': `<workbook xmlns:r="r"><sheets>${each((sheet, id) => `<sheet name="${sheet}" r:id="r${id}"/>`)}</sheets></workbook>`,
      'xl/_rels/workbook.xml.rels': `<Relationships>${each((_, id) => `<Relationship Id="r${id}" Target="worksheets/${id}.xml"/>`)}</Relationships>`,
      'xl/styles.xml': '<styleSheet><cellXfs><xf numFmtId="0"/><xf numFmtId="16"/></cellXfs></styleSheet>',
      'xl/sharedStrings.xml': '<sst><si><r><t>A &amp;</t></r><r><t> B</t></r></si></sst>',
      ...Object.fromEntries(
        names.map((sheet, id) => [
          `xl/worksheets/${id}.xml`,
          `<worksheet><sheetData>${sheets[sheet].map(row).join('')}</sheetData></worksheet>`,
        ]),
      ),
    },
    name,
  );
}
