/**
 * Runs in the page, in any browser. Settles once nothing is loading, running or waiting to be drawn, or once the page
 * waits for an answer. It goes by what the page says of itself and not by the clock, so a slow machine only delays it.
 */
export async function whenIdle() {
  const elementsIn = (root) =>
    [...root.querySelectorAll(':not(svg *)')].flatMap((each) =>
      each.shadowRoot ? [each, ...elementsIn(each.shadowRoot)] : each,
    );
  const isBusy = (element) =>
    element.matches('exprism-status, [aria-busy=true]') || element.providedSession?.runs.isBusy;
  // Two frames, since a change of size is noticed in one and drawn in the next.
  for (let quiet = 0; quiet < 2; ) {
    await new Promise(requestAnimationFrame);
    const elements = elementsIn(document);
    if (elements.some((element) => element.matches('dialog[open] .question'))) return;
    const busy = elements.findLast(isBusy);
    quiet = busy ? 0 : quiet + 1;
    // Watching one element costs far less than searching the page again.
    for (let polls = 0; polls < 25 && busy?.isConnected && isBusy(busy); polls++)
      await new Promise((resolve) => setTimeout(resolve, 10));
  }
}
