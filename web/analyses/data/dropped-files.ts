import { bundleOf } from '../../engine/unpack/tar.ts';

async function filesWithin(folder: FileSystemDirectoryEntry, prefix = ''): Promise<[string, File][]> {
  const reader = folder.createReader();
  const next = () => new Promise<FileSystemEntry[]>((resolve, reject) => reader.readEntries(resolve, reject));
  const entries: FileSystemEntry[] = [];
  for (let batch = await next(); batch.length > 0; batch = await next()) entries.push(...batch);
  const files: [string, File][] = [];
  for (const entry of entries.toSorted((a, b) => a.name.localeCompare(b.name, 'en', { numeric: true }))) {
    const path = prefix + entry.name;
    if (entry.name.startsWith('.')) continue;
    if (entry.isDirectory) files.push(...(await filesWithin(entry as FileSystemDirectoryEntry, `${path}/`)));
    else
      files.push([path, await new Promise((resolve, reject) => (entry as FileSystemFileEntry).file(resolve, reject))]);
  }
  return files;
}

/** Each folder comes as one file that holds all within it. Call it while the drop is being handled. */
export function droppedFiles({ items }: DataTransfer): Promise<File[]> {
  const files = [...items].flatMap((item) => {
    const entry = item.webkitGetAsEntry();
    if (!entry?.isDirectory) return item.getAsFile() ?? [];
    return filesWithin(entry as FileSystemDirectoryEntry).then((members) => bundleOf(entry.name, members));
  });
  return Promise.all(files);
}
