import { html, nothing } from 'lit';
import { nameOf } from '../../engine/load.ts';
import { listed } from '../../plot/words.ts';
import type { Wanted } from '../../study/definition.ts';
import { openModel } from '../../study/dropping.ts';
import { setSecondCohort } from '../../study/file-actions.ts';
import type { GroupSet } from '../../study/group-sets.ts';
import { withGroupSet } from '../../study/kept-groups.ts';
import { tableOf, tabs } from '../../ui/controls.ts';
import { define } from '../../ui/element.ts';
import { chooseFiles, download } from '../../ui/files.ts';
import { emptyOf, GroupsView } from '../kit/groups-view.ts';
import { problemOf } from '../kit/problem.ts';
import { freezing, replicating } from './definition.ts';

const parts = [
  ['freeze', 'Freeze and test'],
  ['apply', 'Apply a saved model'],
] as const;

const savedModel = { command: 'apply' } as const;

class ModelsView extends GroupsView {
  override render() {
    const part = this.session.view.modelPart ?? 'freeze';
    return html`<div class="stack">
      ${tabs('Models', parts, part, (next) => this.session.choose('modelPart', next))}
      ${part === 'apply' ? this.#applySaved() : super.render()}
    </div>`;
  }

  protected renderFor(set: GroupSet) {
    const { session } = this;
    const chooser = html`<div class="card fields">${this.groupChooser()}</div>`;
    if (session.groupsIn(set)?.length === 0) return html`${chooser}${emptyOf('There are no such groups to freeze.')}`;
    const choices = { groups: set.source, idOf: (wanted: Wanted) => session.analysisFor(wanted).id };
    const chooseSecond = async () => {
      const files = await chooseFiles();
      if (files.length > 0)
        await setSecondCohort(
          session,
          files.map((file) => ({ file })),
        );
    };
    return html`${chooser}${this.presenting(
      freezing(choices),
      (shown, { file }) => html`
        <div class="row">
          <button class="primary" @click=${chooseSecond}>Test it on another cohort…</button>
          <button @click=${() => download('model.json', file, 'application/json')}>Save the model</button>
          <span class="help">Choose or drop a matrix, of one sample or many, together with its clinical table if it has one.</span>
        </div>
        ${session.study.secondCohort ? nothing : shown.tables().map(tableOf)}`,
    )}${this.#onSecondCohort(replicating(choices))}`;
  }

  #onSecondCohort(wanted: Wanted<'apply'>) {
    const { session } = this;
    const files = session.study.secondCohort?.files;
    if (!files) return nothing;
    const matrices = files.filter((file) => session.data.roleOf(file) === 'expression');
    return html`<section class="stack">
      <div class="row spread">
        <h2>In ${listed((matrices.length > 0 ? matrices : files).map(nameOf))}</h2>
        <button class="quiet" @click=${() => setSecondCohort(session, [])}>Remove this cohort</button>
      </div>
      ${files.map((file) => problemOf(session, session.data.failureOf(file)))}
      ${!session.isLoading && matrices.length === 0 ? emptyOf('The model needs an expression matrix to be applied to.') : [this.optionsFor(wanted), this.presenting(wanted)]}
    </section>`;
  }

  #applySaved() {
    const { session } = this;
    const hasModel = session.includes(savedModel);
    const { label = 'The model' } = session.analysisFor(savedModel);
    const choose = async () => {
      const [file] = await chooseFiles({ multiple: false });
      if (file) await openModel(session, file);
    };
    const groups = hasModel && session.need(savedModel)?.groups.filter(({ samples }) => samples.length > 0);
    return html`<div class="row">
        <button class=${hasModel ? '' : 'primary'} @click=${choose}>Choose a model…</button>
        ${groups ? html`<button @click=${() => session.edit((study) => withGroupSet(study, `Groups of ${label}`, groups))}>Add its groups to yours</button>` : nothing}
        <span class="help">${hasModel ? `${label}, applied to ${session.name}.` : 'A model.json saved under “Freeze and test”. It is applied to the cohort that is loaded.'}</span>
      </div>
      ${hasModel ? [this.optionsFor(savedModel), this.presenting(savedModel)] : nothing}`;
  }
}

define('exprism-models-view', ModelsView);
