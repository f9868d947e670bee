import { nothing } from 'lit';
import type { Group } from '../../engine/generated/commands.ts';
import { figureOf } from '../../ui/controls.ts';
import { define } from '../../ui/element.ts';
import { groupHeatmap, loadGroupCells } from './cohort-heatmap.ts';
import { View } from './view.ts';

/** One group's genes, in its samples against the rest of the working cohort. */
export class GroupHeatmapElement extends View {
  static override properties = { group: { attribute: false } };

  declare group: Group | undefined;

  override render() {
    const { group, session } = this;
    const cohort = session.pipeline.peek<'prepare'>('prepared')?.cohort;
    if (!group || !cohort) return nothing;
    const { value, error } = this.awaited('figure', [group, cohort], async () =>
      groupHeatmap(group, await loadGroupCells(session.engine, cohort, group)),
    );
    return this.outcome(error, value && figureOf(value));
  }
}

define('exprism-group-heatmap', GroupHeatmapElement);
