import { sort } from 'd3';
import { css, html, nothing } from 'lit';
import { checksumOf } from '../../engine/checksum.ts';
import { messageOf } from '../../engine/errors.ts';
import type { Figure, Frame } from '../../plot/figure.ts';
import { counted } from '../../plot/words.ts';
import { groupsId } from '../../study/analyses.ts';
import { applyRecipe } from '../../study/applying.ts';
import { withReported } from '../../study/edits.ts';
import { checkRecipe, type Recipe } from '../../study/recipe.ts';
import { recipeOf, recipeText, type Shared } from '../../study/sharing.ts';
import type { Analysis } from '../../study/study.ts';
import { checkbox, errorOf } from '../../ui/controls.ts';
import { drawAside } from '../../ui/drawing-aside.ts';
import { define } from '../../ui/element.ts';
import { download } from '../../ui/files.ts';
import { baseStyles } from '../../ui/styles.ts';
import { methods as declared } from '../definitions.ts';
import { hasPresenter, titleOf } from '../kit/presenter.ts';
import { saveWorkspace } from '../kit/saving.ts';
import { View } from '../kit/view.ts';
import { type Methods, methodsOf, reportOf, type Section, sectionsOf } from './report.ts';

const published = Object.values(
  import.meta.glob('../../../public/recipes/*.json', { eager: true, import: 'default' }),
).map((recipe) => checkRecipe(recipe, declared));

/** What the cohort is made of comes first, and then the rest in the order that it was done. */
const rankOf = ({ command }: Analysis) => declared[command]?.groups?.rank ?? Number.MAX_SAFE_INTEGER;

interface Draft extends Shared {
  /** Every analysis that could go in, by id. */
  titles: Map<string, string>;
  included: Section[];
  failures: string[];
  methods: Methods;
}

class ReportView extends View {
  static override properties = { failure: { state: true }, isSaving: { state: true } };
  static override styles = [
    baseStyles,
    css`
      .saves { display: grid; grid-template-columns: repeat(auto-fit, minmax(220px, 1fr)); gap: 16px; }
      .saves .card { grid-template-rows: auto 1fr auto; align-content: stretch; }
      .methods { max-width: 100ch; font: 15px / 1.6 Georgia, serif; }
      .contents { columns: 260px; }
    `,
  ];

  declare private failure: string | undefined;
  declare private isSaving: boolean;

  override render() {
    const { session } = this;
    const analyses = sort(
      session.plan.analyses.filter(({ command }) => hasPresenter(command)),
      rankOf,
    );
    const outcomes = analyses.map((analysis) => (analysis.unreported ? undefined : session.request(analysis)));
    const isSettled = outcomes.every((outcome) => !outcome || outcome.value || outcome.error) && !session.isLoading;
    const inputs = [session.study, ...outcomes.map((outcome) => outcome?.value ?? outcome?.error?.message)];
    const errors = outcomes.map((outcome) => outcome?.error?.message);
    const { value: draft, error } = isSettled ? this.awaited('draft', inputs, () => this.#write(analyses, errors)) : {};
    return html`<div class="stack">${errorOf(this.failure)}${this.outcome(error, draft && !this.isSaving ? this.#body(draft) : undefined)}</div>`;
  }

  /** Tells apart analyses of one command. */
  #labelOf({ label, groups, follows, onSecondCohort }: Analysis): string | undefined {
    const { groupSets, plan } = this.session;
    const set = groupSets.find(({ id }) => id === groupsId(groups));
    const parent = onSecondCohort && plan.analyses.find(({ id }) => id === follows);
    return label ?? (parent ? this.#labelOf(parent) : groups?.only?.length ? groups.only.join(', ') : set?.label);
  }

  async #write(analyses: Analysis[], errors: (string | undefined)[]): Promise<Draft> {
    const { pipeline, plan, contents } = this.session;
    const titles = new Map<string, string>();
    for (const each of analyses)
      titles.set(each.id, [await titleOf(each.command), this.#labelOf(each)].filter(Boolean).join(': '));
    const ids = analyses.filter(({ unreported }, index) => !unreported && !errors[index]).map(({ id }) => id);
    const failures = analyses.flatMap(({ id }, index) =>
      errors[index] ? [`${titles.get(id)}. ${errors[index]}`] : [],
    );
    const included = await sectionsOf(pipeline, ids, titles);
    const shared = await recipeOf(pipeline, plan, ids, (file) =>
      checksumOf(typeof file === 'string' ? (contents.get(file) as File) : file),
    );
    return { ...shared, titles, included, failures, methods: methodsOf(pipeline, shared.recipe, included) };
  }

  async #attempt(action: () => Promise<void>): Promise<void> {
    this.failure = await action().then(() => undefined, messageOf);
  }

  async #saveReport(recipe: Recipe, sections: Section[], failures: string[]): Promise<void> {
    // Lets the page answer: drawing a large picture, writing it as text and storing that each take a while.
    const pause = () => new Promise((resolve) => setTimeout(resolve));
    const draw = (figure: Figure, frame: Frame) => drawAside((whole) => figure.draw(whole), frame).finally(pause);
    const means = { document, palette: this.palette, draw };
    const pieces: Blob[] = [];
    for await (const piece of reportOf(this.session.pipeline, recipe, sections, means, failures)) {
      await pause();
      pieces.push(new Blob([piece]));
      await pause();
    }
    download('exprism-report.html', new Blob(pieces), 'text/html');
  }

  #body({ titles, included, failures, methods, recipe, leftOut, sampleList }: Draft) {
    const { session } = this;
    const saver = (title: string, text: string, save: () => Promise<void>, beside: unknown = nothing) => {
      const onClick = async () => {
        this.isSaving = true;
        await this.#attempt(save);
        this.isSaving = false;
      };
      return html`<div class="card stack tight"><h2>${title}</h2><p class="muted">${text}</p>
        <div class="row"><button class=${title === 'Report' ? 'primary' : ''} @click=${onClick}>Save the ${title.toLowerCase()}</button>${beside}</div></div>`;
    };
    const include = (id: string) => (on: boolean) => {
      const analysis = session.plan.analyses.find((each) => each.id === id);
      if (analysis) void session.edit((study) => withReported(study, analysis, on));
    };
    const isIncluded = (id: string) => !session.plan.analyses.find((each) => each.id === id)?.unreported;
    const listButton =
      sampleList &&
      html`<button class="quiet" @click=${() => download(sampleList.name, sampleList)}>Save ${sampleList.name}</button>`;
    const picks = sampleList ? ` It reads the names of the samples that you picked from ${sampleList.name}.` : '';
    const omitted =
      leftOut.length > 0
        ? ` It leaves out ${counted(leftOut.length, 'analysis', 'analyses')} that would put names or values into it.`
        : '';
    return html`
      <div class="saves">
        ${saver(
          'Report',
          'One HTML file with every finding, figure and method. It prints well, and needs nothing else to open.',
          () => this.#saveReport(recipe, included, failures),
        )}
        ${saver(
          'Workspace',
          'Restores all of this later: files, options, groups and results. It holds your data.',
          () => saveWorkspace(session),
        )}
        ${saver(
          'Recipe',
          `Repeats these analyses, here or on the command line. It holds no patient data, so it can go with a paper.${omitted}${picks}`,
          async () => download('exprism-recipe.json', recipeText(recipe), 'application/json'),
          listButton,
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
        <div class="contents">${[...titles].map(([id, title]) => checkbox(title, isIncluded(id), include(id)))}</div>
        ${failures.length > 0 ? html`<p class="caution">These gave no result, and the report says so:\n${failures.join('\n')}</p>` : nothing}
      </section>
      <section class="card stack tight">
        <h2>Published settings</h2>
        <p class="muted">Run a paper's analysis on this cohort. Its options replace yours.</p>
        <div class="row">${published.map((each) => html`<button @click=${() => this.#attempt(() => applyRecipe(session, each))}>${each.title}</button>`)}</div>
      </section>`;
  }
}

define('exprism-report-view', ReportView);
