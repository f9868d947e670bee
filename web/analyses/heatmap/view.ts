import { css, html, nothing, type PropertyValues } from 'lit';
import { messageOf } from '../../engine/errors.ts';
import type { Commands, HeatmapLayout } from '../../engine/generated/commands.ts';
import type { Handle } from '../../engine/values.ts';
import './heatmap-element.ts';
import { cohort } from '../../study/analyses.ts';
import type { GroupSet } from '../../study/group-sets.ts';
import type { CommandStep } from '../../study/session.ts';
import { type Choice, checkbox, errorOf, figureOf, notesOf, select, typed } from '../../ui/controls.ts';
import { define } from '../../ui/element.ts';
import { baseStyles } from '../../ui/styles.ts';
import { View } from '../kit/view.ts';
import { sortKeys } from './sort-keys.ts';

type Options = Commands['heatmap']['options'];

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
      input[type='search'] { width: 190px; }
      #gene { min-height: 200px; }
      .tracks { gap: 4px 16px; max-height: 140px; overflow-y: auto; }
    `,
  ];

  declare private found: string[] | undefined;
  declare private typing: string | undefined;
  declare private failure: string | undefined;
  /** Plotted by group below the heatmap. */
  declare private gene: string | undefined;

  /** Unlike the other views of groups, this one starts with none. */
  get #split(): GroupSet | undefined {
    const { settings, groupSets, chosenGroups } = this.session;
    if (settings.heatmapGroups === undefined) return settings.groups ? chosenGroups : undefined;
    return groupSets.find(({ id }) => id === settings.heatmapGroups);
  }

  /** The position of the one group shown, or -1 for all. */
  get #only(): number {
    return this.#split?.groups()?.findIndex(({ name }) => name === this.session.settings.heatmapGroup) ?? -1;
  }

  get #step(): CommandStep<'heatmap'> {
    const all = this.#split?.input() ?? [];
    const only = this.#only;
    const groups = only < 0 ? all : [Array.isArray(all) ? all[only] : { from: `${all.from}.${only}` }];
    return { id: 'heatmap', command: 'heatmap', inputs: { cohort, groups } };
  }

  get #options(): Options {
    return this.session.changedOptions(this.#step) ?? {};
  }

  #change(changes: Options): void {
    this.session.change('heatmap', { options: { ...this.#options, ...changes } });
  }

  override render() {
    const step = this.#step;
    const layout = this.session.need(step);
    const onGene = (event: CustomEvent<string>) => {
      this.gene = event.detail;
    };
    const heatmap = (source: HeatmapLayout) => html`
      <exprism-heatmap-canvas .source=${source} .marked=${this.found} @gene=${onGene}></exprism-heatmap-canvas>
      ${notesOf(source.notes)}`;
    return html`<div class="stack">
      <div class="row">${this.#search(layout)}${this.#splitting()}${this.#sorting()}</div>
      ${errorOf(this.failure)}
      ${this.when(step, heatmap)}
      <div id="gene" ?hidden=${!this.gene}>${this.#genePlot()}</div>
      ${this.#tracks(layout)}
      ${this.optionsFor(step, { omit: ['by', 'sortBy', 'tracks'] })}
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
        cohort: (await session.pipeline.resolve(cohort)) as Handle<'Cohort'>,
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
    const choose = (key: string) => (value: string) => {
      // A recipe may have fixed the groups.
      session.change('heatmap', { inputs: undefined });
      session.remember(key, value);
    };
    const groups = (split?.groups() ?? []).map(({ name }) => name);
    return html`
      ${select('Split into groups', [['', 'No split'], ...sets], split?.id ?? '', choose('heatmapGroups'))}
      ${groups.length > 1 ? select('Groups shown', [['', 'All groups'], ...groups], groups[this.#only] ?? '', choose('heatmapGroup')) : nothing}`;
  }

  #sorting() {
    const offered = [
      ...new Set([
        ...(this.found ?? []).slice(0, 10),
        ...(this.gene ? [this.gene] : []),
        ...this.session.columns.map(({ name }) => name),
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
    if (offered.length === 0) return nothing;
    return html`<div class="card field" role="group" aria-label="Tracks"><span>Tracks</span>
      <div class="row tracks">${offered.map((name) => checkbox(name, shown.includes(name), toggle(name)))}</div></div>`;
  }

  #genePlot() {
    if (!this.gene) return nothing;
    const inputs = { cohort, groups: this.#split?.input() ?? [] };
    return this.presenting(
      { id: this.ownId('gene'), command: 'geneByGroup', inputs, options: { gene: this.gene } },
      ({ figures }) => figures.map(figureOf),
    );
  }
}

define('exprism-heatmap-view', HeatmapView);
