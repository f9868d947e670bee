import { html } from 'lit';
import { select } from '../../ui/controls.ts';

/** As the `sortBy` option spells a reversed key. */
const reversed = ' descending';
const nameOf = (key: string) => (key.endsWith(reversed) ? key.slice(0, -reversed.length) : key);

/** The keys in use, each of which can be reversed or dropped, and a list to add the next from. */
export function sortKeys(keys: string[], offered: string[], onChange: (keys: string[]) => void) {
  const chips = keys.map((key, index) => {
    const name = nameOf(key);
    const isRising = name === key;
    return html`<span class="row" style="gap:0">
      <button class="quiet" aria-label="Reverse ${name}, now ${isRising ? 'ascending' : 'descending'}"
        @click=${() => onChange(keys.with(index, isRising ? name + reversed : name))}>${name} ${isRising ? '↑' : '↓'}</button>
      <button class="quiet" aria-label="Stop sorting by ${name}" @click=${() => onChange(keys.toSpliced(index, 1))}>×</button>
    </span>`;
  });
  const unused = offered.filter((name) => !keys.some((key) => nameOf(key) === name));
  const prompt = keys.length === 0 ? 'Sort by…' : 'then by…';
  return html`${chips}${select('Sort samples by', [['', prompt], ...unused], '', (name) => onChange([...keys, name]))}`;
}
