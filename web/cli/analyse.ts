// The analyses and `run`: from arguments to the result that is printed.
import { methods } from '../analyses/definitions.ts';
import type { Engine } from '../engine/engine.ts';
import { loadNotes } from '../engine/load.ts';
import { dependenciesOf, Pipeline } from '../engine/pipeline.ts';
import { filesIn } from '../study/loading.ts';
import type { Plan } from '../study/plan.ts';
import { planFor, runPlan } from '../study/run.ts';
import type { Study } from '../study/study.ts';
import { analysisStudy, idleFlagNotes } from './analysis-study.ts';
import type { CliCommand } from './commands.ts';
import { makeFolder, openOnce, withSamplesGathered } from './data-files.ts';
import type { Arguments } from './flags.ts';
import { withFlags } from './questions.ts';
import { showProgress } from './terminal.ts';

const control = { onProgress: showProgress };
const rounded = (seconds: number) => Math.round(seconds * 1e5) / 1e5;

async function readFiles(pipeline: Pipeline, { steps, analyses }: Plan): Promise<void> {
  const isAnalysis = (id: string) => analyses.some((each) => each.id === id);
  const needed = new Set(steps.filter(({ id }) => isAnalysis(id)).flatMap(dependenciesOf));
  // Even a file that no step takes is read, so that a mistaken one does not pass in silence.
  for (const step of steps) {
    if ('file' in step || (needed.has(step.id) && !isAnalysis(step.id))) await pipeline.result(step.id, control);
  }
}

async function resultOf(pipeline: Pipeline, study: Study, notes: string[], command: CliCommand, args: Arguments) {
  const { out, timing } = args.given('common') as { out?: string; timing?: boolean };
  if (out !== undefined) await makeFolder(out);
  const start = process.uptime();
  const plan = await planFor(pipeline, study, methods, control);
  await readFiles(pipeline, plan);
  const read = process.uptime();
  const results: Record<string, { notes?: string[] }> = await runPlan(pipeline, plan, control);
  const seconds = { read: rounded(read - start), analyse: rounded(process.uptime() - read) };

  const files = filesIn(study).flatMap((file) => ('file' in file ? [file.file] : []));
  const result = command.analysis ? Object.values(results).at(-1) : { steps: results, files, notes: [] };
  const allNotes = [...new Set([...notes, ...loadNotes(pipeline), ...(result?.notes ?? [])])];
  const printed = { ...result, notes: allNotes, ...(timing && { seconds }) };
  if (out !== undefined) {
    const { writeOut } = await import('./out.ts');
    await writeOut(out, { pipeline, plan, printed, hasSubfolders: !command.analysis });
  }
  return printed;
}

export async function analyse(engine: Engine, command: CliCommand, args: Arguments): Promise<object> {
  const { seed } = args.given('common') as { seed?: number };
  const { study: named, notes } = command.analysis
    ? { study: await analysisStudy(command, command.analysis, args), notes: idleFlagNotes(command.analysis, args) }
    : await (await import('./replay.ts')).replayedStudy(engine, args);
  const study = { ...named, files: await withSamplesGathered(engine, named.files) };
  const pipeline = new Pipeline(engine, openOnce);
  return resultOf(pipeline, { ...study, ...(seed !== undefined && { seed }) }, notes, command, args).catch((error) => {
    throw withFlags(error, pipeline, study, command);
  });
}
