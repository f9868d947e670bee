// Handing files to the reader, and taking files from them.
import { type Table, tsvText } from '../plot/table.ts';

export function download(name: string, content: BlobPart, type = 'application/octet-stream'): void {
  const link = document.createElement('a');
  link.href = URL.createObjectURL(new Blob([content], { type }));
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

export const downloadTable = (table: Table) =>
  download(`${table.name}.tsv`, tsvText(table), 'text/tab-separated-values');

/** Opens the browser's file chooser. Empty if the reader cancels. */
export function chooseFiles({ multiple = true } = {}): Promise<File[]> {
  const input = Object.assign(document.createElement('input'), { type: 'file', multiple });
  return new Promise((resolve) => {
    input.onchange = input.oncancel = () => resolve([...(input.files ?? [])]);
    input.click();
  });
}
