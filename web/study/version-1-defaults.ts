// Where a default has changed since format version 1, a file of that version asks for the earlier behaviour.
import type { CommandName } from '../engine/engine.ts';
import { kebab } from '../engine/names.ts';
import type { Options, Study } from './study.ts';

const ofCommands: Partial<Record<CommandName, Options>> = {};

/** Methods that have been improved in ways that no option undoes. */
export const changedMethods: CommandName[] = [];

export function withDefaultsOfVersion1(study: Study): Study {
  const analyses = study.analyses.map((each) => ({
    ...each,
    options: { ...ofCommands[each.command], ...each.options },
  }));
  const changed = analyses.map(({ command }) => command).filter((command) => changedMethods.includes(command));
  return { ...study, analyses, ...(changed.length > 0 && { changedSinceSaved: [...new Set(changed)] }) };
}

/** For the user, when such a file is opened. */
export const noteOnChanges = ({ changedSinceSaved }: Study): string[] =>
  changedSinceSaved
    ? [
        `This was saved by Exprism 0.1, without its results. They are computed again, and these methods have been improved since, so their numbers and those that follow from them may differ: ${changedSinceSaved.map(kebab).join(', ')}.`,
      ]
    : [];
