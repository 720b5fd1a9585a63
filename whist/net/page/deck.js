// The game's own cards. All come in one file, so that none is waited for when it is played.

import { make } from "./dom.js";

const SUITS = "SHDC";
const RANKS = "23456789TJQKA";
const TWO_COLOURS = ["#1b1a1f", "#b5202a", "#b5202a", "#1b1a1f"];
const FOUR_COLOURS = ["#1b1a1f", "#b5202a", "#1f5fb0", "#1c6b3a"];

/** @type {Promise<{ lines: string[], cards: number[][] }>} */
const deck = load();
/** @type {Map<string, string>} */
const faces = new Map();
/** @type {string[]} */
let names = [];
/** @type {[string, string][]} */
let letters = [];
let colours = TWO_COLOURS;

/** @param {string[]} cardNames @param {typeof letters} swaps the courts' letters: outlines, old and new */
export function learnCards(cardNames, swaps) {
  if (String(swaps) !== String(letters)) faces.clear();
  names = cardNames;
  letters = swaps;
}

/** @param {boolean} four */
export function useFourColours(four) {
  colours = four ? FOUR_COLOURS : TWO_COLOURS;
}

/** @param {string} cardOrSuit */
export function inkOf(cardOrSuit) {
  return colours[SUITS.indexOf(cardOrSuit.charAt(0))] ?? "";
}

/** @param {string} card */
export function nameOf(card) {
  return names[placeOf(card)] ?? card;
}

/** @param {string} card */
export function face(card) {
  const image = Object.assign(make("img", "card"), { alt: nameOf(card), draggable: false });
  const ink = inkOf(card);
  deck.then(({ lines, cards }) => {
    if (!faces.has(card + ink)) {
      const drawing = (cards[placeOf(card)] ?? []).map((line) => lines[line]).join("\n");
      const lettered = letters.reduce((text, [old, own]) => text.replaceAll(old, own), drawing);
      const picture = new Blob([lettered.replaceAll("currentColor", ink)], { type: "image/svg+xml" });
      faces.set(card + ink, URL.createObjectURL(picture));
    }
    image.src = faces.get(card + ink) ?? "";
  });
  return image;
}

/** In deck.json, and in the list of names. @param {string} card */
function placeOf(card) {
  return SUITS.indexOf(card.charAt(0)) * RANKS.length + RANKS.indexOf(card.charAt(1));
}

/** @returns {typeof deck} */
async function load() {
  try {
    return await (await fetch("deck.json")).json();
  } catch {
    await new Promise((later) => setTimeout(later, 1000));
    return load();
  }
}
