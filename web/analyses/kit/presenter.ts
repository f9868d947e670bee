import { withDefaults } from '../../engine/defaults.ts';
import type { CommandName, Engine, InputsOf, OptionsOf, ResultOf } from '../../engine/engine.ts';
import { kebab } from '../../engine/names.ts';
import type { Pipeline } from '../../engine/pipeline.ts';
import type { Figure } from '../../plot/figure.ts';
import type { Table } from '../../plot/table.ts';

/** One finished analysis. */
export interface Run<Name extends CommandName> {
  result: ResultOf<Name>;
  inputs: InputsOf<Name>;
  /** With the defaults filled in. */
  options: { [Key in keyof OptionsOf<Name>]-?: Exclude<OptionsOf<Name>[Key], undefined> };
  /** For figures that need values beyond the result. */
  engine: Engine;
}

/** How a command's result is told and shown, on the page, in the report and on the command line alike. */
export interface Presenter<Name extends CommandName> {
  title: string;
  /** What was found, in a plain sentence or two. */
  summary(run: Run<Name>): string;
  /** What was done, with its settings, as a paper's methods section would say it. */
  methods(run: Run<Name>): string;
  /** Full references for the authors and years that `methods` names. */
  citations(run: Run<Name>): string[];
  tables(run: Run<Name>): Table[];
  figures(run: Run<Name>): Figure[] | Promise<Figure[]>;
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

const presenters = import.meta.glob<Presenter<CommandName>>('../*/presenters/*.ts', { import: 'presenter' });
const loaderOf = (command: string) =>
  Object.entries(presenters).find(([path]) => path.endsWith(`/${kebab(command)}.ts`))?.[1];

export const hasPresenter = (command: string) => loaderOf(command) !== undefined;

/** Runs a step if need be, and gathers what its presenter needs. */
export async function runOf<Name extends CommandName>(pipeline: Pipeline, id: string): Promise<Run<Name>> {
  const result = await pipeline.result<Name>(id);
  const step = pipeline.step(id);
  if (!step || !('command' in step)) throw new Error(`The step "${id}" is no command.`);
  return {
    result,
    inputs: (await pipeline.resolve(step.inputs ?? {})) as InputsOf<Name>,
    options: withDefaults(step.command, pipeline.optionsOf(step)) as Run<Name>['options'],
    engine: pipeline.engine,
  };
}

/** Undefined for a step that has nothing to show, such as reading a file. */
export async function present(pipeline: Pipeline, id: string): Promise<Presentation | undefined> {
  const step = pipeline.step(id);
  const presenter = await (step && 'command' in step ? loaderOf(step.command)?.() : undefined);
  if (!presenter) return undefined;
  const run = await runOf(pipeline, id);
  return {
    title: presenter.title,
    summary: presenter.summary(run),
    methods: presenter.methods(run),
    citations: presenter.citations(run),
    notes: (run.result as { notes?: string[] }).notes ?? [],
    tables: () => presenter.tables(run),
    figures: async () => presenter.figures(run),
  };
}
