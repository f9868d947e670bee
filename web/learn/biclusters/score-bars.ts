import { extent, type Selection, scaleLinear } from 'd3';
import type { IsaStep } from '../../engine/generated/commands.ts';
import type { Theme } from '../../plot/theme.ts';

/** Upright bars, faint unless they pass the dashed cut. */
export function drawScores(
  group: Selection<SVGGElement, unknown, null, undefined>,
  { scores, cut }: IsaStep,
  [width, height]: [number, number],
  colourOf: (index: number) => string,
  theme: Theme,
) {
  const y = scaleLinear(extent([0, cut, ...scores]) as [number, number], [height - 2, 4]);
  const across = width / scores.length;
  scores.forEach((score, index) => {
    group
      .append('rect')
      .attr('x', index * across)
      .attr('width', across * 0.85)
      .attr('y', y(Math.max(score, 0)))
      .attr('height', Math.abs(y(score) - y(0)))
      .attr('fill', colourOf(index))
      .attr('opacity', score > cut ? 1 : 0.28);
  });
  group
    .append('path')
    .attr('d', `M0,${y(cut)}h${width}`)
    .attr('stroke', theme.ink)
    .attr('stroke-dasharray', '5 3');
}
