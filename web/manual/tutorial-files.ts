import { element, inSite } from './dom.ts';

/** What the tutorial's two calls of `exprism example` write. */
const cohorts = { discovery: { seed: 1 }, validation: { seed: 2 } };

async function simulatedFiles(): Promise<File[]> {
  const { createEngine }: typeof import('../api/browser.ts') = await import(/* @vite-ignore */ inSite('browser.js'));
  const engine = await createEngine();
  const made: File[] = [];
  try {
    for (const [name, options] of Object.entries(cohorts)) {
      const { files } = await engine.run('simulateFiles', {}, options);
      for (const { role, bytes } of files.filter((file) => ['expression', 'clinical'].includes(file.role)))
        made.push(new File([bytes.values as Uint8Array<ArrayBuffer>], `simulated-${name}-${role}.tsv`));
    }
  } finally {
    engine.close();
  }
  return made;
}

/** For readers without the command line: a button that gives way to a link for each file. */
export function offerTutorialFiles(place: Element): void {
  const linkTo = (file: File) => element('a', { href: URL.createObjectURL(file), download: file.name }, file.name);
  const button = element('button', {}, 'Make the four files in this page');
  button.onclick = async () => {
    place.replaceChildren('Simulating…');
    const shown = await simulatedFiles().then(
      (files) => ['Click each to save it:', ...files.map(linkTo)],
      (error) => [`The files could not be made. ${error.message}`, button],
    );
    place.replaceChildren(...shown);
  };
  place.append(button);
}
