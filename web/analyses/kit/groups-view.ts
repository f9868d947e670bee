import { html, type TemplateResult } from 'lit';
import type { GroupSet } from '../../study/group-sets.ts';
import { View } from './view.ts';

export const emptyOf = (text: string) => html`<p class="empty">${text}</p>`;

/** A view of whichever set of groups is chosen. */
export abstract class GroupsView extends View {
  protected abstract renderFor(set: GroupSet): TemplateResult;

  override render() {
    const set = this.session.chosenGroups;
    return set
      ? this.renderFor(set)
      : emptyOf('There are no groups yet. Drop an expression matrix or a clinical table here.');
  }
}
