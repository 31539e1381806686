/** Building the page. Strings only ever become text nodes and attributes, never markup. */

export type Child = Node | string | false | undefined;

type Attributes = Record<string, string | number | boolean | undefined>;

export function element<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  attributes: Attributes = {},
  ...children: Child[]
): HTMLElementTagNameMap[Tag] {
  const made = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (value !== undefined) made.setAttribute(name, String(value));
  }
  fill(made, children);
  return made;
}

export function fill(parent: Element, children: Child[]): void {
  parent.replaceChildren(...children.filter((child) => child !== false && child !== undefined));
}

export function button(attributes: Attributes, act: () => void, ...children: Child[]) {
  const made = element('button', { type: 'button', ...attributes }, ...children);
  made.addEventListener('click', act);
  return made;
}

/** One of the symbols in index.html. */
export function icon(name: string): SVGElement {
  const namespace = 'http://www.w3.org/2000/svg';
  const svg = document.createElementNS(namespace, 'svg');
  svg.setAttribute('aria-hidden', 'true');
  svg.appendChild(document.createElementNS(namespace, 'use')).setAttribute('href', `#i-${name}`);
  return svg;
}

export function byId<Type extends HTMLElement>(id: string, type: new () => Type): Type {
  const found = document.getElementById(id);
  if (!(found instanceof type)) throw new Error(`The page lacks #${id}`);
  return found;
}

export function table(headings: string[], rows: Child[][]): HTMLTableElement {
  const row = (tag: 'th' | 'td', cells: Child[]) =>
    element('tr', {}, ...cells.map((cell) => element(tag, {}, cell)));
  return element(
    'table',
    {},
    element('thead', {}, row('th', headings)),
    element('tbody', {}, ...rows.map((cells) => row('td', cells))),
  );
}

/** Makes the arrow keys, Home and End move among the visible tabs of a list. */
export function moveAmongTabs(list: HTMLElement): void {
  list.addEventListener('keydown', (event) => {
    const tabs = [...list.querySelectorAll<HTMLElement>('[role=tab]')].filter(
      (tab) => tab.offsetParent,
    );
    const at = tabs.indexOf(event.target as HTMLElement);
    const to = { ArrowLeft: at - 1, ArrowRight: at + 1, Home: 0, End: -1 }[event.key];
    if (to === undefined || event.altKey) return;
    event.preventDefault();
    tabs.at(to % tabs.length)?.click();
    list.querySelector<HTMLElement>('[aria-selected=true]')?.focus();
  });
}

export function download(name: string, content: BlobPart): void {
  const href = URL.createObjectURL(new Blob([content], { type: 'application/octet-stream' }));
  element('a', { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
