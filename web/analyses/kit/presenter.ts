import { withDefaults } from '../../engine/defaults.ts';
import type { CommandName, Engine, InputsOf, OptionsOf, ResultOf } from '../../engine/engine.ts';
import { kebab } from '../../engine/names.ts';
import type { CommandStep, Pipeline } from '../../engine/pipeline.ts';
import type { Figure } from '../../plot/figure.ts';
import type { Table } from '../../plot/table.ts';

/** One finished analysis. */
export interface Run<Name extends CommandName> {
  result: ResultOf<Name>;
  inputs: InputsOf<Name>;
  /** With the defaults filled in. */
  options: { [Key in keyof OptionsOf<Name>]-?: Exclude<OptionsOf<Name>[Key], undefined> };
}

/** How a command's result is told and shown, on the page, in the report and on the command line alike. */
export interface Presenter<Name extends CommandName, Values = undefined> {
  title: string;
  /** What was found, in a plain sentence or two. */
  summary(run: Run<Name>): string;
  /** What was done, with its settings, as a paper's methods section would say it. */
  methods(run: Run<Name>): string;
  /** Full references for the authors and years that `methods` names. */
  citations(run: Run<Name>): string[];
  tables(run: Run<Name>): Table[];
  /** Fetches what the figures need beyond the result, such as the cells of a heatmap. */
  load?(run: Run<Name>, engine: Engine): Promise<Values>;
  figures(run: Run<Name>, values: Values): Figure[];
}

export interface Presentation {
  title: string;
  summary: string;
  methods: string;
  citations: string[];
  notes: string[];
  tables(): Table[];
  figures(): Promise<Figure[]>;
}

const presenters = import.meta.glob<Presenter<CommandName, unknown>>('../*/presenters/*.ts', { import: 'presenter' });
const loaderOf = (command: string) =>
  Object.entries(presenters).find(([path]) => path.endsWith(`/${kebab(command)}.ts`))?.[1];

export const hasPresenter = (command: string) => loaderOf(command) !== undefined;

export const titleOf = async (command: string) => (await loaderOf(command)?.())?.title;

/** Runs a step if need be, and gathers what its presenter needs. */
async function runOf<Name extends CommandName>(pipeline: Pipeline, step: CommandStep): Promise<Run<Name>> {
  // Both start at once, so that they belong to the same study whatever the user does meanwhile.
  const [result, inputs] = await Promise.all([pipeline.result<Name>(step.id), pipeline.resolve(step.inputs ?? {})]);
  return {
    result,
    inputs: inputs as InputsOf<Name>,
    options: withDefaults(step.command, step.options) as Run<Name>['options'],
  };
}

/** Undefined for a step that has nothing to show, such as reading a file. */
export async function present(pipeline: Pipeline, id: string): Promise<Presentation | undefined> {
  const step = pipeline.step(id);
  if (!step || !('command' in step) || !hasPresenter(step.command)) return undefined;
  const [presenter, run] = await Promise.all([loaderOf(step.command)?.(), runOf(pipeline, step)]);
  if (!presenter) return undefined;
  return {
    title: presenter.title,
    summary: presenter.summary(run),
    methods: presenter.methods(run),
    citations: presenter.citations(run),
    notes: (run.result as { notes?: string[] }).notes ?? [],
    tables: () => presenter.tables(run),
    figures: async () => presenter.figures(run, await presenter.load?.(run, pipeline.engine)),
  };
}
