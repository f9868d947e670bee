import { type CSSResultGroup, LitElement } from 'lit';
import type { Session } from '../study/session.ts';
import { baseStyles } from './styles.ts';

function sessionAbove(node: Node | null): Session | undefined {
  if (!node) return undefined;
  const provided = (node as { providedSession?: Session }).providedSession;
  return provided ?? sessionAbove(node instanceof ShadowRoot ? node.host : node.parentNode);
}

/** An element in Exprism's styles. It redraws whenever the session of the nearest `providedSession` changes. */
export class ExprismElement extends LitElement {
  static override styles: CSSResultGroup = baseStyles;

  protected nearestSession: Session | undefined;
  readonly #onChange = () => this.sessionChanged();

  override connectedCallback(): void {
    super.connectedCallback();
    this.nearestSession = sessionAbove(this.parentNode);
    this.nearestSession?.addEventListener('change', this.#onChange);
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.nearestSession?.removeEventListener('change', this.#onChange);
  }

  protected sessionChanged(): void {
    this.requestUpdate();
  }

  protected emit(type: string, detail?: unknown): void {
    this.dispatchEvent(new CustomEvent(type, { detail }));
  }
}

export function define(tag: string, element: CustomElementConstructor): void {
  if (!customElements.get(tag)) customElements.define(tag, element);
}
