import type { Request, Session } from '../../study/session.ts';
import { decomposition } from './definition.ts';

/** One sample's whole path, in the study's decomposition. */
export function pathOf(session: Session, id: string, sample: string): Request<'samplePath'> {
  const { inputs, options } = session.stepOf(decomposition);
  return { id, command: 'samplePath', inputs: { sources: inputs, sample }, options };
}
