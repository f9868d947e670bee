import { html, nothing } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { until } from 'lit/directives/until.js';
import { messageOf } from '../../engine/errors.ts';
import type { Group } from '../../engine/generated/commands.ts';
import type { Handle } from '../../engine/values.ts';
import { errorOf, figureOf } from '../../ui/controls.ts';
import { define } from '../../ui/element.ts';
import { groupHeatmap } from './cohort-heatmap.ts';
import { View } from './view.ts';

/** One group's genes, in its samples against the rest of the working cohort. */
export class GroupHeatmapElement extends View {
  static override properties = { group: { attribute: false } };

  declare group: Group | undefined;

  override render() {
    const { group, session } = this;
    const cohort = session.pipeline.peek<{ cohort: Handle<'Cohort'> }>('prepared')?.cohort;
    if (!group || !cohort) return nothing;
    const figure = () =>
      groupHeatmap(session.engine, cohort, group).then(figureOf, (error) => errorOf(messageOf(error)));
    return html`${guard([group, cohort], () => until(figure()))}`;
  }
}

define('exprism-group-heatmap', GroupHeatmapElement);
