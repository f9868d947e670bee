// Whether a choice names patients, which a recipe must not.
import type { Control } from '../engine/engine.ts';
import type { TableSummary } from '../engine/generated/commands.ts';
import { inputFor } from '../engine/load.ts';
import { type CommandStep, from, isReference, type Pipeline } from '../engine/pipeline.ts';
import { isRecord } from '../engine/values.ts';
import type { Methods } from './definition.ts';
import type { Analysis } from './study.ts';

/** The clinical table of all the samples, before preparation has dropped any. */
export async function unpreparedColumns(pipeline: Pipeline, control?: Control): Promise<TableSummary> {
  if (!pipeline.step('clinical')) return { rows: 0, columns: [] };
  const table = pipeline.step('joined') ? from('joined', 'clinical') : inputFor('clinical');
  pipeline.set({ id: '~given-columns', command: 'columns', inputs: { table } });
  return pipeline.result<'columns'>('~given-columns', control);
}

const fewestPatientsInLevel = 3;

/** A column whose levels each hold a patient or two, as ids do. The row names count as such a column. */
export function singlesOut({ rows, columns }: TableSummary, name: unknown): boolean {
  const column = columns.find((each) => each.name.toLowerCase() === String(name).trim().toLowerCase());
  return !column || rows - column.missing < fewestPatientsInLevel * column.levelCount;
}

const inputsWithoutPatients = ['name', 'genes', 'down', 'universe', 'overlapWith', 'query', 'model'];

function holdsData(value: unknown): boolean {
  if (isReference(value)) return false;
  if (Array.isArray(value)) return value.some(holdsData);
  if (!isRecord(value)) return true;
  return Object.entries(value).some(([name, field]) => !inputsWithoutPatients.includes(name) && holdsData(field));
}

/** By its inputs, as kept groups do, or by naming levels of a column that singles patients out. */
export function namesPatients(analysis: Analysis, step: CommandStep, table: TableSummary, methods: Methods): boolean {
  const { inputs = {}, options = {} } = step;
  const { groups } = analysis;
  const by = groups && 'by' in groups ? groups.by : options.by;
  const namesLevel = groups?.only?.length || methods[step.command]?.ofGroups?.some((name) => options[name]);
  const isColumn = table.columns.some(({ name }) => name === by);
  // Of conditions and reference levels, which are written "column = level".
  const equated = [options.where ?? [], options.references ?? []]
    .flat()
    .flatMap((text) => /^([^<>=!]*)!?=/.exec(String(text))?.[1] ?? []);
  return (
    holdsData(inputs) || [...equated, ...(namesLevel && isColumn ? [by] : [])].some((name) => singlesOut(table, name))
  );
}
