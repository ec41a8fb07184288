// Making and finding elements. Text only ever enters the page as text nodes.

/** @typedef {Node | string} Child */

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Partial<HTMLElementTagNameMap[Tag]>} properties
 * @param {Child[]} children
 * @returns {HTMLElementTagNameMap[Tag]}
 */
export function element(tag, properties = {}, children = []) {
  const made = Object.assign(document.createElement(tag), properties);
  for (const child of children) made.append(child);
  return made;
}

/**
 * @template {HTMLElement} Kind
 * @param {string} id
 * @param {new () => Kind} kind
 * @returns {Kind}
 */
export function byId(id, kind) {
  const found = document.getElementById(id);
  if (!(found instanceof kind)) throw new Error(`the page lacks #${id}`);
  return found;
}

/**
 * Replaces an element's content. The focus goes to the control that has the ID of the one that had it.
 * @type {(parent: HTMLElement, children: Child[]) => void}
 */
export function redraw(parent, children) {
  const focused = parent.contains(document.activeElement) ? document.activeElement?.id : undefined;
  parent.replaceChildren(...children);
  if (focused) document.getElementById(focused)?.focus({ preventScroll: true });
}

/**
 * A button that looks like text. It gets the focus back after a redraw, or after a dialog that it opens.
 * @type {(id: string, onclick: () => void, children: Child[]) => HTMLButtonElement}
 */
export const textButton = (id, onclick, children) => element("button", { id, className: "text", onclick }, children);

/** @type {(text: string) => HTMLElement} */
export const quiet = text => element("span", { className: "quiet" }, [text]);

/**
 * The suite's own text, with what stands between backticks as code.
 * @type {(text: string) => Child[]}
 */
export const withCode = text => text.split("`").map((part, index) => (index % 2 ? element("code", {}, [part]) : part));

/** @type {(count: number, noun: string) => string} */
export const counted = (count, noun) => `${count} ${noun}${count === 1 ? "" : "s"}`;
