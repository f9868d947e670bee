import { css, html, nothing, type PropertyValues } from 'lit';
import { messageOf } from '../../engine/errors.ts';
import type { Commands, HeatmapLayout } from '../../engine/generated/commands.ts';
import { inputFor } from '../../engine/load.ts';
import type { Handle } from '../../engine/values.ts';
import { groupsId } from '../../study/analyses.ts';
import type { GroupSource } from '../../study/study.ts';
import { variableLabel } from '../../study/variables.ts';
import './heatmap-element.ts';
import type { GroupSet } from '../../study/group-sets.ts';
import { type Choice, checkbox, errorOf, figureOf, notesOf, select, typed } from '../../ui/controls.ts';
import { define } from '../../ui/element.ts';
import { baseStyles } from '../../ui/styles.ts';
import { variableField } from '../kit/variable-field.ts';
import { View } from '../kit/view.ts';
import { sortKeys } from './sort-keys.ts';

type Options = Commands['heatmap']['options'];

const wanted = { command: 'heatmap' } as const;
const mostSuggestions = 12;

export class HeatmapView extends View {
  static override properties = {
    found: { state: true },
    typing: { state: true },
    failure: { state: true },
    gene: { state: true },
  };
  static override styles = [
    baseStyles,
    css`
      select { max-width: 170px; }
      input[type='search'] { width: 220px; }
      #gene { min-height: 200px; }
      .tracks { gap: 4px 16px; max-height: 140px; overflow-y: auto; }
    `,
  ];

  declare private found: string[] | undefined;
  declare private typing: string | undefined;
  declare private failure: string | undefined;
  /** Plotted by group below the heatmap. */
  declare private gene: string | undefined;

  /** Unlike the other views of groups, this one has its own, and starts with none. */
  get #groups(): GroupSource | undefined {
    return this.session.analysisFor(wanted).groups;
  }

  get #split(): GroupSet | undefined {
    return this.session.groupSets.find(({ id }) => id === groupsId(this.#groups));
  }

  get #options(): Options {
    return this.optionsOf(wanted);
  }

  #change(changes: Options): void {
    this.setOptions(wanted, changes);
  }

  override render() {
    const layout = this.session.need(wanted);
    const onGene = (event: CustomEvent<string>) => {
      this.gene = event.detail;
    };
    const heatmap = (source: HeatmapLayout) => html`
      <exprism-heatmap-canvas .source=${source} .marked=${this.found} @gene=${onGene}></exprism-heatmap-canvas>
      ${notesOf(source.notes)}`;
    return html`<div class="stack">
      <div class="row">${this.#search(layout)}${this.#splitting()}${this.#sorting()}</div>
      ${errorOf(this.failure)}
      ${this.when(wanted, heatmap)}
      <div id="gene" ?hidden=${!this.gene}>${this.#genePlot()}</div>
      ${this.#tracks(layout)}
      ${this.optionsFor(wanted, { omit: ['by', 'sortBy', 'tracks'] })}
    </div>`;
  }

  override updated(changed: PropertyValues): void {
    if (changed.has('gene'))
      this.renderRoot.querySelector('#gene')?.scrollIntoView({ block: 'nearest', behavior: 'smooth' });
  }

  #search(layout: HeatmapLayout | undefined) {
    const start = this.typing?.toLowerCase();
    const suggestions = (start && layout?.genes.filter((gene) => gene.toLowerCase().startsWith(start))) || [];
    const onInput = (event: Event) => {
      this.typing = typed(event);
      if (!this.typing) this.found = this.failure = undefined;
    };
    const onSubmit = (event: Event) => {
      event.preventDefault();
      if (layout) void this.#find(this.typing ?? '', layout);
    };
    return html`<form class="row" @submit=${onSubmit}>
      <input type="search" list="genes" placeholder="Find genes or samples" aria-label="Find genes or samples" autocomplete="off" @input=${onInput}>
      <datalist id="genes">${suggestions
        .sort()
        .slice(0, mostSuggestions)
        .map((gene) => html`<option value=${gene}></option>`)}</datalist>
      <button>Find</button>
    </form>`;
  }

  /** Samples are selected. Genes are pointed out, and added if the heatmap lacks them. */
  async #find(text: string, layout: HeatmapLayout): Promise<void> {
    const { session } = this;
    const samples = new Set(layout.samples);
    const names = samples.has(text.trim()) ? [text.trim()] : text.split(/[\s,;]+/).filter(Boolean);
    const namedSamples = names.filter((name) => samples.has(name));
    if (namedSamples.length > 0) session.select(namedSamples, 'Found by name');
    try {
      const inputs = {
        cohort: (await session.pipeline.resolve(inputFor('expression'))) as Handle<'Cohort'>,
        names: names.filter((name) => !samples.has(name)),
      };
      const { genes, absent } = await session.engine.run('findGenes', inputs);
      const shown = new Set(layout.genes);
      const lacking = genes.filter((gene) => !shown.has(gene));
      if (lacking.length > 0) this.#change({ extraGenes: [...(this.#options.extraGenes ?? []), ...lacking] });
      this.found = genes;
      this.failure = absent.length > 0 ? `The cohort has no gene or sample called ${absent.join(', ')}.` : undefined;
    } catch (error) {
      this.failure = messageOf(error);
    }
  }

  #splitting() {
    const { session } = this;
    const split = this.#split;
    const sets = session.groupSets.map(({ id, label }): Choice<string> => [id, `Split by ${label}`]);
    const splitBy = (id: string) =>
      this.setAnalysis(wanted, { groups: session.groupSets.find((set) => set.id === id)?.source, inputs: undefined });
    const showOnly = (name: string) =>
      split && this.setAnalysis(wanted, { groups: { ...split.source, ...(name && { only: [name] }) } });
    const only = this.#groups?.only ?? [];
    const names = [...new Set([...((split && session.groupsIn(split)) ?? []).map(({ name }) => name), ...only])];
    return html`
      ${select('Split into groups', [['', 'No split'], ...sets], split?.id ?? '', splitBy)}
      ${names.length > 1 ? select('Groups shown', [['', 'All groups'], ...names], only[0] ?? '', showOnly) : nothing}`;
  }

  #sorting() {
    const offered = [
      ...new Set([
        ...(this.found ?? []).slice(0, 10),
        ...(this.gene ? [this.gene] : []),
        ...this.session.columns.map(({ name }) => name),
        ...(this.#options.tracks ?? []),
      ]),
    ];
    const keys = this.#options.sortBy ?? [];
    return offered.length + keys.length === 0 ? nothing : sortKeys(keys, offered, (sortBy) => this.#change({ sortBy }));
  }

  #tracks(layout: HeatmapLayout | undefined) {
    const shown = this.#options.tracks ?? layout?.tracks.map(({ name }) => name) ?? [];
    const offered = [...new Set([...this.session.columns.map(({ name }) => name), ...shown])];
    const toggle = (name: string) => (on: boolean) =>
      this.#change({ tracks: on ? [...shown, name] : shown.filter((each) => each !== name) });
    const add = (names: string[]) => this.#change({ tracks: [...new Set([...shown, ...names])] });
    return html`<div class="card field" role="group" aria-label="Tracks"><span>Tracks</span>
      <div class="row tracks">${offered.map((name) => checkbox(variableLabel(name), shown.includes(name), toggle(name)))}</div>
      <div class="fields">${variableField('Add a track', [], add, { help: 'It can then sort the samples too.' })}</div></div>`;
  }

  #genePlot() {
    if (!this.gene) return nothing;
    return this.presenting(
      { id: this.ownId('gene'), command: 'geneByGroup', groups: this.#split?.source, options: { gene: this.gene } },
      (shown) => shown.figures().map(figureOf),
    );
  }
}

define('exprism-heatmap-view', HeatmapView);
