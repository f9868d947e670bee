import { tsvFormatRows } from 'd3';
import { type Matrix, rowOf, shortestFloat32 } from '../engine/values.ts';
import { listed, number, percent, pValue } from './words.ts';

export type Cell = string | number | boolean | null | undefined | readonly string[];

export interface TableColumn {
  label: string;
  help?: string;
  /** How the page shows it; files always hold every digit. A group's name gets its colour. */
  format?: 'p' | 'percent' | 'group';
  /** Left out of the page and the report. */
  fileOnly?: boolean;
}

export interface Table {
  /** Of its file, without an ending. */
  name: string;
  title: string;
  columns: (string | TableColumn)[];
  rows: Cell[][];
}

export const columnsOf = (table: Table): TableColumn[] =>
  table.columns.map((column) => (typeof column === 'string' ? { label: column } : column));

export function cellText(cell: Cell, { format }: TableColumn): string {
  if (typeof cell === 'string') return cell;
  if (typeof cell === 'boolean') return cell ? 'yes' : 'no';
  if (cell && typeof cell === 'object') return cell.length > 6 ? listed(cell, 6) : cell.join(', ');
  if (typeof cell === 'number' && format === 'percent') return percent(cell);
  return format === 'p' ? pValue(cell) : number(cell);
}

/** Rows that start with their name. */
export function matrixRows(names: readonly string[], matrix: Matrix): Cell[][] {
  const exact = matrix.values instanceof Float32Array ? shortestFloat32 : Number;
  return names.map((name, row) => [name, ...Array.from(rowOf(matrix, row), (value) => exact(value))]);
}

function fileText(cell: Cell): string {
  if (cell === null || cell === undefined || Number.isNaN(cell)) return 'NA';
  if (typeof cell === 'number') return String(cell);
  if (typeof cell === 'boolean') return cell ? 'TRUE' : 'FALSE';
  const text = typeof cell === 'string' ? cell : cell.join(', ');
  // A spreadsheet would run text that starts like a formula.
  return /^\s*[=+\-@]/.test(text) && Number.isNaN(Number(text)) ? `'${text}` : text;
}

export function tsvText(table: Table): string {
  const header = columnsOf(table).map(({ label }) => label);
  return `${tsvFormatRows([header, ...table.rows].map((row) => row.map(fileText)))}\n`;
}
