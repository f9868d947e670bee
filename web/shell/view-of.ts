import { html } from 'lit';
import { until } from 'lit/directives/until.js';
import { html as staticHtml, unsafeStatic } from 'lit/static-html.js';
import { errorOf } from '../ui/controls.ts';

const modules = import.meta.glob(['../analyses/*/view.ts', '!../analyses/kit/*']);
const templates = new Map<string, Promise<unknown>>();
const loading = html`<div class="outcome" aria-busy="true"></div>`;

/** A view by its page's id. Its code loads when it is first shown. */
export function viewOf(id: string) {
  const load =
    Object.entries(modules).find(([path]) => path.endsWith(`/${id}/view.ts`))?.[1] ?? (() => Promise.reject());
  const tag = unsafeStatic(`exprism-${id}-view`);
  const failed = () => {
    templates.delete(id);
    return errorOf('This view could not be loaded. Check the connection and open it again.');
  };
  if (!templates.has(id))
    templates.set(
      id,
      load().then(() => staticHtml`<${tag}></${tag}>`, failed),
    );
  return html`${until(templates.get(id), loading)}`;
}
