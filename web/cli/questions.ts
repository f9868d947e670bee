// Errors speak of the page's controls; here they get the flags. A question names the flags of each answer.
import { ExprismError } from '../engine/errors.ts';
import { isLoadStep } from '../engine/load.ts';
import type { Pipeline } from '../engine/pipeline.ts';
import type { Study } from '../study/study.ts';
import type { CliCommand } from './commands.ts';
import { spellingOf } from './flags.ts';

const quoted = (text: string) => (/^[\w.,:/+-]+$/.test(text) ? text : `'${text.replaceAll("'", "'\\''")}'`);

/** The sections whose flags reach the step that asked, the plainest first. */
function sectionsFor(id: string, pipeline: Pipeline, study: Study): string[] {
  const step = pipeline.step(id);
  if (!step || !('file' in step)) return [isLoadStep(id) ? 'prepare' : 'options'];
  const role = study.files.find((file) => 'file' in file && file.file === step.file)?.role;
  const isOperand = role === study.files[0]?.role;
  return [...(isOperand ? ['read'] : []), `read:${role}`];
}

export function withFlags(error: unknown, pipeline: Pipeline, study: Study, { sections }: CliCommand): unknown {
  if (!(error instanceof ExprismError)) return error;
  const wanted = sectionsFor(error.step ?? '', pipeline, study);
  const flags = wanted.flatMap((id) =>
    sections.filter((section) => section.id === id).flatMap((section) => section.flags),
  );
  if (!error.question) {
    const withFlag = (control: string, label: string) => {
      const flag = flags.find((each) => each.label === label);
      return flag ? `${control} (--${spellingOf(flag)})` : control;
    };
    return new ExprismError(error.message.replace(/"([^"]+)"/g, withFlag));
  }
  const wordsFor = ([name, value]: [string, unknown]) => {
    const flag = flags.find((each) => each.name === name);
    if (!flag) return `"${name}": ${JSON.stringify(value)} in the recipe`;
    if (typeof value === 'boolean') return `--${value ? '' : 'no-'}${spellingOf(flag)}`;
    return `--${spellingOf(flag)} ${quoted([value].flat().join(',') || ',')}`;
  };
  const answers = error.question.answers.map(
    ({ label, preview, options }) =>
      `${label}${preview && ` (${preview.replace(/\.$/, '')})`}: ${Object.entries(options).map(wordsFor).join(' ')}`,
  );
  return new ExprismError(`${error.message} ${answers.join(' | ')}`);
}
