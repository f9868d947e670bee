import { css, html, nothing, type PropertyValues } from 'lit';
import { type Cell, cellText, columnsOf, type Table, type TableColumn } from '../plot/table.ts';
import { counted, number } from '../plot/words.ts';
import { define, ExprismElement } from './element.ts';
import { downloadTable } from './files.ts';
import { baseStyles } from './styles.ts';

const mostColumns = 40;
const collator = new Intl.Collator('en', { numeric: true });
const isAbsent = (cell: Cell) => cell === null || cell === undefined || Number.isNaN(cell);

function compare(a: Cell, b: Cell, direction: number): number {
  if (isAbsent(a) || isAbsent(b)) return Number(isAbsent(a)) - Number(isAbsent(b));
  return direction * (typeof a === 'number' && typeof b === 'number' ? a - b : collator.compare(String(a), String(b)));
}

/** A table to sort, search, page through and download. With `chosen` set, rows can be picked: see `choose`. */
export class TableElement extends ExprismElement {
  static override properties = {
    table: { attribute: false },
    chosen: { attribute: false },
    pageSize: { type: Number, attribute: 'page-size' },
    search: { state: true },
    sorting: { state: true },
    page: { state: true },
  };
  static override styles = [
    baseStyles,
    css`
      .card { padding: 0; overflow: hidden; }
      header, footer { padding: 10px 16px; }
      footer { border-top: 1px solid var(--line); padding-block: 6px; }
      h2 { flex: 1 1 140px; font-size: 14px; }
      input[type='search'] { width: 170px; min-height: 28px; padding-block: 2px; }
      .scroller { overflow-x: auto; }
      .scroller:focus-visible { outline-offset: -2px; }
      table { width: 100%; border-collapse: collapse; font-size: 13px; font-variant-numeric: tabular-nums; }
      th, td { padding: 6px 10px; border-top: 1px solid var(--line); text-align: left; }
      :is(th, td):first-child { padding-left: 16px; white-space: nowrap; }
      :is(th, td):last-child { padding-right: 16px; }
      th { background: var(--wash); vertical-align: bottom; }
      .numeric { text-align: right; }
      td.numeric { white-space: nowrap; }
      td.list { min-width: 220px; }
      table button, table button:hover { display: inline; min-height: 0; padding: 0; border: 0; background: none; text-align: inherit; }
      th button { color: var(--muted); font-weight: 600; }
      th[aria-sort='ascending'] button::after { content: ' ↑'; }
      th[aria-sort='descending'] button::after { content: ' ↓'; }
      tr.choosable { cursor: pointer; }
      tr.choosable:hover { background: var(--wash); }
      tr.chosen, tr.chosen:hover { background: var(--tint); box-shadow: inset 3px 0 var(--accent); }
      tr.selected td:first-child { color: var(--accent); font-weight: 650; }
      @media print { input, .quiet { display: none !important; } }
    `,
  ];

  declare table: Table | undefined;
  /** The index of the picked row, or -1. Picking one emits `choose` with its index. */
  declare chosen: number | undefined;
  declare pageSize: number | undefined;
  declare private search: string | undefined;
  declare private sorting: { column: number; direction: number } | undefined;
  declare private page: number | undefined;
  #order: number[] = [];

  override willUpdate(changed: PropertyValues): void {
    if (!['table', 'search', 'sorting'].some((name) => changed.has(name))) return;
    const rows = this.table?.rows ?? [];
    const wanted = this.search?.trim().toLowerCase();
    const matches = (cell: Cell) =>
      typeof cell !== 'number' &&
      String(cell ?? '')
        .toLowerCase()
        .includes(wanted ?? '');
    this.#order = [...rows.keys()].filter((row) => !wanted || rows[row]?.some(matches));
    if (this.sorting) {
      const { column, direction } = this.sorting;
      this.#order.sort((a, b) => compare(rows[a]?.[column], rows[b]?.[column], direction));
    }
    if (changed.has('search') || changed.has('sorting')) this.page = 0;
  }

  override render() {
    const { table, pageSize = 10 } = this;
    if (!table) return nothing;
    const visible = columnsOf(table)
      .map((column, index) => ({ ...column, index }))
      .filter(({ fileOnly }) => !fileOnly);
    const columns = visible.slice(0, mostColumns).map((column) => ({
      ...column,
      numeric: typeof table.rows.find((row) => !isAbsent(row[column.index]))?.[column.index] === 'number',
      colourOf: column.format === 'group' ? this.#coloursOf(table, column.index) : undefined,
    }));
    const lastPage = Math.max(0, Math.ceil(this.#order.length / pageSize) - 1);
    const page = Math.min(this.page ?? 0, lastPage);
    const shown = this.#order.slice(page * pageSize, (page + 1) * pageSize);
    const onSearch = (event: InputEvent) => {
      this.search = (event.target as HTMLInputElement).value;
    };
    const turnTo = (target: number) => () => {
      this.page = target;
    };
    return html`
      <div class="card">
        <header class="row">
          <h2>${table.title}</h2>
          <slot></slot>
          ${table.rows.length > pageSize || this.search ? html`<input type="search" placeholder="Search" aria-label="Search ${table.title}" @input=${onSearch}>` : ''}
          <button class="quiet" aria-label="Download ${table.title}" @click=${() => downloadTable(table)}>Download</button>
        </header>
        <div class="scroller" tabindex="0" role="group" aria-label=${table.title}>
          <table>
            <thead><tr>${columns.map((column) => this.#heading(column))}</tr></thead>
            <tbody>${shown.map((index) => this.#row(table.rows[index] ?? [], index, columns))}</tbody>
          </table>
        </div>
        <footer class="row spread help" ?hidden=${lastPage === 0 && shown.length > 0 && visible.length <= mostColumns}>
          <span>
            ${shown.length === 0 ? 'No rows.' : `${number(page * pageSize + 1)}–${number(page * pageSize + shown.length)} of ${counted(this.#order.length, 'row')}.`}
            ${visible.length > mostColumns ? `The download has all ${number(visible.length)} columns.` : ''}
          </span>
          <span ?hidden=${lastPage === 0}>
            <button class="quiet" ?disabled=${page === 0} @click=${turnTo(page - 1)}>Previous</button>
            <button class="quiet" ?disabled=${page === lastPage} @click=${turnTo(page + 1)}>Next</button>
          </span>
        </footer>
      </div>`;
  }

  #coloursOf(table: Table, column: number) {
    return this.palette.of(table.rows.map((row) => String(row[column] ?? 'missing')));
  }

  #heading({ label, help, index, numeric }: ShownColumn) {
    const direction = this.sorting?.column === index ? this.sorting.direction : 0;
    const sort = () => {
      this.sorting = direction < 0 ? undefined : { column: index, direction: direction === 0 ? 1 : -1 };
    };
    const order = direction === 0 ? nothing : direction > 0 ? 'ascending' : 'descending';
    return html`<th scope="col" class=${numeric ? 'numeric' : ''} aria-sort=${order}><button title=${help ?? nothing} @click=${sort}>${label || html`<span class="unseen">Name</span>`}</button></th>`;
  }

  #row(row: Cell[], index: number, columns: ShownColumn[]) {
    const choosable = this.chosen !== undefined;
    const isSelected = typeof row[0] === 'string' && this.nearestSession?.selection.samples.has(row[0]);
    const classes = [choosable && 'choosable', this.chosen === index && 'chosen', isSelected && 'selected'];
    const cells = columns.map((column, position) => {
      const cell = row[column.index];
      const swatch =
        column.colourOf && cell
          ? html`<span class="swatch" style="background:${column.colourOf(String(cell))}"></span>`
          : '';
      const content = html`${swatch}${cellText(cell, column)}`;
      return html`<td class=${column.numeric ? 'numeric' : Array.isArray(cell) ? 'list' : ''}>${
        choosable && position === 0 ? html`<button aria-current=${this.chosen === index}>${content}</button>` : content
      }</td>`;
    });
    return html`<tr class=${classes.filter(Boolean).join(' ')} @click=${() => choosable && this.emit('choose', index)}>${cells}</tr>`;
  }
}

interface ShownColumn extends TableColumn {
  index: number;
  numeric: boolean;
  colourOf: ((name: string) => string) | undefined;
}

define('exprism-table', TableElement);
