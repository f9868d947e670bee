// Loaded only when a figure is saved as PDF.
import regular from '@expo-google-fonts/arimo/400Regular/Arimo_400Regular.ttf?inline';
import bold from '@expo-google-fonts/arimo/700Bold/Arimo_700Bold.ttf?inline';
import { jsPDF } from 'jspdf';
import { svg2pdf } from 'svg2pdf.js';
import { cssPixelsPerMm, sizeOf } from '../plot/drawing.ts';
import { svgText } from '../plot/figure.ts';

/** It has Arial's widths, and the Greek letters and signs that PDF's own fonts lack. */
const family = 'Arimo';

function requireGlyphs(pdf: jsPDF, text: string): void {
  const { metadata } = pdf.setFont(family, 'normal').getFont();
  const lacking = [...new Set(text)].filter((sign) => sign.trim() && !metadata.characterToGlyph(sign.codePointAt(0)));
  if (lacking.length > 0)
    throw new Error(`the PDF's font lacks ${lacking.slice(0, 5).join(' ')}. Save it as SVG or PNG.`);
}

/** One page of the figure's own size, with its text as text. */
export async function pdfOf(drawn: SVGSVGElement): Promise<Blob> {
  const svg = new DOMParser().parseFromString(svgText(drawn), 'image/svg+xml').documentElement;
  const pixels = sizeOf(drawn);
  const [width, height] = [pixels.width / cssPixelsPerMm, pixels.height / cssPixelsPerMm];
  const orientation = width > height ? 'landscape' : 'portrait';
  const pdf = new jsPDF({ unit: 'mm', format: [width, height], orientation, compress: true, putOnlyUsedFonts: true });
  for (const [weight, address] of Object.entries({ normal: regular, bold })) {
    pdf.addFileToVFS(weight, address.slice(address.indexOf(',') + 1));
    pdf.addFont(weight, family, weight);
  }
  for (const title of svg.querySelectorAll('title')) title.remove();
  requireGlyphs(pdf, svg.textContent);
  for (const node of [svg, ...svg.querySelectorAll('[font-family]')]) node.setAttribute('font-family', family);
  for (const node of svg.querySelectorAll('[font-weight]')) {
    if (Number(node.getAttribute('font-weight')) >= 600) node.setAttribute('font-weight', 'bold');
  }
  await svg2pdf(svg, pdf, { width, height });
  return pdf.output('blob');
}
