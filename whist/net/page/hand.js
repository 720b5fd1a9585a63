// The cards in hand: one tap raises a card, and a second plays it.

/** @import { HeldCard } from "./messages" */
import { face } from "./deck.js";
import { fill, find, make } from "./dom.js";

const ROW = 7; // more cards than this go in two rows, when the phone is upright
const hand = find("#hand");

export class Hand {
  raised = "";
  /** @type {Map<string, HTMLButtonElement>} */
  #buttons = new Map();
  #tap;

  /** @param {(card: string) => void} tap */
  constructor(tap) {
    this.#tap = tap;
  }

  /** @param {HeldCard[]} cards @param {{ turn: boolean, hinted?: string | undefined }} now */
  show(cards, { turn, hinted }) {
    const hadFocus = hand.contains(document.activeElement);
    if (!cards.some((held) => held.card === this.raised && turn && !held.why)) this.raised = "";
    for (const [card, button] of this.#buttons) {
      if (!cards.some((held) => held.card === card)) {
        button.remove();
        this.#buttons.delete(card);
      }
    }
    const upper = rowBreak(cards);
    hand.classList.toggle("one-row", !upper);
    hand.style.setProperty("--held", String(cards.length));
    hand.style.setProperty("--longest", String(Math.max(upper, cards.length - upper)));
    cards.forEach((held, order) => {
      const button = this.#button(held.card);
      if (hand.children[order] !== button) hand.insertBefore(button, hand.children[order] ?? null);
      fill(button, [held.ink, held.label], () => [face(held)]);
      button.setAttribute("aria-label", held.label);
      button.setAttribute("aria-disabled", String(!turn || Boolean(held.why)));
      button.setAttribute("aria-pressed", String(held.card === this.raised));
      button.classList.toggle("dim", turn && Boolean(held.why));
      button.classList.toggle("hinted", held.card === hinted);
      button.classList.toggle("upper", order < upper);
      button.classList.toggle("row-end", order === upper - 1);
      const fromMiddle = order < upper ? order - (upper - 1) / 2 : order - (upper + cards.length - 1) / 2;
      button.style.setProperty("--in-row", String(fromMiddle));
      button.style.setProperty("--in-hand", String(order - (cards.length - 1) / 2));
    });
    if (hadFocus && !hand.contains(document.activeElement)) hand.querySelector("button")?.focus();
  }

  /** @param {string} card */
  shake(card) {
    if (matchMedia("(prefers-reduced-motion: reduce)").matches) return;
    const sway = [0, -7, 6, -4, 2, 0].map((across) => ({ translate: `${across}px 0` }));
    this.#buttons.get(card)?.firstElementChild?.animate(sway, 360);
  }

  /** @param {string} card */
  #button(card) {
    const button = this.#buttons.get(card) ?? make("button", "");
    button.dataset.card = card;
    button.onclick = () => this.#tap(card);
    this.#buttons.set(card, button);
    return button;
  }
}

/** How many go in the upper row: whole suits if both rows then fit, or else half. @param {HeldCard[]} cards */
function rowBreak(cards) {
  if (cards.length <= ROW) return 0;
  const half = Math.floor(cards.length / 2);
  const breaks = cards.flatMap((held, at) => (held.card[0] !== cards[at - 1]?.card[0] ? [at] : []));
  const fitting = breaks.filter((at) => at <= ROW && cards.length - at <= ROW);
  return fitting.sort((one, other) => Math.abs(one - half) - Math.abs(other - half))[0] ?? half;
}
