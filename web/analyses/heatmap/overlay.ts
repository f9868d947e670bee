// What only the live heatmap shows: the cursor, a run being swept, and how much is in view.
import { rgb } from 'd3';
import { type Box, boxOf, type Layout } from '../../plot/heatmap/layout.ts';
import { cornersOf, type Surface } from '../../plot/heatmap/paint.ts';
import { type Run, type SideName, sideNames } from '../../plot/heatmap/scene.ts';
import type { Theme } from '../../plot/theme.ts';
import type { Gestures } from './gestures.ts';
import { isWhole } from './spans.ts';

const faint = (colour: string, opacity: number) => rgb(colour).copy({ opacity }).toString();
const only = (index: number): Run => ({ from: index, to: index + 1 });

export function paintOverlay(
  surface: Surface,
  layout: Layout,
  { viewport, focus, swept }: Gestures,
  theme: Theme,
): void {
  const stripe = (side: SideName, run: Run): Box =>
    side === 'rows' ? boxOf(layout, run, layout.columns.scale.visible) : boxOf(layout, layout.rows.scale.visible, run);
  surface.clipped(layout.cells, () => {
    const { cell, choice } = focus?.hit ?? {};
    if (cell) {
      surface.boxes([stripe('rows', only(cell.row)), stripe('columns', only(cell.column))], faint(theme.ink, 0.12));
      surface.lines([cornersOf(boxOf(layout, only(cell.row), only(cell.column)))], theme.ink, 1.5);
    }
    const [first = 0, last = -1] = cell ? [] : [choice?.items[0], choice?.items.at(-1)];
    const pointed =
      choice?.items.length === last - first + 1 ? { side: choice.side, run: { from: first, to: last + 1 } } : undefined;
    const band = swept ?? pointed;
    if (!band) return;
    surface.boxes([stripe(band.side, band.run)], faint(theme.accent, 0.15));
    surface.lines([cornersOf(stripe(band.side, band.run))], theme.accent, 1.5);
  });

  for (const side of sideNames.filter((each) => !isWhole(viewport[each]))) {
    const { scale, box, labels } = layout[side];
    const rail = { start: labels.start + labels.depth - 4, depth: 4 };
    const from = scale.start + viewport[side].from * (scale.length - 6);
    surface.boxes([box(scale.start, scale.end, rail)], theme.line);
    surface.boxes([box(from, scale.start + viewport[side].to * (scale.length - 6) + 6, rail)], theme.muted);
  }
}
