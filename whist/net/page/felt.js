// The middle of the table: the players, and the trick as it is played and gathered.

/** @import { SeatData, SightData, TableReply, TrickData } from "./messages" */
/** @import { Point } from "./ring.js" */
import { face, inkOf, nameOf } from "./deck.js";
import { cameo, centreOf, fill, find, flyIn, isStill, make, picture, say } from "./dom.js";
import { ring } from "./ring.js";
import { playSound } from "./sounds.js";
import { fitTag, nameTag } from "./tags.js";

const TAG_HEIGHT = 2.25; // rem
const cloth = find("#trick");

/** @typedef {{ slot: HTMLElement, chair: HTMLElement, tag: HTMLElement }} Spot */

export class Felt {
  /** Clockwise from the nearest seat. @type {Spot[]} */
  #spots = [];
  #nearest = 0;
  /** @type {TrickData | undefined} */
  #trick;

  constructor() {
    new ResizeObserver(() => this.#arrange()).observe(cloth);
    new ResizeObserver(() => fitTag(find("#you"))).observe(find("#you"));
    document.fonts.addEventListener("loadingdone", () => this.#arrange());
  }

  /** @param {TableReply} table @param {SightData} sight @param {(card: string) => Point | undefined} placeInHand */
  show(table, sight, placeInHand) {
    const count = table.seats.length;
    if (this.#spots.length !== count) this.#build(count);
    const trick = trickOnTable(table, sight);
    this.#gather(trick);
    this.#nearest = table.you ?? (count === 4 ? 2 : 0);
    this.#trick = trick;
    table.seats.forEach((seat, number) => {
      const { slot, chair, tag } = this.#spotOf(number);
      const isNearest = number === this.#nearest;
      const card = trick.plays.find((play) => play.seat === number)?.card;
      const labels = [sight.dealer === number && say("dealer"), table.play?.tags[number], remarkOn(seat)];
      const held = sight.counts[number] ?? 0;
      for (const each of [chair, tag, ...(isNearest ? [find("#you")] : [])]) {
        each.classList.toggle("turn", sight.turn === number);
        each.classList.toggle("absent", sight.out.includes(number) || (isAbsent(seat) && !seat.character));
      }
      chair.classList.toggle("has-played", Boolean(card));
      chair.hidden = isNearest;
      tag.hidden = isNearest;
      fill(chair, [seat.cameo, seat.initial, held], () => [fan(held), cameo(seat)]);
      const name = isNearest ? find("#you") : tag;
      if (fill(name, [seat.name, seat.title, labels], () => nameTag(seat, labels, isNearest))) fitTag(name);
      this.#lay(slot, card, table, () => (card && placeInHand(card)) || centreOf(name));
      slot.classList.toggle("winning", Boolean(card) && trick.winner === number);
      if (card) slot.querySelector("img")?.setAttribute("alt", cardLabel(seat, card, trick.winner === number));
    });
    this.#actOut(table);
  }

  /** @param {number} seat */
  #spotOf(seat) {
    return /** @type {Spot} */ (this.#spots[(seat - this.#nearest + this.#spots.length) % this.#spots.length]);
  }

  /** @param {number} count */
  #build(count) {
    this.#trick = undefined;
    this.#spots = Array.from({ length: count }, () => ({
      slot: make("div", "played"),
      chair: make("div", "chair"),
      tag: make("div", "tags"),
    }));
    cloth.replaceChildren(...this.#spots.flatMap(({ slot, chair, tag }) => [slot, chair, tag]));
    this.#arrange();
  }

  #arrange() {
    if (!this.#spots.length) return;
    const tagHeight = TAG_HEIGHT * Number.parseFloat(getComputedStyle(document.documentElement).fontSize);
    const { cardHeight, isRoomy, places } = ring(this.#spots.length, cloth.clientWidth, cloth.clientHeight, tagHeight);
    cloth.style.setProperty("--high", `${Math.max(20, cardHeight)}px`);
    cloth.classList.toggle("roomy", isRoomy);
    this.#spots.forEach(({ slot, chair, tag }, turns) => {
      const place = places[turns];
      if (!place) return;
      put(slot, place.card);
      put(chair, place.face);
      put(tag, place.tag);
      tag.style.width = `${place.tagWidth}px`;
      fitTag(turns ? tag : find("#you"));
    });
  }

  /** @param {HTMLElement} slot @param {string | undefined} card @param {TableReply} table @param {() => Point} from */
  #lay(slot, card, table, from) {
    const before = slot.firstElementChild;
    fill(slot, [card, card && inkOf(card)], () => (card ? [face(card)] : []));
    const isNew = table.events.some((event) => event.kind === "played" && event.card === card);
    if (isNew && slot.firstElementChild && slot.firstElementChild !== before) flyIn(slot.firstElementChild, from());
  }

  /** When a finished trick leaves the table, its cards slide to the winner. @param {TrickData} next */
  #gather(next) {
    const last = this.#trick;
    const first = last?.plays[0]?.card;
    if (!last || last.winner === null || next.plays[0]?.card === first || last.plays.length < 2) return;
    playSound("sweep");
    if (isStill()) return;
    const to = centreOf(last.winner === this.#nearest ? find("#you") : this.#spotOf(last.winner).tag);
    for (const { seat } of last.plays) {
      const { slot } = this.#spotOf(seat);
      const copy = /** @type {HTMLElement} */ (slot.cloneNode(true));
      const from = centreOf(slot);
      copy.setAttribute("aria-hidden", "true");
      copy.classList.add("leaving");
      cloth.append(copy);
      const end = `translate(-50%, -50%) translate(${to.x - from.x}px, ${to.y - from.y}px) scale(0.4)`;
      copy.animate({ transform: end, opacity: 0 }, { duration: 380, easing: "ease-in" }).onfinish = () => copy.remove();
    }
  }

  /** The moves that are not a card in the trick. @param {TableReply} table */
  #actOut(table) {
    if (isStill()) return;
    for (const { kind, seat } of table.events) {
      if (seat === undefined || seat === null) continue;
      const name = seat === this.#nearest ? find("#you") : this.#spotOf(seat).tag;
      if (kind === "drew" && seat !== table.you) this.#drawFromStock(name);
      if (kind === "bid" || kind === "knocked" || kind === "out") {
        const beats = kind === "knocked" ? 2 : 1;
        const swell = { transform: ["scale(1)", "scale(1.35)", "scale(1)"] };
        name.lastElementChild?.animate(swell, { duration: 420 / beats, iterations: beats });
      }
    }
  }

  /** @param {HTMLElement} name */
  #drawFromStock(name) {
    const back = make("div", "played leaving", picture("backs/crimson.svg", "card"));
    const box = cloth.getBoundingClientRect();
    const from = centreOf(find("#trump"));
    const to = centreOf(name);
    put(back, { x: from.x - box.left, y: from.y - box.top });
    cloth.append(back);
    const end = `translate(-50%, -50%) translate(${to.x - from.x}px, ${to.y - from.y}px) scale(0.4)`;
    back.animate({ transform: end, opacity: 0.2 }, { duration: 500, easing: "ease-in" }).onfinish = () => back.remove();
  }
}

/** A finished trick lies there until the table has moved on from it. @param {TableReply} table @param {SightData} sight */
function trickOnTable(table, sight) {
  const last = sight.tricks[sight.tricks.length - 1];
  return last && !sight.trick.plays.length && table.awaited === null && table.phase === "playing" ? last : sight.trick;
}

/** @param {SeatData} seat */
function isAbsent(seat) {
  return ["away", "left", "freed"].includes(seat.state);
}

/** @param {SeatData} seat */
function remarkOn(seat) {
  return isAbsent(seat) && seat.note;
}

/** @param {SeatData} seat @param {string} card @param {boolean} isWinning */
function cardLabel(seat, card, isWinning) {
  return `${seat.name}: ${nameOf(card)}${isWinning ? `, ${say("winning")}` : ""}`;
}

/** The backs of a hand, for a table with room for them. @param {number} count */
function fan(count) {
  const backs = Array.from({ length: count }, (_, order) => {
    const back = make("span", "");
    back.style.transform = `rotate(${(order - (count - 1) / 2) * 11}deg)`;
    return back;
  });
  return make("span", "fan", ...backs);
}

/** @param {HTMLElement} element @param {Point} at */
function put(element, at) {
  element.style.left = `${at.x}px`;
  element.style.top = `${at.y}px`;
}
