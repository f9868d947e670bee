// Groups read back from what an analysis printed, or from a list that the user wrote.
import { ExprismError } from '../engine/errors.ts';
import type { Group } from '../engine/generated/commands.ts';
import { isRecord } from '../engine/values.ts';
import { parseJson } from '../study/saved-file.ts';
import { textOf } from './data-files.ts';

const isGroupList = (value: unknown): value is Partial<Group>[] =>
  Array.isArray(value) &&
  value.every((item) => isRecord(item) && (Array.isArray(item.samples) || Array.isArray(item.genes)));

const isNames = (value: unknown): value is string[] =>
  Array.isArray(value) && value.every((item) => typeof item === 'string');

/** The record that holds the groups: of several partitions, the best. */
function holderIn(json: unknown): Record<string, unknown> {
  if (!isRecord(json)) return { groups: json };
  if (!Array.isArray(json.partitions) || isGroupList(json.groups)) return json;
  return isRecord(json.partitions[0]) ? { ...json, ...json.partitions[0] } : { groups: [] };
}

export async function groupsIn(path: string): Promise<{ name: string; groups: Group[] }> {
  const result = holderIn(parseJson(await textOf(path), `file of groups (${path})`));
  const found = [result.groups, result.findings, result.biclusters, result.contexts, result.clusters].find(isGroupList);
  if (!found) {
    throw new ExprismError(
      `${path} holds no groups: give what findings, biclusters, contexts, partitions, decompose or subtypes printed.`,
    );
  }
  if (found.length === 0) throw new ExprismError(`${path} holds no groups: that analysis found none.`);
  // Results of 0.1.0 name the samples and genes that were searched, if at all, as `samples` and `genesUsed`.
  const population = [result.population, result.samples].find(isNames) ?? [];
  const universe = [result.universe, result.genesUsed].find(isNames) ?? [];
  const groups = found.map((group, index) => ({
    name: group.name ?? `Group ${index + 1}`,
    samples: group.samples ?? [],
    genes: group.genes ?? [],
    down: group.down ?? [],
    population: group.population ?? population,
    universe: group.universe ?? universe,
  }));
  return { name: path.replace(/(\/result)?\.json$/, ''), groups };
}
