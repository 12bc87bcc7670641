// The few elements around a board. A template library would have to leave no global on the host's page, and be safe
// to import on a server; the page's is neither.

export interface Part {
  tag: string;
  /** Tells it from its siblings, so that it is kept, with its focus, from one showing to the next. */
  key?: string;
  attributes?: Record<string, string | false | undefined>;
  /** Properties, such as `onclick`. */
  properties?: object;
  children?: Parts | string;
}

export type Parts = readonly (Part | false | undefined)[];

const keys = new WeakMap<Element, string>();

/** Makes the children of `parent` what `parts` describes. */
export function showParts(parent: Element, parts: Parts): void {
  const old = new Map([...parent.children].map((child) => [keys.get(child), child]));
  let previous: Element | undefined;
  for (const [index, part] of parts.entries()) {
    if (!part) continue;
    const { tag, key = `${tag} ${index}`, attributes = {}, properties, children = [] } = part;
    const element = old.get(key) ?? create(tag);
    if (!old.delete(key)) previous ? previous.after(element) : parent.prepend(element);
    keys.set(element, key);
    for (const [name, value] of Object.entries(attributes)) {
      if (!value) element.removeAttribute(name);
      else if (element.getAttribute(name) !== value) element.setAttribute(name, value);
    }
    Object.assign(element, properties);
    if (typeof children !== "string") showParts(element, children);
    else if (element.textContent !== children) element.textContent = children;
    previous = element;
  }
  for (const gone of old.values()) gone.remove();
}

/** `path` is SVG path data on a 24×24 grid. */
export function iconPart(path: string): Part {
  const children = [{ tag: "path", attributes: { d: path } }];
  return { tag: "svg", attributes: { viewBox: "0 0 24 24", "aria-hidden": "true" }, children };
}

function create(tag: string): Element {
  const isDrawing = tag === "svg" || tag === "path";
  return isDrawing ? document.createElementNS("http://www.w3.org/2000/svg", tag) : document.createElement(tag);
}
