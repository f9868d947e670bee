import type { Figure } from '../../plot/figure.ts';
import type { Table } from '../../plot/table.ts';
import type { Presentation } from './presenter.ts';

/** A presenter's output, made once for each result. Views take its parts by name. */
export interface Shown {
  summary: string;
  notes: string[];
  figure(name: string): Figure | undefined;
  table(name: string): Table | undefined;
  /** All but the named ones. */
  figures(...except: string[]): Figure[];
  tables(...except: string[]): Table[];
}

export async function shownOf(presentation: Presentation): Promise<Shown> {
  const [tables, figures] = [presentation.tables(), await presentation.figures()];
  return {
    summary: presentation.summary,
    notes: presentation.notes,
    figure: (wanted) => figures.find(({ name }) => name === wanted),
    table: (wanted) => tables.find(({ name }) => name === wanted),
    figures: (...except) => figures.filter(({ name }) => !except.includes(name)),
    tables: (...except) => tables.filter(({ name }) => !except.includes(name)),
  };
}
