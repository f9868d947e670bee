// A context's drivers and passengers, as a network.
import { forceCenter, forceLink, forceSimulation, forceX, forceY, group } from 'd3';
import type { Context, ContextGene, ContextLink, GeneState } from '../../engine/generated/commands.ts';
import { diverging, neutralColour } from '../../plot/colours.ts';
import { type Canvas, canvas, fitText, legend, stack, textWidth } from '../../plot/drawing.ts';
import type { Figure, Frame } from '../../plot/figure.ts';
import type { Theme } from '../../plot/theme.ts';
import { counted, number, slug } from '../../plot/words.ts';

interface GeneNode {
  member: ContextGene;
  label: string;
  halfWidth: number;
  x: number;
  y: number;
  vx: number;
  vy: number;
}

const halfHeight = 10;
const [keyHeight, leastHeight] = [26, 160];
/** Labels are wide and low, so the layout runs on a taller sheet, where they are nearly round. */
const stretch = 1.9;

const stateColour = (theme: Theme, state: GeneState) =>
  state === 'unchanged' ? neutralColour : diverging(theme)(state === 'high' ? 0.9 : 0.08);

const touches = ({ driver, passenger }: ContextLink, gene: string | undefined) => driver === gene || passenger === gene;

/** After the links of the gene that is lit, the most typical drivers take turns to add their closest passenger. */
function linksToShow({ genes, links }: Context, mostGenes: number, lit: string | undefined): ContextLink[] {
  const byDriver = group(links, ({ driver }) => driver);
  const drivers = genes.filter((gene) => byDriver.has(gene)).slice(0, Math.ceil(mostGenes / 3));
  const chosen = links.filter((link) => touches(link, lit)).slice(0, Math.ceil(mostGenes / 4));
  const shown = new Set([...drivers, ...chosen.flatMap(({ driver, passenger }) => [driver, passenger])]);
  for (let turn = 0; turn < mostGenes && chosen.length < 2.2 * mostGenes; turn++) {
    for (const driver of drivers) {
      const link = byDriver.get(driver)?.[turn];
      if (!link || chosen.includes(link) || (shown.size >= mostGenes && !shown.has(link.passenger))) continue;
      shown.add(link.passenger);
      chosen.push(link);
    }
  }
  return chosen;
}

/** Moves every two genes apart, by a share of the way between them. For so few, that is quicker than d3's trees. */
function pushApart(nodes: GeneNode[], ahead: number, shareOf: (distance: number, touching: number) => number): void {
  for (const one of nodes) {
    for (const other of nodes) {
      if (other === one) break;
      const dx = one.x - other.x + ahead * (one.vx - other.vx);
      const dy = one.y - other.y + ahead * (one.vy - other.vy) || 0.01;
      const share = shareOf(Math.sqrt(dx * dx + dy * dy), one.halfWidth + other.halfWidth + 10);
      one.vx += share * dx;
      one.vy += share * dy;
      other.vx -= share * dx;
      other.vy -= share * dy;
    }
  }
}

const overlapShare = (distance: number, touching: number) => Math.max(0, touching / distance - 1) / 2;

function layOut(members: ContextGene[], links: ContextLink[], width: number, height: number): Map<string, GeneNode> {
  const nodes = members.map((member): GeneNode => {
    const label = fitText(member.gene, 110, 11);
    return { member, label, halfWidth: textWidth(label, 11) / 2 + 8, x: Number.NaN, y: Number.NaN, vx: 0, vy: 0 };
  });
  const spacing = Math.min(150, Math.sqrt((width * height * stretch) / nodes.length));
  const springs = links.map(({ driver, passenger }) => ({ source: driver, target: passenger }));
  const simulation = forceSimulation(nodes)
    .force(
      'links',
      forceLink<GeneNode, (typeof springs)[0]>(springs)
        .id(({ member }) => member.gene)
        .distance(1.2 * spacing),
    )
    .force('apart', (alpha) =>
      pushApart(nodes, 0, (distance) => 0.035 * alpha * (spacing / Math.max(1, distance)) ** 2),
    )
    .force('x', forceX().strength((0.08 * height * stretch) / width))
    .force('y', forceY().strength(0.08))
    .force('centre', forceCenter())
    .alphaDecay(0.065)
    .stop();
  const within = (value: number, reach: number) => Math.max(-reach, Math.min(reach, value));
  for (let tick = 0; tick < 90; tick++) {
    // Keeping labels apart matters only once the network has unfolded.
    if (tick === 40)
      for (const pass of ['first', 'second']) simulation.force(pass, () => pushApart(nodes, 1, overlapShare));
    simulation.tick();
    for (const node of nodes) {
      node.x = within(node.x, width / 2 - node.halfWidth - 2);
      node.y = within(node.y, (height / 2 - halfHeight - 2) * stretch);
    }
  }
  return new Map(
    nodes.map((node) => [node.member.gene, { ...node, x: width / 2 + node.x, y: height / 2 + node.y / stretch }]),
  );
}

/** From the middle of one label to the edge of another. */
function arrowPath(from: GeneNode, to: GeneNode): string {
  const length = Math.hypot(to.x - from.x, to.y - from.y) || 1;
  const [dx, dy] = [(to.x - from.x) / length, (to.y - from.y) / length];
  const edge = Math.min(to.halfWidth / Math.abs(dx), halfHeight / Math.abs(dy), length) + 1;
  const at = (back: number, side = 0) =>
    `${(to.x - dx * (edge + back) - dy * side).toFixed(1)},${(to.y - dy * (edge + back) + dx * side).toFixed(1)}`;
  return `M${from.x.toFixed(1)},${from.y.toFixed(1)}L${at(6)}M${at(0)}L${at(6, 2.4)}L${at(6, -2.4)}Z`;
}

function drawGenes(svg: Canvas, { theme }: Frame, nodes: GeneNode[]) {
  const colourOf = ({ member }: GeneNode) => stateColour(theme, member.state);
  const genes = svg.append('g').selectAll('g').data(nodes).join('g');
  genes.attr('transform', ({ x, y }) => `translate(${x.toFixed(1)},${y.toFixed(1)})`);
  genes
    .append('rect')
    .attr('x', ({ halfWidth }) => -halfWidth)
    .attr('y', -halfHeight)
    .attr('width', ({ halfWidth }) => 2 * halfWidth)
    .attr('height', 2 * halfHeight)
    .attr('rx', halfHeight)
    .attr('stroke', colourOf)
    .attr('fill', (node) => (node.member.motif ? colourOf(node) : theme.paper));
  genes
    .append('text')
    .attr('y', 4)
    .attr('text-anchor', 'middle')
    .attr('font-size', 11)
    .attr('fill', ({ member }) => (member.motif ? theme.paper : theme.ink))
    .text(({ label }) => label);
  return genes;
}

function drawHalo(svg: Canvas, { theme }: Frame, { x, y, halfWidth }: GeneNode) {
  const glow = 6;
  svg
    .append('rect')
    .attr('x', x - halfWidth - glow)
    .attr('y', y - halfHeight - glow)
    .attr('width', 2 * (halfWidth + glow))
    .attr('height', 2 * (halfHeight + glow))
    .attr('rx', halfHeight + glow)
    .attr('fill', '#f0e442')
    .attr('stroke', theme.ink);
}

function draw(frame: Frame, context: Context, lit: string | undefined): SVGSVGElement {
  const { width, theme } = frame;
  const height = frame.height
    ? Math.max(leastHeight, frame.height - keyHeight)
    : Math.min(440, 160 + 14 * context.genes.length);
  const links = linksToShow(context, Math.max(6, Math.min(45, Math.floor((width * height) / 6500))), lit);
  const members = context.members.filter(({ gene }) => gene === lit || links.some((link) => touches(link, gene)));
  const nodes = layOut(members, links, width, height);
  const nodeOf = (gene: string) => nodes.get(gene) as GeneNode;

  const svg = canvas(frame, width, height);
  const arrows = svg
    .append('g')
    .attr('stroke', theme.muted)
    .attr('fill', theme.muted)
    .attr('stroke-width', 0.8)
    .selectAll('path')
    .data(links)
    .join('path');
  arrows.attr('d', ({ driver, passenger }) => arrowPath(nodeOf(driver), nodeOf(passenger)));
  const lightUp = (gene: string | undefined) =>
    arrows.attr('opacity', (link) => (gene === undefined ? 0.5 : touches(link, gene) ? 1 : 0.12));
  lightUp(lit);
  const litNode = lit === undefined ? undefined : nodes.get(lit);
  if (litNode) drawHalo(svg, frame, litNode);
  const genes = drawGenes(svg, frame, [...nodes.values()]);
  if (frame.select) {
    genes
      .attr('cursor', 'default')
      .append('title')
      .text(
        ({ member: { gene, state, motif, conditioning, crosstalk } }) =>
          `${gene} ${state}${motif ? `, drives ${counted(motif.passengers, 'passenger')}` : ''}\nconditioning ${number(conditioning)}, crosstalk ${number(crosstalk)}`,
      );
    genes.on('pointerenter', (_, { member }) => lightUp(member.gene));
    genes.on('pointerleave', () => lightUp(lit));
  }
  const states = [...new Set([...nodes.values()].map(({ member }) => member.state))];
  const key = legend(frame, states, (state) => stateColour(theme, state as GeneState));
  return stack(frame, svg.node() as SVGSVGElement, key);
}

/** `lit` is one of its genes, which is then drawn and picked out. */
export function contextNetwork(context: Context, lit?: string): Figure {
  const name = `${slug(context.name)}-network`;
  const title = `Network of ${context.name}`;
  const isUnlinked = lit !== undefined && !context.links.some((link) => touches(link, lit));
  return {
    name,
    title,
    caption: `Arrows run from a driver (filled) to genes that follow it. The closest of ${counted(context.pairs, 'pair')} are drawn; they show co-expression, not cause.${isUnlinked ? ` ${lit} holds in its samples, but is in none of its closest pairs.` : ''}`,
    draw: (frame) => draw(frame, context, lit),
    table: () => ({
      name,
      title,
      columns: ['Driver', 'Passenger', 'Conditioning', 'Crosstalk', { label: 'p', format: 'p' }],
      rows: context.links.map(({ driver, passenger, conditioning, crosstalk, p }) => [
        driver,
        passenger,
        conditioning,
        crosstalk,
        p,
      ]),
    }),
  };
}
