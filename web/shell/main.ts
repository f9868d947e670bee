import { html } from 'lit';
import { prepareEngine } from '../analyses/kit/page-session.ts';
import { select } from '../ui/controls.ts';
import { installServiceWorker } from './offline.ts';
import { Workbench } from './workbench.ts';

const workbench = new Workbench();
workbench.toggleAttribute('full-page');
document.body.append(workbench);

// The first screen needs no engine. It starts at the first sign of a user, who has yet to choose files.
for (const sign of ['pointermove', 'pointerdown', 'keydown', 'dragenter'])
  addEventListener(sign, prepareEngine, { once: true });

// The address holds the page's name only, so that Back works.
workbench.addEventListener('navigate', (event) => history.pushState(null, '', `#${(event as CustomEvent).detail}`));
addEventListener('popstate', () => workbench.show(location.hash.slice(1)));
const isTyping = (event: Event) =>
  event
    .composedPath()
    .some(
      (node) =>
        node instanceof HTMLTextAreaElement ||
        (node instanceof HTMLInputElement && !['checkbox', 'range'].includes(node.type)),
    );
addEventListener('paste', (event) => {
  const text = event.clipboardData?.getData('text/plain') ?? '';
  if (!isTyping(event) && text.includes('\n')) void workbench.open([new File([text], 'pasted.txt')]);
});
addEventListener('keydown', (event) => {
  if (event.key.toLowerCase() !== 'z' || !(event.ctrlKey || event.metaKey) || isTyping(event)) return;
  event.preventDefault();
  void workbench.providedSession?.[event.shiftKey ? 'redo' : 'undo']();
});
addEventListener('beforeunload', (event) => workbench.hasUnsavedWork && event.preventDefault());

const schemes = [
  ['light dark', 'System theme'],
  ['light', 'Light'],
  ['dark', 'Dark'],
] as const;
function useScheme(scheme: string): void {
  document.documentElement.style.setProperty('--scheme', scheme);
  workbench.extras = html`<a href="manual/" target="_blank">Manual</a><a href="learn/" target="_blank">Lessons</a>${select('Theme', schemes, scheme, useScheme)}`;
}
useScheme('light dark');

// Without it the page still works, on one thread and online.
installServiceWorker(() => workbench.isEmpty).catch((error) => console.warn('No offline copy:', error));
