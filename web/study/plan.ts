// From a study to the steps that compute it. The page, the elements, the API and the command line all run these.
import { type BuiltInName, builtIns } from '../engine/builtins.ts';
import type { CommandName } from '../engine/engine.ts';
import { ExprismError } from '../engine/errors.ts';
import { catalogue } from '../engine/generated/catalogue.ts';
import type { FileRole } from '../engine/generated/commands.ts';
import { companions, fieldOf, inputFor, isBuiltIn, isRole, roles } from '../engine/load.ts';
import { type CommandStep, dependenciesOf, from, type Reference, type Step } from '../engine/pipeline.ts';
import { analysisCalled, analysisFor, groupsId, optionNamesOf, optionsOf } from './analyses.ts';
import type { Methods, PlanContext } from './definition.ts';
import { inSecondCohort, loadingSteps, type ReadStudy } from './loading.ts';
import type { Analysis, GroupSource, Options } from './study.ts';
import { variableSourcesOf } from './variables.ts';

/** Something that an analysis needs is not in the study. */
class Lacking extends ExprismError {}

export const roleOfSource = (source: string) => (isBuiltIn(source) ? builtIns[source].role : source) as FileRole;

const builtInPrefix = 'built-in:';
const builtIn = (name: BuiltInName) => from(builtInPrefix + name, fieldOf(builtIns[name].role));

export class Plan {
  readonly study: ReadStudy;
  readonly methods: Methods;
  /** The analyses that can run, each after those that it needs, asked for or not. */
  readonly analyses: Analysis[] = [];
  /** Why each of the others cannot, by its id. */
  readonly waiting = new Map<string, string>();
  readonly steps: Step[];
  /** Steps that need no planning of their own, by id. */
  readonly #given = new Map<string, Step>();

  constructor(study: ReadStudy, methods: Methods, loaded: Step[]) {
    this.study = study;
    this.methods = methods;
    for (const step of [...loaded, ...loadingSteps(study), ...(study.reads ?? [])]) this.#given.set(step.id, step);
    const steps = new Map(this.#given);
    for (const analysis of study.analyses) {
      const lack = this.lackOf(analysis);
      if (lack) this.waiting.set(analysis.id, lack);
      else for (const step of this.stepsOf(analysis)) steps.set(step.id, step);
    }
    this.steps = [...steps.values()];
    this.analyses = this.steps.flatMap(({ id }) => analysisCalled(study, id, methods) ?? []);
  }

  /** Whether there is such a step of loading: `prepared` for the cohort, or a role such as `centroids`. */
  has(id: string): boolean {
    return this.#given.has(id === 'expression' ? 'prepared' : id);
  }

  /** The step of an analysis, last, after those of the analyses that it needs. */
  stepsOf(analysis: Analysis, trail: string[] = []): Step[] {
    const { id } = analysis;
    if (trail.includes(id)) throw new ExprismError(`The analysis "${id}" depends on itself.`);
    const step = this.#stepOf(analysis);
    return [...dependenciesOf(step).flatMap((needed) => this.#stepsCalled(needed, [...trail, id])), step];
  }

  /** Why an analysis cannot run, if so. */
  lackOf(analysis: Analysis): string | undefined {
    try {
      this.stepsOf(analysis);
    } catch (error) {
      if (error instanceof Lacking) return error.message;
      throw error;
    }
  }

  /** Those of a command's sources that are at hand. */
  sourcesOf(command: CommandName): string[] {
    return this.methods[command]?.sources?.filter((source) => isBuiltIn(source) || this.has(source)) ?? [];
  }

  sourceOf(analysis: Analysis): string | undefined {
    const parent = analysis.follows && analysisCalled(this.study, analysis.follows, this.methods);
    return analysis.source ?? (parent ? parent.source : undefined) ?? this.sourcesOf(analysis.command)[0];
  }

  #stepsCalled(id: string, trail: string[]): Step[] {
    const given = this.#given.get(id);
    if (given) return [given];
    const name = id.slice(builtInPrefix.length);
    if (id.startsWith(builtInPrefix) && isBuiltIn(name)) return [{ id, shipped: builtIns[name].shipped }];
    const analysis = analysisCalled(this.study, id, this.methods);
    if (analysis) return this.stepsOf(analysis, trail);
    const role = id.endsWith('prepared') ? 'expression' : id;
    throw new Lacking(isRole(role) ? `It needs a file: ${roles[role].label}.` : `There is no step called "${id}".`);
  }

  #stepOf(analysis: Analysis): CommandStep {
    const { id, command, groups } = analysis;
    const method = this.methods[command];
    const options = optionsOf(this.study, analysis, this.methods);
    const context: PlanContext = {
      study: this.study,
      analysis,
      options,
      has: (role) => this.has(role),
      builtIn,
      resultOf: (other, field) => {
        const needed = analysisFor(this.study, { command: other }, this.methods);
        return this.lackOf(needed) ? undefined : from(needed.id, field);
      },
    };
    const lack = method?.lacks?.(context);
    if (lack) throw new Lacking(lack);

    const cutsItself = groups && 'by' in groups && !groups.only && optionNamesOf(command).includes('by');
    const inputs = Object.entries({
      ...this.#fileInputs(analysis),
      groups: groups && !cutsItself ? this.#groupsOf(groups) : undefined,
      variables: variableSourcesOf(this.study, analysis, this.methods)?.map((source) => this.#variablesOf(source)),
      ...method?.inputs?.(context),
      ...analysis.inputs,
    });
    return {
      id,
      command,
      inputs: Object.fromEntries(inputs.filter(([, value]) => value !== undefined && value !== null)),
      options: cutsItself ? { ...options, by: groups.by } : options,
    };
  }

  /** An input that is named after a role takes the files of that role. */
  #fileInputs(analysis: Analysis): Options {
    const { command, onSecondCohort } = analysis;
    const source = this.sourceOf(analysis) ?? 'none';
    const offered = this.methods[command]?.sources?.map(roleOfSource) ?? [];
    const inputOf = (name: string, required: boolean): Reference | undefined => {
      const role = name === 'cohort' ? 'expression' : name;
      if (!isRole(role)) return undefined;
      if (onSecondCohort) return inSecondCohort(inputFor(role));
      const main = offered.find((each) => each === role || companions[each] === role);
      if (!main) return required || this.has(role) ? inputFor(role) : undefined;
      if (main !== roleOfSource(source)) return undefined;
      return isBuiltIn(source) ? builtIn(source) : inputFor(role);
    };
    return Object.fromEntries(catalogue[command].inputs.map(({ name, required }) => [name, inputOf(name, required)]));
  }

  #groupsOf(source: GroupSource): unknown {
    const { only } = source;
    if (only?.length === 0) return [];
    if ('kept' in source) {
      const groups = this.study.kept?.find(({ label }) => label === source.kept)?.groups ?? [];
      const chosen = groups.filter(({ name }) => !only || only.includes(name));
      if (chosen.length === 0) throw new Lacking('Its groups have been removed.');
      return chosen;
    }
    if ('analysis' in source) {
      const command = analysisCalled(this.study, source.analysis, this.methods)?.command;
      const field = (command && this.methods[command]?.groups?.field) ?? 'groups';
      return { ...from(source.analysis, field), ...(only && { only }) };
    }
    const id = `levels:${groupsId(source)}`;
    if (!this.has('clinical')) throw new Lacking(`It needs a file: ${roles.clinical.label}.`);
    this.#given.set(id, this.#stepOf({ id, command: 'levels', options: { by: source.by } }));
    return { ...from(id, 'groups'), ...(only && { only }) };
  }

  #variablesOf(id: string): Reference {
    const command = analysisCalled(this.study, id, this.methods)?.command;
    return { ...from(id, (command && this.methods[command]?.variables) ?? 'variables'), spread: true };
  }
}

/** `loaded` are steps from outside the study that its analyses may refer to. */
export const plan = (study: ReadStudy, methods: Methods, loaded: Step[] = []) => new Plan(study, methods, loaded);
