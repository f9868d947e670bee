import { BlobReader, BlobWriter, ZipReader, ZipWriter } from '@zip.js/zip.js/lib/zip-core-custom.js';

/** Workers started from a blob are forbidden by the page's security policy. */
const inThisThread = { useWebWorkers: false };

/** Stored, not deflated: saving a large cohort then takes as long as copying it. */
export function newZip() {
  const zip = new ZipWriter(new BlobWriter(), { ...inThisThread, level: 0 });
  return {
    add: (name: string, content: BlobPart) => zip.add(name, new BlobReader(new Blob([content]))),
    close: (): Promise<Blob> => zip.close(),
  };
}

/** The files in a zip, by name. Reading one checks its checksum. */
export async function filesInZip(file: Blob): Promise<Map<string, () => Promise<Blob>>> {
  const entries = await new ZipReader(new BlobReader(file), { ...inThisThread, checkSignature: true }).getEntries();
  return new Map(
    entries.flatMap((entry) =>
      entry.directory ? [] : [[entry.filename, () => entry.getData<Blob>(new BlobWriter())]],
    ),
  );
}
