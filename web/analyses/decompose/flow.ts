// Which component enters first, second and so on, where there are too many for a Karnaugh map.
import { flatRollup, max, range, sort, sum } from 'd3';
import type { EntryLink } from '../../engine/generated/commands.ts';
import { canvas, fitLabels, legend, withKeys } from '../../plot/drawing.ts';
import type { Frame } from '../../plot/figure.ts';
import { percent } from '../../plot/words.ts';

const namedInStep = 6;
const other = 'Other';
const [barWidth, gap, top] = [9, 11, 22];
const [leastHeight, labelSize] = [170, 11];
/** With less room than this, a shortened name says nothing. */
const leastLabelWidth = 100;

interface Node {
  name: string;
  share: number;
  y: number;
  /** How much of each side the ribbons have taken. */
  arrived: number;
  left: number;
}

/** Each step's commonest components, and the rest as one. */
function namesByStep(links: EntryLink[]): [name: string, share: number][][] {
  return range(max(links, ({ step }) => step) ?? 0).map((index) => {
    const inStep = links.filter(({ step }) => step === index + 1);
    const totals = sort(
      flatRollup(
        inStep,
        (some) => sum(some, ({ share }) => share),
        ({ to }) => to,
      ),
      ([, share]) => -share,
    );
    const named = totals.slice(0, namedInStep).filter(([, share], place) => place === 0 || share >= 0.04);
    const rest = sum(totals.slice(named.length), ([, share]) => share);
    return rest > 0 ? [...named, [other, rest]] : named;
  });
}

export const namesInFlow = (links: EntryLink[]) => namesByStep(links).flatMap((step) => step.map(([name]) => name));

const spacingOf = ({ width }: Frame, links: EntryLink[]) => (width - 16) / (max(links, ({ step }) => step) ?? 1);

function drawRibbons(
  frame: Frame,
  links: EntryLink[],
  colourOf: (name: string) => string,
  labels: Map<string, string>,
): SVGSVGElement {
  const { width, theme } = frame;
  const height = Math.max(leastHeight, frame.height ?? 310);
  const byStep = namesByStep(links);
  const unit = height - top - gap * (max(byStep, ({ length }) => length) ?? 0);
  const steps = byStep.map((named) => {
    let y = top;
    return named.map(([name, share]): Node => {
      y += share * unit + gap;
      return { name, share, y: y - share * unit - gap, arrived: 0, left: 0 };
    });
  });
  const spacing = spacingOf(frame, links);
  const nodeOf = (step: number, name: string | null) =>
    (steps[step]?.find((node) => node.name === name) ?? steps[step]?.at(-1)) as Node;
  const svg = canvas(frame, width, height);

  const ribbons = flatRollup(
    links.filter(({ step }) => step > 1),
    (some) => sum(some, ({ share }) => share),
    ({ step }) => step - 1,
    ({ step, from }) => nodeOf(step - 2, from).name,
    ({ step, to }) => nodeOf(step - 1, to).name,
  ).map(([step, from, to, share]) => ({ step, from: nodeOf(step - 1, from), to: nodeOf(step, to), share }));
  for (const { step, from, to, share } of ribbons.sort((a, b) => a.from.y - b.from.y || a.to.y - b.to.y)) {
    const thickness = share * unit;
    const [x0, x1] = [8 + barWidth + (step - 1) * spacing, 8 + step * spacing];
    const [y0, y1, middle] = [from.y + from.left, to.y + to.arrived, (x0 + x1) / 2];
    from.left += thickness;
    to.arrived += thickness;
    const back = `v${thickness}C${middle},${y1 + thickness} ${middle},${y0 + thickness} ${x0},${y0 + thickness}Z`;
    const ribbon = svg.append('path').attr('d', `M${x0},${y0}C${middle},${y0} ${middle},${y1} ${x1},${y1}${back}`);
    ribbon.attr('fill', colourOf(from.name)).attr('opacity', 0.28);
    if (frame.select) ribbon.append('title').text(`${from.name}, then ${to.name}: ${percent(share)}`);
  }
  steps.forEach((nodes, step) => {
    const x = 8 + step * spacing;
    svg
      .append('text')
      .attr('x', x)
      .attr('y', 14)
      .attr('fill', theme.muted)
      .text(`Entry ${step + 1}`);
    for (const { name, share, y } of nodes) {
      const node = svg.append('g');
      node
        .append('rect')
        .attr('x', x)
        .attr('y', y)
        .attr('width', barWidth)
        .attr('height', Math.max(1, share * unit))
        .attr('fill', colourOf(name));
      node
        .append('text')
        .attr('x', x + barWidth + 4)
        .attr('y', y + (share * unit) / 2 + 4)
        .attr('font-size', labelSize)
        .text(labels.get(name) ?? '');
      if (frame.select) node.append('title').text(`${name}: ${percent(share)}`);
    }
  });
  return svg.node() as SVGSVGElement;
}

/** Names stand beside their bars. If some do not fit there, a key has them all. */
export function drawFlow(frame: Frame, links: EntryLink[], colourOf: (name: string) => string): SVGSVGElement {
  const names = [...new Set(namesInFlow(links))];
  const room = spacingOf(frame, links) - barWidth - 8;
  const labels = fitLabels(names, room, { size: labelSize });
  const areWhole = labels.every((label, index) => label === names[index]);
  const written = new Map(
    areWhole || room >= leastLabelWidth ? names.map((name, index) => [name, labels[index] ?? '']) : [],
  );
  return withKeys(frame, areWhole ? [] : [legend(frame, names, colourOf)], (part) =>
    drawRibbons(part, links, colourOf, written),
  );
}
