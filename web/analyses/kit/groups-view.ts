import { html, type TemplateResult } from 'lit';
import type { GroupSet } from '../../study/group-sets.ts';
import { View } from './view.ts';

export const emptyOf = (text: string) => html`<p class="empty">${text}</p>`;

/**
 * The parts of a step that say which groups it is about. A clinical column goes by name, so that samples without a
 * value are left out of each group's rest.
 */
export const groupsFor = (set: GroupSet | undefined) =>
  set?.source === 'column'
    ? { inputs: {}, options: { by: set.label } }
    : { inputs: { groups: set?.input() ?? [] }, options: {} };

/** A view of whichever set of groups is chosen. */
export abstract class GroupsView extends View {
  protected abstract renderFor(set: GroupSet): TemplateResult;

  override render() {
    const set = this.session.chosenGroups;
    return set
      ? this.renderFor(set)
      : emptyOf('There are no groups yet. Drop an expression matrix or a clinical table here.');
  }

  /** The reader's pick among names, kept under a key; the first if there is none or it has gone. */
  protected pick(key: string, names: readonly string[]): string | undefined {
    return names.find((name) => name === this.session.settings[key]) ?? names[0];
  }
}
