// What browsers and Node both export, beside their own createEngine.
export { type BuiltIn, type BuiltInName, builtIns } from './builtins.ts';
export type { CommandName, Control, Engine, EngineOptions, InputsOf, OptionsOf, Progress, ResultOf } from './engine.ts';
export { type ErrorKind, ExprismError } from './errors.ts';
export { type ExampleFile, exampleFiles } from './examples.ts';
export { catalogue } from './generated/catalogue.ts';
export type * from './generated/commands.ts';
export { type DataFile, inputFor, type LoadSettings, load, loadNotes } from './load.ts';
export { loadData } from './load-data.ts';
export { from, Pipeline, type Reference, type Step } from './pipeline.ts';
export type { CommandSpec, OptionSpec } from './specs.ts';
export { cellOf, type Handle, type Matrix, rowOf } from './values.ts';
export { warmUp } from './warm-up.ts';
