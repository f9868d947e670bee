import type { CommandName } from '../engine/engine.ts';
import { catalogue } from '../engine/generated/catalogue.ts';

const outcomeOptions = [
  'time',
  'event',
  'eventValues',
  'censoredValues',
  'lastContact',
  'startDate',
  'dateOrder',
  'allowMissingTimes',
];

/** Those of a command's options that say what the outcome is. The study holds them once, for all its analyses. */
export const outcomeOptionsOf = (command: CommandName) =>
  catalogue[command].options.map(({ name }) => name).filter((name) => outcomeOptions.includes(name));
