import { css, html, nothing } from 'lit';
import type { CommandName } from '../../engine/engine.ts';
import { groupFinders } from '../../study/group-sets.ts';
import { define } from '../../ui/element.ts';
import { baseStyles } from '../../ui/styles.ts';
import { pages } from '../definitions.ts';
import { View } from '../kit/view.ts';
import { agreement, findings } from './definition.ts';

/** What each method says by itself, and where their groups coincide. */
class MethodsView extends View {
  static override styles = [
    baseStyles,
    css`.methods { display: grid; grid-template-columns: repeat(auto-fit, minmax(min(100%, 290px), 1fr)); gap: 12px; }`,
  ];

  override render() {
    const { session } = this;
    const commands = groupFinders(session.methods).filter(
      (command) => command !== findings.command && !session.lackOf({ command }),
    );
    return html`<div class="stack">
      <div class="methods">${commands.map((command) => this.#card(command))}</div>
      <h2>Where the methods agree</h2>
      ${this.presenting(agreement, (shown) =>
        shown
          .tables()
          .filter(({ rows }) => rows.length > 0)
          .map((table) => html`<exprism-table .table=${table} page-size="6"></exprism-table>`),
      )}
    </div>`;
  }

  #card(command: CommandName) {
    const { session } = this;
    const { shown, error } = this.shown({ command });
    const page = pages.find(({ id }) => id === command);
    const title = page?.title ?? session.methods[command]?.groups?.label;
    const open = html`<button class="quiet" aria-label="Open ${title}" @click=${() => this.openPage(command)}>Open →</button>`;
    return html`<section class="card stack tight">
      <div class="row spread"><h2>${title}</h2>${page && !session.isEmbedded ? open : nothing}</div>
      ${this.outcome(error, shown && html`<p>${shown.summary}</p>`)}
    </section>`;
  }
}

define('exprism-overview-methods', MethodsView);
