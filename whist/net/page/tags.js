// What is written by each player: a name that fits its place, and a line under it.

/** @import { SeatData } from "./messages" */
import { make, write } from "./dom.js";

const SMALLER = ["0.9em", "0.8em"]; // tried in turn, before the end of a line is cut off
/** Each name, the longest form first. @type {WeakMap<Element, string[]>} */
const formsOf = new WeakMap();

/** @param {SeatData} seat @param {(string | false | undefined)[]} labels @param {boolean} withTitle */
export function nameTag(seat, labels, withTitle) {
  const [dealer, tag, remark] = labels;
  const words = remark || tag || (withTitle && seat.title);
  const badge = dealer && make("i", words ? "dealer short" : "dealer", words ? dealer.charAt(0) : dealer);
  if (badge && dealer) badge.title = dealer;
  const name = make("span", "", seat.name);
  formsOf.set(name, [seat.name, ...shortNames(seat)]);
  return [make("b", "", name), make("small", "", make("span", "", badge, words))];
}

/** A name that is too wide gives way to a shorter form, and then any line to smaller type. @param {HTMLElement} tag */
export function fitTag(tag) {
  for (const line of tag.children) {
    const text = /** @type {HTMLElement} */ (line.firstElementChild);
    const fits = () => hasEvenMargins(text.getBoundingClientRect(), line.getBoundingClientRect());
    text.style.fontSize = "";
    for (const form of formsOf.get(text) ?? []) {
      write(text, form);
      if (fits()) break;
    }
    for (const size of SMALLER) {
      if (!fits()) text.style.fontSize = size;
    }
  }
}

/** Text that is cut runs into the padding, which older Firefox leaves out of scrollWidth. @param {DOMRect} text @param {DOMRect} line */
function hasEvenMargins(text, line) {
  return line.right - text.right > text.left - line.left - 0.1;
}

/** "Catherine" for lady-catherine; "Wilhelmina M." and "Wilhelmina" for Wilhelmina Mühle. @param {SeatData} seat */
function shortNames(seat) {
  const [first = "", ...others] = seat.name.split(" ");
  if (seat.state === "character") {
    return [first, ...others].filter((word) => seat.character?.endsWith(word.toLowerCase()));
  }
  return [[first, ...others.map(([initial = ""]) => `${initial}.`)].join(" "), first];
}
