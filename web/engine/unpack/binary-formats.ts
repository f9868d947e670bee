// Files that hold data which Exprism cannot read, and how to get it out of them.

const fromR = (object: string) => `write.csv(${object}, "expression.csv")`;

/** By the bytes that they start with. */
const formats: [RegExp, (name: string) => string][] = [
  [
    /^RD[XAB]\d\n/,
    (name) => `this is an R workspace. In R, export its matrix: ${fromR(`as.matrix(get(load("${name}")[1]))`)}`,
  ],
  [
    /^(X\n\0\0\0|A\n[23]\n|B\n[^\n]\0\0\0)/,
    (name) => `this is an R object (RDS). In R, export it: ${fromR(`as.matrix(readRDS("${name}"))`)}`,
  ],
  [
    /^\x89HDF/,
    (name) =>
      /\.gctx$/i.test(name)
        ? `this is a GCTx file (HDF5). In R, export it: ${fromR(`cmapR::parse_gctx("${name}")@mat`)}`
        : `this is an HDF5 file. If it is AnnData, export it in Python: anndata.read_h5ad("${name}").to_df().T.to_csv("expression.csv")`,
  ],
  [
    /^PAR1[^\w\t ,;]/,
    (name) => `this is a Parquet file. In Python, export it: pandas.read_parquet("${name}").to_csv("expression.csv")`,
  ],
  [
    /^ARROW1\0/,
    (name) => `this is a Feather file. In Python, export it: pandas.read_feather("${name}").to_csv("expression.csv")`,
  ],
  [
    /^(\xFD7zXZ|BZh\d1AY)/,
    (name) =>
      /\.(rds|rda|rdata)$/i.test(name)
        ? `this is a file of R's. In R, export its matrix: ${fromR(`as.matrix(${/s$/i.test(name) ? `readRDS("${name}")` : `get(load("${name}")[1])`})`)}`
        : 'it is packed with xz or bzip2. Unpack it first.',
  ],
  [/^(7z\xBC\xAF|Rar![^\w\s]|\x28\xB5\x2F\xFD)/, () => 'it is packed with 7-Zip, RAR or zstd. Unpack it first.'],
  [/^\xD0\xCF.\xE0/, () => 'this is an old or encrypted Excel workbook. Save it as .xlsx or as CSV.'],
  [/^(\x89PNG|\xFF\xD8\xFF|%PDF)/, () => 'this is not data, but a picture or a document.'],
];

/** Undefined for any other file. */
export function adviceOn(name: string, start: Uint8Array): string | undefined {
  const text = String.fromCharCode(...start.subarray(0, 16));
  return formats.find(([signature]) => signature.test(text))?.[1](name);
}
