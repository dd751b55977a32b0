// Making and changing elements. Text only ever becomes a text node.

/** @typedef {Node | string | false | null | undefined} Child */

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {string | Record<string, string>} attributes A string is the class.
 * @param {Child[]} children
 */
export function el(tag, attributes = {}, ...children) {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(typeof attributes === "string" ? { class: attributes } : attributes)) {
    element.setAttribute(name, value);
  }
  return fill(element, ...children);
}

/**
 * @template {Element} Parent
 * @param {Parent} parent
 * @param {Child[]} children
 */
export function fill(parent, ...children) {
  parent.replaceChildren(...children.flatMap((child) => child || []));
  return parent;
}

/** @param {string} id */
export const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/** @param {string} path From the page, wherever a proxy has put that. */
export const cssUrl = (path) => `url("${new URL(path, location.href)}")`;

/**
 * @template {HTMLElement} Styled
 * @param {Styled} element
 * @param {Record<string, string | number>} variables
 */
export function withVariables(element, variables) {
  Object.entries(variables).forEach(([name, value]) => element.style.setProperty(`--${name}`, String(value)));
  return element;
}

/** @param {string} name */
export const icon = (name) => withVariables(el("span", "icon"), { icon: cssUrl(`icons/${name}.svg`) });

/** @param {string} src @param {string} kind Of a picture that says nothing that the text beside it does not. */
export const picture = (src, kind = "") => el("img", { src, class: kind, alt: "", draggable: "false" });

/**
 * @param {string} name What it does, in any language: its `data-do`.
 * @param {string} kind
 * @param {() => void} act
 * @param {Child[]} children
 */
export function button(name, kind, act, ...children) {
  const element = el("button", { type: "button", class: kind, "data-do": name }, ...children);
  element.addEventListener("click", act);
  return element;
}

/** @param {Element} element @param {string} text Nothing is repainted if it says so already. */
export function setText(element, text) {
  if (element.textContent !== text) {
    element.textContent = text;
  }
}

/** @type {WeakMap<Element, string>} */
const shown = new WeakMap();

/**
 * Replaces an element's children only if they would differ, and keeps the keyboard's place among them.
 * @param {HTMLElement} parent
 * @param {Child[]} children
 */
export function refill(parent, ...children) {
  const fresh = fill(document.createElement("div"), ...children);
  if (shown.get(parent) !== fresh.innerHTML) {
    shown.set(parent, fresh.innerHTML);
    const focused = parent.contains(document.activeElement) && document.activeElement?.getAttribute("data-do");
    parent.replaceChildren(...fresh.childNodes);
    [...parent.querySelectorAll("button")].find((control) => control.dataset.do === focused)?.focus();
  }
}

export const isCalm = () => document.hidden || matchMedia("(prefers-reduced-motion: reduce)").matches;

/**
 * Shows an element for the length of an animation.
 * @param {Element} parent
 * @param {Element} element
 * @param {PropertyIndexedKeyframes} frames
 * @param {number} duration
 */
export function flash(parent, element, frames, duration, delay = 0) {
  parent.append(element);
  const animation = element.animate(frames, { duration, delay, easing: "ease-out", fill: "both" });
  animation.onfinish = animation.oncancel = () => element.remove();
}
