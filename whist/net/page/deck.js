// The game's own cards. All come in one file, so that none is waited for when it is played.

/** @import { CardView } from "./messages" */
import { make } from "./dom.js";

/** @type {Promise<{ lines: string[], cards: number[][] }>} */
const deck = load();
/** @type {Map<string, string>} */
const faces = new Map();
/** @type {[string, string][]} */
let letters = [];

/** Print the courts with this phone's own letters. @param {typeof letters} swaps outlines, old and new */
export function reletter(swaps) {
  if (String(swaps) !== String(letters)) faces.clear();
  letters = swaps;
}

/** @returns {typeof deck} */
async function load() {
  try {
    return await (await fetch("/deck.json")).json();
  } catch {
    await new Promise((later) => setTimeout(later, 1000));
    return load();
  }
}

/** @param {CardView} card */
export function face(card) {
  const image = Object.assign(make("img", "card"), { alt: card.label, draggable: false });
  deck.then(({ lines, cards }) => {
    const key = card.face + card.ink;
    if (!faces.has(key)) {
      const drawing = (cards[card.face] ?? []).map((line) => lines[line]).join("\n");
      const inked = letters
        .reduce((text, [old, own]) => text.replaceAll(old, own), drawing)
        .replaceAll("currentColor", card.ink);
      faces.set(key, URL.createObjectURL(new Blob([inked], { type: "image/svg+xml" })));
    }
    image.src = faces.get(key) ?? "";
  });
  return image;
}
