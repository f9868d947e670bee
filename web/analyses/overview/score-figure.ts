import { rectY, ruleY } from '@observablehq/plot';
import { extent, range } from 'd3';
import type { Finding } from '../../engine/generated/commands.ts';
import { neutralColour } from '../../plot/colours.ts';
import { legend, plot, withKeys } from '../../plot/drawing.ts';
import type { Figure, Frame } from '../../plot/figure.ts';
import { slug } from '../../plot/words.ts';

export interface ScoreBin {
  from: number;
  to: number;
  members: number;
  rest: number;
}

export function scoreBins({ scores, samples: own }: Finding, samples: string[]): ScoreBin[] {
  const count = Math.max(10, Math.min(36, Math.round(1.8 * Math.sqrt(scores.length))));
  const [low = 0, high = 0] = extent(scores);
  const step = (high - low) / count || 1;
  const bins = range(count).map((bin) => ({ from: low + bin * step, to: low + (bin + 1) * step, members: 0, rest: 0 }));
  const members = new Set(own);
  for (const [index, score] of scores.entries()) {
    const bin = bins[Math.min(count - 1, Math.floor((score - low) / step))] as ScoreBin;
    bin[members.has(samples[index] ?? '') ? 'members' : 'rest']++;
  }
  return bins;
}

export function scoreFigure(finding: Finding, samples: string[]): Figure {
  const [name, title] = [`${slug(finding.name)}-scores`, 'Its score in each sample'];
  const members = new Set(finding.samples);
  return {
    name,
    title,
    caption:
      finding.shape === 'split'
        ? 'Two groups fit the scores clearly better than one, even a skewed one.'
        : 'No clear gap parts the scores, so the edge of the group is a convention. Prefer the score to the group.',
    draw(frame) {
      const bins = scoreBins(finding, samples);
      const colour = frame.palette.of([finding.name])(finding.name);
      const sides = { x1: 'from', x2: 'to', insetLeft: 0.5, insetRight: 0.5 };
      const bars = (part: Frame) =>
        plot(part, {
          height: part.height ?? 300,
          x: { label: 'Score (standard deviations)' },
          y: { label: 'Samples', tickFormat: (tick) => (Number.isInteger(tick) ? String(tick) : '') },
          marks: [
            rectY(bins, { ...sides, y: (bin) => bin.members + bin.rest, fill: neutralColour }),
            rectY(bins, { ...sides, y: 'members', fill: colour }),
            ruleY([0]),
          ],
        });
      const key = legend(frame, [finding.name, 'The rest'], (label) =>
        label === finding.name ? colour : neutralColour,
      );
      return withKeys(frame, [key], bars);
    },
    table: () => ({
      name,
      title,
      columns: ['Sample', 'Score', 'Member'],
      rows: samples.map((sample, index) => [sample, finding.scores[index], members.has(sample)]),
    }),
  };
}
