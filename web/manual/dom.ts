// The manual's script shares no code with the application, whose chunks therefore do not depend on it.

/** The script stands at the top of the site. */
export const inSite = (path: string) => new URL(path, import.meta.url).href;

export function element<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  properties: Partial<HTMLElementTagNameMap[Tag]>,
  ...children: (Node | string)[]
): HTMLElementTagNameMap[Tag] {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}
