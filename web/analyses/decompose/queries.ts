import type { Request, Session } from '../../study/session.ts';
import { decomposition } from './definition.ts';

/** One sample's whole path, in the study's decomposition. With `signed`, components may also enter downwards. */
export function pathOf(session: Session, id: string, sample: string, signed = false): Request<'samplePath'> {
  const { inputs, options } = session.stepOf(decomposition);
  const byBic = { penaltyRule: 'bic', lambda: undefined, mu: undefined, nonZero: undefined };
  return {
    id,
    command: 'samplePath',
    inputs: { sources: inputs, sample },
    options: signed ? { ...options, ...byBic, variant: 'signed' } : options,
  };
}
