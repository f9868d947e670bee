import { html, nothing } from 'lit';
import { catalogue } from '../../engine/generated/catalogue.ts';
import type { RiskResult } from '../../engine/generated/commands.ts';
import { nameOf } from '../../engine/load.ts';
import { listed } from '../../plot/words.ts';
import type { Wanted } from '../../study/definition.ts';
import { withAnalysis, withoutAnalysis } from '../../study/edits.ts';
import { setSecondCohort } from '../../study/file-actions.ts';
import { outcomeOptionsOf } from '../../study/outcome.ts';
import { figureOf, tableOf } from '../../ui/controls.ts';
import { define } from '../../ui/element.ts';
import { chooseFiles, download } from '../../ui/files.ts';
import { problemOf } from '../kit/problem.ts';
import { FeaturesView } from '../screen/features-view.ts';

const wanted = { command: 'risk' } as const;
const savedModel = { command: 'validateRisk' } as const;
const ofOutcome = outcomeOptionsOf('validateRisk');

/** The study's outcome names the first cohort's columns, so the second's is found afresh. */
const outcomeFoundAfresh = Object.fromEntries(
  catalogue.validateRisk.options
    .filter(({ name }) => ofOutcome.includes(name))
    .map((option) => [option.name, option.default]),
);

class RiskPart extends FeaturesView {
  get #onSecondCohort(): Wanted<'validateRisk'> {
    return { ...savedModel, follows: this.session.analysisFor(wanted).id, onSecondCohort: true };
  }

  override render() {
    return this.withFeatures(wanted, () => [
      this.#saved(),
      this.presenting(
        wanted,
        (shown, result) =>
          html`${this.#actions(result)}${this.#tested()}${shown.figures().map(figureOf)}${shown.tables().map(tableOf)}`,
      ),
    ]);
  }

  #actions({ genes, file, model }: RiskResult) {
    // Another cohort has findings of its own, which are not these.
    const canTravel = genes.length > 0 && model.terms.every(({ kind }) => kind !== 'score');
    return html`<div class="row">
      <button class="primary" ?disabled=${!canTravel} @click=${() => this.#test(model.terms[0]?.kind !== 'gene')}>Test it on another cohort…</button>
      <button ?disabled=${!canTravel} @click=${() => download('risk-model.json', file, 'application/json')}>Save the model</button>
      <button class="quiet" @click=${() => this.#openSaved()}>Test a saved model here…</button>
    </div>`;
  }

  async #test(needsDecomposition: boolean): Promise<void> {
    const { session } = this;
    const files = await chooseFiles();
    if (files.length === 0) return;
    await setSecondCohort(
      session,
      files.map((file) => ({ file })),
    );
    const { options, source } = session.analysisFor({ command: 'decompose' });
    const decomposition = { command: 'decompose', onSecondCohort: true } as const;
    const variables = needsDecomposition ? [session.analysisFor(decomposition).id] : undefined;
    await session.amend((study) => {
      const ready = needsDecomposition
        ? withAnalysis(study, decomposition, session.methods, { options, source, unreported: true })
        : study;
      return withAnalysis(ready, this.#onSecondCohort, session.methods, { options: outcomeFoundAfresh, variables });
    });
  }

  async #openSaved(): Promise<void> {
    const [file] = await chooseFiles({ multiple: false });
    if (!file) return;
    const model = await file.text();
    const variables = /"kind":\s*"(activity|fraction)"/.test(model)
      ? [this.session.analysisFor({ command: 'decompose' }).id]
      : undefined;
    this.setAnalysis(savedModel, { inputs: { model }, label: file.name, variables });
  }

  #section(title: string, analysis: Wanted<'validateRisk'>, before: unknown) {
    const { session } = this;
    const remove = () => session.edit((study) => withoutAnalysis(study, session.analysisFor(analysis).id));
    return html`<section class="card stack">
      <div class="row spread"><h2>${title}</h2><button class="quiet" @click=${remove}>Remove this test</button></div>
      ${before}
      ${this.presenting(analysis, (shown) => shown.figures().map(figureOf))}
    </section>`;
  }

  #tested() {
    const { session } = this;
    const files = session.study.secondCohort?.files;
    if (!files || !session.includes(this.#onSecondCohort)) return nothing;
    const problems = files.map((file) => problemOf(session, session.data.failureOf(file)));
    return this.#section(`In ${listed(files.map(nameOf))}`, this.#onSecondCohort, problems);
  }

  #saved() {
    const { session } = this;
    if (!session.includes(savedModel)) return nothing;
    const title = `${session.analysisFor(savedModel).label ?? 'A saved model'}, on ${session.name}`;
    return this.#section(title, savedModel, this.optionsFor(savedModel, { omit: ofOutcome }));
  }
}

define('exprism-risk-part', RiskPart);
