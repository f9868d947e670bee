import { css, html, nothing } from 'lit';
import { hasPresenter } from '../analyses/kit/presenter.ts';
import { View } from '../analyses/kit/view.ts';
import { messageOf } from '../engine/errors.ts';
import type { Step } from '../engine/pipeline.ts';
import { checkRecipe, type Recipe } from '../engine/recipe.ts';
import { counted } from '../plot/words.ts';
import { mainSteps } from '../study/analyses.ts';
import { analysisSteps, applyRecipe, recipeOf } from '../study/recipes.ts';
import { checkbox, errorOf } from '../ui/controls.ts';
import { define } from '../ui/element.ts';
import { download } from '../ui/files.ts';
import { baseStyles } from '../ui/styles.ts';
import { type Methods, methodsOf, reportOf, type Section, sectionsOf } from './report.ts';

const published = Object.values(
  import.meta.glob('../../public/recipes/*.json', { eager: true, import: 'default' }),
).map(checkRecipe);

interface Draft {
  sections: Section[];
  included: Section[];
  methods: Methods;
  recipe: Recipe;
  leftOut: string[];
}

class ReportView extends View {
  static override properties = { draft: { state: true }, failure: { state: true }, isSaving: { state: true } };
  static override styles = [
    baseStyles,
    css`
      .saves { display: grid; grid-template-columns: repeat(auto-fit, minmax(220px, 1fr)); gap: 16px; }
      .saves .card { grid-template-rows: auto 1fr auto; align-content: stretch; }
      .methods { max-width: 100ch; font: 15px / 1.6 Georgia, serif; }
      .contents { columns: 260px; }
    `,
  ];

  declare private draft: Draft | undefined;
  declare private failure: string | undefined;
  declare private isSaving: boolean;

  override render() {
    const { session } = this;
    for (const step of mainSteps(session)) if (!session.has(step.id)) session.define(step);
    const outcomes = analysisSteps(session)
      .filter((step) => 'command' in step && hasPresenter(step.command))
      .map((step) => ({ step, ...session.runs.request(step.id) }));
    const finished = outcomes.filter(({ value }) => value);
    const isSettled = outcomes.every(({ value, error }) => value || error);
    const inputs = [session.settings.unreported, ...finished.map(({ value }) => value)];
    if (isSettled) this.memo('draft', inputs, () => this.#attempt(() => this.#write(finished.map(({ step }) => step))));
    const content = isSettled && this.draft && !this.isSaving ? this.#body(this.draft) : undefined;
    return html`<div class="stack">${errorOf(this.failure)}${this.outcome(undefined, content ?? (this.failure && nothing))}</div>`;
  }

  get #unreported(): string[] {
    return (this.session.settings.unreported as string[] | undefined) ?? [];
  }

  async #write(steps: Step[]): Promise<void> {
    const { session } = this;
    const labelOf = (id: string) => session.groupSets.find((set) => id === `${id.split('-')[0]}-${set.id}`)?.label;
    const sections = await sectionsOf(
      session.pipeline,
      steps.map(({ id }) => id),
      labelOf,
    );
    const included = sections.filter(({ id }) => !this.#unreported.includes(id));
    const { recipe, leftOut } = await recipeOf(
      session,
      included.map(({ id }) => id),
    );
    this.draft = { sections, included, recipe, leftOut, methods: methodsOf(session.pipeline, recipe, included) };
  }

  async #attempt(action: () => Promise<void>): Promise<void> {
    this.failure = await action().then(() => undefined, messageOf);
  }

  #body({ sections, included, methods, recipe, leftOut }: Draft) {
    const { session } = this;
    const saver = (title: string, text: string, save: () => Promise<void>) => {
      const onClick = async () => {
        this.isSaving = true;
        await this.#attempt(save);
        this.isSaving = false;
      };
      return html`<div class="card stack tight"><h2>${title}</h2><p class="muted">${text}</p>
        <div><button class=${title === 'Report' ? 'primary' : ''} @click=${onClick}>Save the ${title.toLowerCase()}</button></div></div>`;
    };
    const include = (id: string) => (on: boolean) =>
      session.remember('unreported', on ? this.#unreported.filter((each) => each !== id) : [...this.#unreported, id]);
    const omitted =
      leftOut.length > 0
        ? ` It leaves out ${counted(leftOut.length, 'analysis', 'analyses')} that would put names or values into it.`
        : '';
    return html`
      <div class="saves">
        ${saver(
          'Report',
          'One HTML file with every finding, figure and method. It prints well, and needs nothing else to open.',
          async () =>
            download(
              'exprism-report.html',
              await reportOf(session.pipeline, recipe, included, { document, palette: session.palette }),
              'text/html',
            ),
        )}
        ${saver(
          'Workspace',
          'Restores all of this later: files, options, groups and views. It holds your data.',
          async () => (await import('../study/workspace.ts')).downloadWorkspace(session),
        )}
        ${saver(
          'Recipe',
          `Repeats these analyses, here or with “exprism run”. It holds no patient data, so it can go with a paper.${omitted}`,
          async () => download('exprism-recipe.json', `${JSON.stringify(recipe, null, 2)}\n`, 'application/json'),
        )}
      </div>
      <section class="card stack tight">
        <div class="row spread">
          <h2>Methods paragraph</h2>
          <button @click=${() => navigator.clipboard.writeText([methods.paragraph, '', ...methods.references].join('\n'))}>Copy with references</button>
        </div>
        <p class="methods">${methods.paragraph}</p>
        <ul class="help">${methods.references.map((reference) => html`<li>${reference}</li>`)}</ul>
      </section>
      <section class="card stack tight">
        <h2>What goes in</h2>
        <p class="muted">Every analysis that you have opened, as it now stands.</p>
        <div class="contents">${sections.map(({ id, title }) => checkbox(title, !this.#unreported.includes(id), include(id)))}</div>
      </section>
      <section class="card stack tight">
        <h2>Published settings</h2>
        <p class="muted">Run a paper's analysis on this cohort. Its options replace yours.</p>
        <div class="row">${published.map((each) => html`<button @click=${() => this.#attempt(() => applyRecipe(session, each))}>${each.title}</button>`)}</div>
      </section>`;
  }
}

define('exprism-report-view', ReportView);
