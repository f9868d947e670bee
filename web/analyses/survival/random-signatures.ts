// A signature against random ones of its size, as survival and the regressions tell and show it.
import * as Plot from '@observablehq/plot';
import { bin, max, range } from 'd3';
import type { RandomSignatures } from '../../engine/generated/commands.ts';
import { neutralColour } from '../../plot/colours.ts';
import { plot } from '../../plot/drawing.ts';
import type { Figure } from '../../plot/figure.ts';
import { pIs } from '../../plot/statistics-words.ts';
import { number, percent } from '../../plot/words.ts';

type Random = RandomSignatures | null;

export function randomSentence(random: Random): string {
  if (!random) return '';
  const { p, asStrong, significant, genes, randomZ } = random;
  return `The signature ${p < 0.05 ? 'does' : 'does not clearly do'} better than random signatures of ${genes} genes: ${number(asStrong)} of ${number(randomZ.length)} are as strong (${pIs(p)}), and ${percent(significant / randomZ.length)} reach p < 0.05.`;
}

export const randomMethods = (random: Random) =>
  random
    ? `The signature, a weighted mean of ${random.genes} genes' z-scores, was compared by its score statistic with ${random.randomZ.length} that had the same weights on random genes (Venet et al. 2011).`
    : '';

export const randomCitations = (random: Random) =>
  random
    ? [
        'Venet D, Dumont JE, Detours V (2011). Most random gene expression signatures are significantly associated with breast cancer outcome. PLoS Computational Biology 7, e1002240.',
      ]
    : [];

export function randomFigures(random: Random): Figure[] {
  if (!random) return [];
  const titles = { name: 'random-signatures', title: `${random.signature} against random signatures` };
  const [own, others] = [Math.abs(random.z), random.randomZ.map(Math.abs)];
  const reach = 1.08 * Math.max(own, max(others) ?? 0, 2.5);
  const bins = bin()
    .domain([0, reach])
    .thresholds(range(0, reach, reach / 40))(others);
  const isRight = own > reach / 2;
  return [
    {
      ...titles,
      caption: 'Bars count random signatures by their strength. Those to the right of the dashed line reach p < 0.05.',
      table: () => ({
        ...titles,
        columns: ['Signature', 'z'],
        rows: [[random.signature, random.z], ...random.randomZ.map((z, index) => [`Random ${index + 1}`, z])],
      }),
      draw: (frame) =>
        plot(
          { ...frame, width: frame.height ? frame.width : Math.min(frame.width, 820) },
          {
            height: frame.height ?? 220,
            marginTop: 26,
            x: { domain: [0, reach], label: 'Strength, |z|', ticks: Math.min(8, frame.width / 70) },
            y: { label: 'Random signatures', ticks: 4 },
            marks: [
              Plot.rectY(bins, { x1: 'x0', x2: 'x1', y: 'length', fill: neutralColour, insetRight: 1 }),
              Plot.ruleY([0]),
              Plot.ruleX([1.96], { stroke: frame.theme.muted, strokeDasharray: '3 3' }),
              Plot.ruleX([own], { stroke: frame.theme.accent, strokeWidth: 2.5 }),
              Plot.text([own], {
                x: own,
                text: () => 'This signature',
                frameAnchor: 'top',
                textAnchor: isRight ? 'end' : 'start',
                dy: -16,
                fill: frame.theme.accent,
              }),
            ],
          },
        ),
    },
  ];
}
