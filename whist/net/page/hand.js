// The cards in hand. One tap raises a card and a second plays it. From a keyboard, the focus raises it.

import { face, inkOf, nameOf } from "./deck.js";
import { centreOf, fill, find, flyIn, isStill, make } from "./dom.js";

const ROW = 7; // more cards than this go in two rows, where one would be crowded
const LEAST_STEP = 32; // px of each card that must show in a single row
const hand = find("#hand");

export class Hand {
  raised = "";
  /** @type {Map<string, HTMLButtonElement>} */
  #buttons = new Map();
  /** @type {string[]} */
  #cards = [];
  #tap;

  /** @param {(card: string) => void} tap */
  constructor(tap) {
    this.#tap = tap;
    new ResizeObserver(() => requestAnimationFrame(() => this.#arrange())).observe(find("#game"));
  }

  /** Where a card lies. @param {string} card */
  placeOf(card) {
    const button = this.#buttons.get(card);
    return button && centreOf(button);
  }

  /** @param {string[]} cards @param {{ playable: string[], hinted: string | null, comesFrom: Element | null }} now */
  show(cards, { playable, hinted, comesFrom }) {
    const hadFocus = hand.contains(document.activeElement);
    const arrivals = cards.filter((card) => !this.#buttons.has(card));
    this.#cards = cards;
    if (!playable.includes(this.raised)) this.raised = "";
    for (const [card, button] of this.#buttons) {
      if (!cards.includes(card)) {
        button.remove();
        this.#buttons.delete(card);
      }
    }
    cards.forEach((card, order) => {
      const button = this.#button(card);
      if (hand.children[order] !== button) hand.insertBefore(button, hand.children[order] ?? null);
      fill(button, [inkOf(card), nameOf(card)], () => [face(card)]);
      button.setAttribute("aria-label", nameOf(card));
      button.setAttribute("aria-disabled", String(!playable.includes(card)));
      button.setAttribute("aria-pressed", String(card === this.raised));
      button.classList.toggle("dim", playable.length > 0 && !playable.includes(card));
      button.classList.toggle("hinted", card === hinted);
    });
    this.#arrange();
    arrivals.forEach((card, order) => {
      const picture = this.#buttons.get(card)?.firstElementChild;
      if (picture && comesFrom) flyIn(picture, centreOf(comesFrom), order * 45);
    });
    if (hadFocus && !hand.contains(document.activeElement)) hand.querySelector("button")?.focus();
  }

  /** @param {string} card */
  focus(card) {
    this.#buttons.get(card)?.focus();
  }

  /** @param {string} card */
  shake(card) {
    if (isStill()) return;
    const sway = [0, -7, 6, -4, 2, 0].map((across) => ({ transform: `translateX(${across}px)` }));
    this.#buttons.get(card)?.animate(sway, 360);
  }

  /** @param {string} card */
  #button(card) {
    const button = this.#buttons.get(card) ?? make("button", "");
    button.dataset.card = card;
    button.onclick = () => this.#tap(card);
    this.#buttons.set(card, button);
    return button;
  }

  /** A button is only the part of its card that shows, so that its middle is never under another. */
  #arrange() {
    const cards = this.#cards;
    const { clientWidth, clientHeight } = find("#game");
    const isSideways = clientWidth > clientHeight;
    const fit = isSideways
      ? Math.min(clientWidth * 0.135, clientHeight * 0.22)
      : Math.min(clientWidth * 0.23, clientHeight * 0.125);
    const width = Math.min(124, fit);
    const room = hand.clientWidth - width - 10;
    const isCrowded = !isSideways && room / Math.max(1, cards.length - 1) < Math.max(LEAST_STEP, width * 0.4);
    const upper = isCrowded ? rowBreak(cards) : 0;
    const step = Math.min(width * 0.72, room / Math.max(1, upper - 1, cards.length - upper - 1));
    hand.style.setProperty("--card", `${width}px`);
    hand.classList.toggle("two-rows", upper > 0);
    cards.forEach((card, order) => {
      const button = this.#button(card);
      const fromMiddle = order < upper ? order - (upper - 1) / 2 : order - (upper + cards.length - 1) / 2;
      const isRowEnd = order === upper - 1 || order === cards.length - 1;
      button.classList.toggle("upper", order < upper);
      button.style.setProperty("--at", String(fromMiddle));
      button.style.left = `${hand.clientWidth / 2 + fromMiddle * step - width / 2}px`;
      button.style.width = `${isRowEnd ? width : step}px`;
    });
  }
}

/** How many go in the upper row: whole suits if both rows then fit, or else half. @param {string[]} cards */
function rowBreak(cards) {
  if (cards.length <= ROW) return 0;
  const half = Math.floor(cards.length / 2);
  const breaks = cards.flatMap((card, at) => (card[0] !== cards[at - 1]?.[0] ? [at] : []));
  const fitting = breaks.filter((at) => at <= ROW && cards.length - at <= ROW);
  return fitting.sort((one, other) => Math.abs(one - half) - Math.abs(other - half))[0] ?? half;
}
