// Writes the widths of Arimo's characters, which are Arial's and Helvetica's, so that text is measured alike everywhere.
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { range, rollup } from 'd3';
import { jsPDF } from 'jspdf';
import { root } from './environments.mjs';

/** Latin, Greek, Cyrillic, punctuation and signs; from the first up to the second. */
const blocks = [
  [0x20, 0x7f],
  [0xa0, 0x180],
  [0x391, 0x3ca],
  [0x410, 0x450],
  [0x2010, 0x203b],
  [0x2080, 0x208a],
  [0x2190, 0x2194],
  [0x2212, 0x2266],
] as const;

/** The characters of each width, in thousandths of the font's size. */
function widthsOf(style: string) {
  const pdf = new jsPDF();
  const file = join(root, `node_modules/@expo-google-fonts/arimo/${style}/Arimo_${style}.ttf`);
  pdf.addFileToVFS(style, readFileSync(file, 'base64'));
  pdf.addFont(style, style, 'normal');
  const font = pdf.setFont(style, 'normal').getFont().metadata;
  const codes = blocks.flatMap(([from, to]) => range(from, to)).filter((code) => font.characterToGlyph(code));
  const widthOf = (code: number) => Math.round(font.widthOfGlyph(font.characterToGlyph(code)));
  return Object.fromEntries(rollup(codes, (alike) => String.fromCodePoint(...alike), widthOf));
}

const widths = { normal: widthsOf('400Regular'), bold: widthsOf('700Bold') };
writeFileSync(join(root, 'web/plot/font-widths.json'), `${JSON.stringify(widths, null, 2)}\n`);
