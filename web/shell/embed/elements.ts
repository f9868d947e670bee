// The script for other people's pages. It only defines the tags: the rest loads when one scrolls into view.
import { pages } from '../../analyses/definitions.ts';
import type { Embed } from './embed.ts';

function elementFor(view: string) {
  return class extends HTMLElement {
    static observedAttributes = ['src', 'example', 'workspace', 'groups', 'options', 'preparation'];

    readonly #root = this.attachShadow({ mode: 'open' });
    readonly #visibility = new IntersectionObserver((entries) => entries.at(-1)?.isIntersecting && this.#start());
    #embed: Embed | undefined;

    connectedCallback(): void {
      if (!this.#embed) this.#wait();
    }

    disconnectedCallback(): void {
      // Moving an element disconnects it for a moment, and should not cost it its data.
      queueMicrotask(() => this.isConnected || this.#stop());
    }

    attributeChangedCallback(_name: string, before: string | null, after: string | null): void {
      if (!this.#embed || before === after) return;
      this.#stop();
      this.#wait();
    }

    #wait(): void {
      const style = new CSSStyleSheet();
      style.replaceSync(':host { display: block; min-height: 160px } :host([hidden]) { display: none }');
      this.#root.adoptedStyleSheets = [style];
      this.#visibility.observe(this);
    }

    async #start(): Promise<void> {
      this.#visibility.disconnect();
      const { Embed } = await import('./embed.ts');
      if (!this.isConnected || this.#embed) return;
      this.#embed = new Embed(this, view);
      this.#root.replaceChildren(this.#embed);
    }

    #stop(): void {
      this.#visibility.disconnect();
      this.#embed?.close();
      this.#embed = undefined;
      this.#root.replaceChildren();
    }
  };
}

// Documentation generators import this while rendering on the server, where there are no elements.
for (const { id, embed } of globalThis.customElements ? [...pages, { id: 'app', embed: 'exprism-app' }] : []) {
  if (embed && !customElements.get(embed)) customElements.define(embed, elementFor(id));
}
