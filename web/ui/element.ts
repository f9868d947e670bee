import { type CSSResultGroup, LitElement } from 'lit';
import { Palette } from '../plot/colours.ts';
import { baseStyles } from './styles.ts';

/** What the controls of one page share. It emits `change`. */
export interface Surroundings extends EventTarget {
  colours: Map<string, string>;
  selection: { samples: ReadonlySet<string> };
  select(samples: string[], label: string): void;
  /** Emits `progress`. */
  runs: EventTarget & { progress: { stage: string; fraction: number } | undefined; cancel(): void };
}

function sessionAbove(node: Node | null): Surroundings | undefined {
  if (!node) return undefined;
  const provided = (node as { providedSession?: Surroundings }).providedSession;
  return provided ?? sessionAbove(node instanceof ShadowRoot ? node.host : node.parentNode);
}

const ownColours = new Map<string, string>();

/** An element in Exprism's styles. It redraws whenever the nearest `providedSession` changes. */
export class ExprismElement extends LitElement {
  static override styles: CSSResultGroup = baseStyles;

  protected nearestSession: Surroundings | undefined;
  protected palette = new Palette(ownColours);
  readonly #onChange = () => this.sessionChanged();

  override connectedCallback(): void {
    super.connectedCallback();
    this.nearestSession = sessionAbove(this.parentNode);
    this.nearestSession?.addEventListener('change', this.#onChange);
    this.palette = new Palette(this.nearestSession?.colours ?? ownColours);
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
