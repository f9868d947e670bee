import { html, nothing } from 'lit';
import type { Partitions } from '../../engine/generated/commands.ts';
import { withGroupSet } from '../../study/kept-groups.ts';
import { checkbox, figureOf, tableOf, tabs } from '../../ui/controls.ts';
import { define } from '../../ui/element.ts';
import { emptyOf } from '../kit/groups-view.ts';
import type { Shown } from '../kit/shown.ts';
import { View } from '../kit/view.ts';
import { findings } from '../overview/definition.ts';
import { analyses } from './definition.ts';
import { basisInWords } from './partition-tables.ts';

const wanted = analyses.found;

/** The classes found in the data. */
class PartitionsElement extends View {
  override render() {
    return html`<div class="stack">
      ${this.optionsFor(wanted)}${this.#findingsToSetAside()}
      ${this.presenting(wanted, (shown, result) => this.#found(shown, result))}
    </div>`;
  }

  #findingsToSetAside() {
    const { session } = this;
    const names = session.need(findings)?.findings.map(({ name }) => name) ?? [];
    const { options = {} } = session.analysisFor(wanted);
    const chosen = (options.setAside ?? []) as string[];
    // A finding that has since been renamed or lost must still be there to untick.
    const offered = [
      ...new Set([...names, ...chosen.filter((name) => !session.columns.some((column) => column.name === name))]),
    ];
    const toggle = (name: string) => (on: boolean) =>
      this.setAnalysis(wanted, {
        variables: [session.analysisFor(findings).id],
        options: { ...options, setAside: on ? [...chosen, name] : chosen.filter((each) => each !== name) },
      });
    if (offered.length === 0) return nothing;
    return html`<details><summary>Set findings aside, to see what lies beneath them</summary>
      <div class="row">${offered.map((name) => checkbox(name, chosen.includes(name), toggle(name)))}</div></details>`;
  }

  #found(shown: Shown, { partitions }: Partitions) {
    const { session } = this;
    const choices = partitions.map(
      ({ groups }, index) => [`${index + 1}`, `Partition ${index + 1}: ${groups.length} classes`] as const,
    );
    const rank = this.pick(
      'partition',
      choices.map(([value]) => value),
    );
    const partition = partitions[Number(rank) - 1];
    const evidence = figureOf(shown.figure('partition-evidence'));
    if (!rank || !partition) {
      return html`${emptyOf('The findings on the Overview give each sample a score along each gradient. To cut the cohort anyway, give a number of classes above.')}${evidence}`;
    }
    const keep = () => session.edit((study) => withGroupSet(study, `Partition ${rank}`, partition.groups));
    return html`${choices.length > 1 ? tabs('Partitions', choices, rank, (next) => session.choose('partition', next)) : nothing}
      ${partition.evidence.supported ? nothing : html`<p class="caution">These classes are unstable, or fit no better than gradients would. Treat their boundaries as arbitrary.</p>`}
      ${rank !== '1' && basisInWords(partition) ? html`<p class="help">${basisInWords(partition)}</p>` : nothing}
      ${tableOf(shown.table(`partition-${rank}-classes`))}
      <div class="row">
        <button @click=${keep}>Add these classes to your groups</button>
        <span class="help">The first partition is already on offer as Classes, wherever groups are compared.</span>
      </div>
      ${figureOf(shown.figure(`partition-${rank}-heatmap`))}
      <div class="columns">${figureOf(shown.figure(`partition-${rank}-consensus`))}${evidence}</div>
      ${tableOf(shown.table('partitions'))}`;
  }
}

define('exprism-partitions', PartitionsElement);
