// Contexts are the quickest of the three methods, so their names are shown while the findings are on their way.
import { html, nothing } from 'lit';
import type { GroupNames } from '../../engine/generated/commands.ts';
import type { Outcome } from '../../study/runs.ts';
import type { Session } from '../../study/session.ts';

/** Undefined once the slow search is over. */
export function firstLookIn(session: Session, id: string): Outcome<GroupNames> | undefined {
  const idOf = (command: 'findings' | 'biclusters' | 'contexts') => session.analysisFor({ command }).id;
  if (session.pipeline.peek(idOf('findings')) ?? session.pipeline.peek(idOf('biclusters'))) return undefined;
  return session.request({ id, command: 'nameGroups', groups: { analysis: idOf('contexts') } });
}

export function firstLookOf({ names }: GroupNames) {
  const topics = [...new Set(names.flatMap(({ topic, caution }) => (topic && !caution ? topic : [])))].slice(0, 8);
  if (topics.length === 0) return nothing;
  return html`<section class="card stack tight first-look">
    <h2>Seen so far</h2>
    <p class="row">${topics.map((topic) => html`<span class="badge">${topic}</span>`)}</p>
    <p class="help">From gene networks alone. The list of findings also draws on biclusters, and keeps only what is stable.</p>
  </section>`;
}
