// Making elements. Whatever the table sends goes in as text, never as markup.

/** @import { SeatData } from "./messages" */

/** The page's labels, in this phone's language. @type {Record<string, string>} */
export const words = {};

/**
 * @template {HTMLElement} [T=HTMLElement]
 * @param {string} selector
 * @param {new () => T} [_kind]
 */
export function find(selector, _kind) {
  return /** @type {T} */ (document.querySelector(selector));
}

/**
 * @template {keyof HTMLElementTagNameMap} K
 * @param {K} tag
 * @param {string} className
 * @param {(Node | string | false | null | undefined)[]} children
 */
export function make(tag, className, ...children) {
  const element = document.createElement(tag);
  element.className = className;
  for (const child of children) {
    if (child) element.append(typeof child === "string" ? plain(child) : child);
  }
  return element;
}

/** @param {string} source @param {string} [className] */
export function picture(source, className = "") {
  return Object.assign(make("img", className), { src: source, alt: "", draggable: false });
}

/** @param {SeatData} sitter */
export function cameo(sitter) {
  const portrait = make("span", "cameo", picture(`cameos/${sitter.cameo}.svg`), make("span", "", sitter.initial));
  portrait.setAttribute("aria-hidden", "true");
  return portrait;
}

/** A screen reader is told `label` in place of what the element holds. @param {HTMLElement} element @param {string} label */
export function labelled(element, label) {
  element.setAttribute("role", "img");
  element.setAttribute("aria-label", label);
  return element;
}

/** The same words are not written twice, as a screen reader would say them again. @param {Element} element @param {string} text */
export function write(element, text) {
  if (element.textContent !== plain(text)) element.textContent = plain(text);
}

/** @type {WeakMap<Element, string>} */
const shown = new WeakMap();

/**
 * Fill `element` again only if `facts` have changed, so that nothing flickers or loses the focus. Says if it did.
 * @param {Element} element
 * @param {unknown} facts
 * @param {() => (Node | string)[]} children
 */
export function fill(element, facts, children) {
  const key = JSON.stringify([facts, words.language]);
  if (shown.get(element) === key) return false;
  const focused = element.contains(document.activeElement) ? document.activeElement?.getAttribute("name") : null;
  element.replaceChildren(...children());
  shown.set(element, key);
  if (focused) find(`[name="${focused}"]`)?.focus();
  return true;
}

/** @param {Record<string, string>} labels */
export function learn(labels) {
  Object.assign(words, labels);
  document.documentElement.lang = labels.language ?? "";
  for (const each of document.querySelectorAll("[data-words]")) write(each, say(each.getAttribute("data-words")));
  for (const each of document.querySelectorAll("[data-label]")) {
    each.setAttribute("aria-label", say(each.getAttribute("data-label")));
  }
}

/** @param {string | null} name */
export function say(name) {
  return words[name ?? ""] ?? "";
}

/** Or a phone would draw the suits as emoji. @param {string} text */
function plain(text) {
  return text.replace(/[♠♥♦♣]/g, "$&\uFE0E");
}

export function isStill() {
  return matchMedia("(prefers-reduced-motion: reduce)").matches;
}

/**
 * Have `element` travel to where it is from a point of the window.
 * @param {Element} element
 * @param {{ x: number, y: number }} from
 * @param {number} [delay] ms
 */
export function flyIn(element, from, delay = 0) {
  if (isStill()) return;
  const to = centreOf(element);
  const start = { transform: `translate(${from.x - to.x}px, ${from.y - to.y}px) scale(0.6)`, opacity: 0, offset: 0 };
  element.animate([start, { opacity: 1, offset: 0.3 }], {
    duration: 280,
    delay,
    easing: "ease-out",
    fill: "backwards",
  });
}

/** @param {Element} element */
export function centreOf(element) {
  const box = element.getBoundingClientRect();
  return { x: box.left + box.width / 2, y: box.top + box.height / 2 };
}
