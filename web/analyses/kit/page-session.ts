// One worker serves every session on a page, and ends with the last of them.
import { createEngine } from '../../engine/browser.ts';
import type { Engine } from '../../engine/engine.ts';
import { warmUp } from '../../engine/warm-up.ts';
import { Palette } from '../../plot/colours.ts';
import { Session } from '../../study/session.ts';
import { definitions } from '../definitions.ts';

let shared: Promise<Engine> | undefined;
let users = 0;
const rehearsal = new AbortController();

function returnEngine(): void {
  if (--users > 0) return;
  shared?.then((engine) => engine.close()).catch(() => {});
  shared = undefined;
}

/** Groups take their colours in order of rank, whichever figure shows them first. */
function colourGroups(session: Session, id: string): void {
  const set = session.groupSets.find((each) => each.id === id);
  if (set) new Palette(session.colours).of(session.groupsIn(set)?.map(({ name }) => name) ?? []);
}

/** Starts the engine and warms it up, until the first session needs it. That session reports any failure. */
export function prepareEngine(): void {
  if (rehearsal.signal.aborted || shared) return;
  shared = createEngine();
  shared.then(
    (engine) => warmUp(engine, { signal: rehearsal.signal }).catch(() => {}),
    () => {
      shared = undefined;
    },
  );
}

export async function openSession(): Promise<Session> {
  rehearsal.abort();
  users++;
  shared ??= createEngine();
  try {
    const session = new Session(await shared, definitions);
    session.addEventListener('close', returnEngine);
    session.addEventListener('result', (event) => colourGroups(session, (event as CustomEvent).detail));
    return session;
  } catch (error) {
    returnEngine();
    throw error;
  }
}
