/** geneSets as gene-sets: how flags, attributes and file names spell a command, an option or a role. */
export const kebab = (name: string) => name.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`);

/** The name itself if it is free, else the first free one of "name (2)", "name (3)" and so on. */
export function distinctName(name: string, taken: string[], numbered = (copy: number) => `${name} (${copy})`): string {
  let distinct = name;
  for (let copy = 2; taken.includes(distinct); copy++) distinct = numbered(copy);
  return distinct;
}
