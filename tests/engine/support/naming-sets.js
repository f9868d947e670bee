/** The built-in collections that `findings` and `nameGroups` take, given a way to read a shipped file. */
export async function namingSets(readShipped) {
  const read = async (name) => (await readShipped(`${name}.gmt.gz`)).geneSets;
  return {
    hallmarkSets: await read('msigdb-hallmark'),
    positionalSets: await read('msigdb-positional'),
    cellMarkers: await read('cell-markers'),
  };
}
