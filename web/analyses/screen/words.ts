import type { ScreenResult } from '../../engine/generated/commands.ts';
import { counted } from '../../plot/words.ts';
import { midSentence } from '../cox/model.ts';

type Outcome = Pick<ScreenResult, 'endpoint' | 'response'>;

export const outcomeOf = ({ endpoint, response }: Outcome) =>
  endpoint ? midSentence(endpoint.label) : `response (${response?.column})`;

export const basisOf = ({ endpoint }: Outcome, { n, events }: { n: number; events: number }) =>
  `${counted(n, 'patient')}, ${counted(events, endpoint ? 'event' : 'responder')}`;

export const featuresOf = (count: number, among: ScreenResult['among']) =>
  counted(count, among === 'genes' ? 'gene' : 'variable');
