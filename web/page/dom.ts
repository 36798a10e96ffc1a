// Small helpers. Text only ever enters the page as text nodes and attribute values.

type Attributes = Record<string, string | number>;

export function element<Kind extends Element = HTMLElement>(id: string): Kind {
  const found = document.querySelector<Kind>(`#${id}`);
  if (!found) throw new Error(`the page has no #${id}`);
  return found;
}

export const input = (id: string): HTMLInputElement => element<HTMLInputElement>(id);
export const select = (id: string): HTMLSelectElement => element<HTMLSelectElement>(id);

function filled<Kind extends Element>(node: Kind, attributes: Attributes, children: (Node | string)[]): Kind {
  for (const [name, value] of Object.entries(attributes)) node.setAttribute(name, String(value));
  node.append(...children);
  return node;
}

export function html<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag, attributes: Attributes = {}, ...children: (Node | string)[]
): HTMLElementTagNameMap[Tag] {
  return filled(document.createElement(tag), attributes, children);
}

export function svg(tag: string, attributes: Attributes = {}, ...children: (Node | string)[]): SVGElement {
  return filled(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);
}

export function options(list: HTMLSelectElement, choices: [string, string][], chosen: string): HTMLSelectElement {
  list.replaceChildren(...choices.map(([value, label]) => html("option", { value }, label)));
  list.value = chosen;
  return list;
}

export function onClick(id: string, action: () => unknown): void {
  element(id).addEventListener("click", () => void action());
}

/** Calls `use` with each file that is picked, even the same one twice. */
export function onFile(id: string, use: (file: File) => Promise<void>): void {
  const picker = input(id);
  picker.addEventListener("change", () => {
    const file = picker.files?.[0];
    if (file) void use(file).finally(() => (picker.value = ""));
  });
}

export const messageOf = (error: unknown): string => (error instanceof Error ? error.message : String(error));
