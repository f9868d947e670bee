import { html, nothing } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import type { AppliedModel } from '../../engine/generated/commands.ts';
import { tableOf, tabs } from '../../ui/controls.ts';
import { define } from '../../ui/element.ts';
import { chooseFiles, download } from '../../ui/files.ts';
import { GroupsView } from '../kit/groups-view.ts';
import './applied-model.ts';
import { cohort } from '../../study/analyses.ts';
import type { GroupSet } from '../../study/group-sets.ts';
import { type CommandStep, Session } from '../../study/session.ts';

const parts = [
  ['freeze', 'Freeze and test'],
  ['apply', 'Apply a saved model'],
] as const;

class ModelsView extends GroupsView {
  /** The second cohort has a session of its own, so that it leaves the first and its results alone. */
  #second: Session | undefined;

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#second?.close();
    this.#second = undefined;
  }

  override render() {
    const part = String(this.session.settings.modelPart ?? 'freeze');
    return html`<div class="stack">
      ${tabs('Models', parts, part, (next) => this.session.remember('modelPart', next))}
      ${part === 'apply' ? this.#applySaved() : super.render()}
    </div>`;
  }

  protected renderFor(set: GroupSet) {
    const chooser = html`<div class="card fields">${this.groupChooser()}</div>`;
    if (set.groups()?.length === 0) return html`${chooser}<p class="empty">There are no such groups to freeze.</p>`;
    return html`${chooser}${this.presenting(
      this.#freezing(set),
      ({ tables }, { file }) => html`
        <div class="row">
          <button class="primary" @click=${() => this.#chooseSecond()}>Test it on another cohort…</button>
          <button @click=${() => download('model.json', file, 'application/json')}>Save the model</button>
          <span class="help">Choose a matrix, of one sample or many, together with its clinical table if it has one.</span>
        </div>
        ${this.#second ? this.#onSecond(this.#second, file) : tables.map(tableOf)}`,
    )}`;
  }

  #freezing(set: GroupSet): CommandStep<'freeze' | 'freezeDecomposition'> {
    const id = `freeze-${set.id}`;
    const groups = set.input();
    const source = this.session.pipeline.step(set.id);
    return source && 'command' in source && source.command === 'decompose'
      ? { ...source, id, command: 'freezeDecomposition' }
      : { id, command: 'freeze', inputs: { cohort, groups } };
  }

  #onSecond(second: Session, model: string) {
    return keyed(
      second,
      html`<section class="stack" .providedSession=${second}>
        <h2>In ${second.data.name}</h2>
        <exprism-applied-model .model=${model}></exprism-applied-model>
      </section>`,
    );
  }

  async #chooseSecond() {
    const files = await chooseFiles();
    if (files.length === 0) return;
    const second = await Session.open();
    if (!this.isConnected) return second.close();
    second.palette = this.session.palette;
    this.#second?.close();
    this.#second = second;
    const loading = second.data.add(files.map((file) => ({ file })));
    this.requestUpdate();
    await loading;
    this.requestUpdate();
  }

  #applySaved() {
    const { session } = this;
    const model = session.settings.model as { name: string; text: string } | undefined;
    const choose = async () => {
      const [file] = await chooseFiles({ multiple: false });
      if (file) session.remember('model', { name: file.name, text: await file.text() });
    };
    const groups = model && session.pipeline.peek<AppliedModel>('apply')?.groups;
    const keep = () => {
      for (const group of groups ?? []) {
        if (group.samples.length > 0) session.keepGroup({ ...group, name: `Model: ${group.name}` });
      }
    };
    return html`<div class="row">
        <button class=${model ? '' : 'primary'} @click=${choose}>Choose a model…</button>
        ${groups ? html`<button @click=${keep}>Add its groups to yours</button>` : nothing}
        <span class="help">${model ? `${model.name}, applied to ${session.data.name}.` : 'A model.json saved here or by exprism freeze. It is applied to the cohort that is loaded.'}</span>
      </div>
      ${model ? html`<exprism-applied-model .model=${model.text}></exprism-applied-model>` : nothing}`;
  }
}

define('exprism-models-view', ModelsView);
