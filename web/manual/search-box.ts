import { element, inSite } from './dom.ts';
import { type Hit, searchOf } from './search.ts';

const linkTo = ({ address, page, heading, excerpt }: Hit) =>
  element(
    'a',
    { href: inSite(`manual/${address}`) },
    element('b', {}, heading ? `${page} › ${heading}` : page),
    element('span', {}, ...excerpt.map((part, index) => (index % 2 ? element('mark', {}, part) : part))),
  );

export function setUpSearch(box: HTMLElement): void {
  const input = box.querySelector('input') as HTMLInputElement;
  const results = box.querySelector('.results') as HTMLElement;
  const say = (text: string) => results.replaceChildren(element('p', {}, text));
  let loading: Promise<ReturnType<typeof searchOf>> | undefined;

  async function show(): Promise<void> {
    loading ??= fetch(inSite('manual/search.json')).then(async (response) => searchOf(await response.json()));
    const search = await loading.catch(() => undefined);
    const query = input.value.trim();
    if (!search) {
      loading = undefined;
      return say('The search could not be loaded. Check the connection.');
    }
    results.replaceChildren(...search(query).map(linkTo));
    if (query && !results.firstChild) say(`The manual has nothing on “${query}”.`);
  }

  const close = () => results.replaceChildren();
  input.addEventListener('focus', show);
  input.addEventListener('input', show);
  addEventListener('click', ({ target }) => target !== input && close());
  box.addEventListener('keydown', (event) => {
    const stops = [input, ...results.querySelectorAll('a')];
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (step) {
      event.preventDefault();
      stops[stops.indexOf(event.target as HTMLInputElement) + step]?.focus();
    } else if (event.key === 'Enter' && event.target === input) stops[1]?.click();
    else if (event.key === 'Escape') close();
  });
}
