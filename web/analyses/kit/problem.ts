import { html, nothing } from 'lit';
import type { ExprismError } from '../../engine/errors.ts';
import { answer } from '../../study/answers.ts';
import type { Session } from '../../study/session.ts';
import { errorOf } from '../../ui/controls.ts';

/** An error or, where the data left something open, the question with a button for each answer. */
export function problemOf(session: Session, error: ExprismError | undefined) {
  if (!error?.question) return errorOf(error?.message);
  const { text, answers } = error.question;
  return html`<section class="question" role="group" aria-label="Question">
    <p role="alert"><b>${text}</b></p>
    <div>${answers.map(
      ({ label, preview, options }) =>
        html`<button @click=${() => answer(session, error, options)}>${label}${preview ? html`<span class="help">${preview}</span>` : nothing}</button>`,
    )}</div>
  </section>`;
}
