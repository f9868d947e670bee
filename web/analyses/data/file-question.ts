// Asks what a dropped file is for, where the study has such a file already.
import { html, nothing, render } from 'lit';
import type { FileRole } from '../../engine/generated/commands.ts';
import { roles } from '../../engine/load.ts';
import type { Doubt, Placement } from '../../study/arrivals.ts';
import { type Choice, select } from '../../ui/controls.ts';

const both = (names: string[]) => new Intl.ListFormat('en-GB').format(names);

function addingOf({ role, rivals }: Doubt): [label: string, preview: string] {
  if (role === 'expression') return ['Merge', `Its samples join those of ${both(rivals)}, in one cohort.`];
  return role === 'clinical' ? ['Add', `Its columns join those of ${both(rivals)}.`] : ['Add', 'Both are kept.'];
}

export function askAboutFile(root: ParentNode, doubt: Doubt): Promise<Placement> {
  const { name, role, replaces, isExample } = doubt;
  const dialog = Object.assign(document.createElement('dialog'), { className: 'card' });
  dialog.setAttribute('aria-label', `What to do with ${name}`);
  dialog.style.maxWidth = 'min(640px, 92vw)';
  let placement: Placement;
  const choose = (chosen: Placement) => {
    placement = chosen;
    dialog.close();
  };
  const answer = (action: 'replace' | 'add', label: string, preview: string) =>
    html`<button @click=${() => choose({ action })}>${label}<span class="help">${preview}</span></button>`;
  const otherRoles: Choice<string>[] = Object.entries(roles)
    .filter(([id, { kind }]) => id !== role && kind === roles[role].kind)
    .map(([id, { label }]) => [id, label]);
  const leaving = isExample
    ? 'The example is closed.'
    : `${both(replaces)} ${replaces.length > 1 ? 'are' : 'is'} taken out.`;
  render(
    html`<div class="stack tight">
      <section class="question" role="group" aria-label="Question">
        <p><b>What should be done with ${name}?</b></p>
        <div>
          ${replaces.length > 0 ? answer('replace', 'Replace', leaving) : nothing}
          ${isExample && role === 'expression' ? nothing : answer('add', ...addingOf(doubt))}
        </div>
      </section>
      <div class="row" style="justify-content: space-between">
        ${select(`Use ${name} as`, [['', 'Use it as something else…'], ...otherRoles], '', (other) => choose({ action: 'use', role: other as FileRole }))}
        <button class="quiet" @click=${() => choose(undefined)}>Leave it out</button>
      </div>
    </div>`,
    dialog,
  );
  root.append(dialog);
  dialog.showModal();
  return new Promise((resolve) => {
    dialog.addEventListener('close', () => {
      dialog.remove();
      resolve(placement);
    });
  });
}
