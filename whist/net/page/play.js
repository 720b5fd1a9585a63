// The table in a match: what a tap or a key does, what the prompt says, and the buttons.

/** @import { DetailsReply, OfferButton, Send, TableReply } from "./messages" */
/** @import { Sheets } from "./sheets.js" */
import { showBoard } from "./board.js";
import { useFourColours } from "./deck.js";
import { fill, find, make, say, write } from "./dom.js";
import { Felt } from "./felt.js";
import { Hand } from "./hand.js";
import { offerButton, sheetOf } from "./sheets.js";
import { playEvents, playSound, signalTurn } from "./sounds.js";

const SETTLING = 900; // ms for which the tally takes no tap, as somebody's second was meant for the summary
const AIDS = ["hint", "leave"]; // the offers that lie among the tools

const game = find("#game");
const status = find("#status");
const summary = find("#summary");
const phrases = find("#say", HTMLSelectElement);
const showLast = find("#show-last", HTMLButtonElement);
const title = document.title;

export class Play {
  /** @type {TableReply | undefined} */
  #table;
  /** @type {DetailsReply | undefined} */
  #details;
  #refusal = "";
  #isWaiting = false; // for the table's answer to a move, or for the table itself
  #isSettling = false;
  #usesKeys = false;
  #usesMouse = false;
  #deadline = 0; // of the turn's clock
  #hand = new Hand((card) => this.#tap(card));
  #felt = new Felt();
  #send;
  #sheets;

  /** @param {Send} send @param {Sheets} sheets */
  constructor(send, sheets) {
    this.#send = send;
    this.#sheets = sheets;
    showLast.onclick = () => sheets.open("last");
    find("#show-menu").onclick = () => sheets.open("menu");
    phrases.onchange = () => {
      const phrase = this.#details?.served?.phrases[phrases.selectedIndex - 1];
      if (phrase) send(phrase.message);
      phrases.selectedIndex = 0;
    };
    addEventListener("keydown", (event) => this.#press(event));
    addEventListener("pointerdown", (event) => {
      this.#usesKeys = false;
      this.#usesMouse = event.pointerType === "mouse";
    });
    setInterval(() => this.#showClock(), 500);
  }

  /** @param {TableReply | undefined} table none while the door is on show @param {DetailsReply} details */
  show(table, details) {
    const before = this.#table;
    this.#table = table;
    this.#details = details;
    this.#isWaiting = false;
    if (table?.n !== before?.n || table?.play?.hint || table?.paused !== before?.paused) this.#refusal = "";
    if (table?.play?.hint && !before?.play?.hint) this.#hand.raised = ""; // so that the hint's reason is what is shown
    if (table?.phase === "tally" && before?.phase === "summary") this.#settle();
    if (table?.sight && table.play) {
      if (table.events.length || table.n !== before?.n || table.seconds_left !== before?.seconds_left) {
        this.#deadline = table.seconds_left === null ? 0 : Date.now() + 1000 * table.seconds_left;
      }
      useFourColours(table.four_colours);
      showBoard(table.sight, table.play, details.title);
      this.#felt.show(table, table.sight, (card) => this.#hand.placeOf(card));
      playEvents(table);
    }
    this.#draw(table?.events ?? []);
    if (isYourTurn(table) && !isYourTurn(before)) this.#beginTurn();
    if (table?.play?.summary && table.phase !== before?.phase) summary.focus();
  }

  /** @param {string} text */
  refuse(text) {
    this.#refusal = text;
    this.#isWaiting = false;
    this.#draw();
  }

  cutOff() {
    this.#isWaiting = true;
    this.#draw();
  }

  #beginTurn() {
    signalTurn();
    const [card] = this.#table?.moves.cards ?? [];
    if (!this.#usesKeys || this.#sheets.isOpen) return;
    if (card) this.#raiseByKey(card);
    else find("#offers").querySelector("button")?.focus();
  }

  #settle() {
    this.#isSettling = true;
    setTimeout(() => {
      this.#isSettling = false;
      this.#draw();
    }, SETTLING);
  }

  /** @param {string} card */
  #tap(card) {
    const table = this.#table;
    if (!table?.play || this.#isWaiting) return;
    this.#refusal = "";
    if (!table.moves.cards.includes(card)) {
      this.#refusal = table.play.why_not;
      this.#hand.shake(card);
      this.#hand.raised = "";
      playSound("refusal");
    } else if (this.#hand.raised !== card) {
      this.#raise(card);
    } else {
      this.#send({ type: "play", n: table.n, card });
      this.#isWaiting = true;
    }
    this.#draw();
  }

  /** Beside a hint, any other card is weighed against it. @param {string} card */
  #raise(card) {
    const table = this.#table;
    this.#hand.raised = card;
    if (table?.play?.hint?.card && table.play.hint.card !== card) this.#send({ type: "weigh", n: table.n, card });
  }

  /** @param {string} card */
  #raiseByKey(card) {
    this.#refusal = "";
    this.#hand.focus(card);
    this.#raise(card);
    this.#draw();
  }

  /** @param {KeyboardEvent} event */
  #press(event) {
    this.#usesKeys = true;
    const isTyping = event.target instanceof HTMLInputElement || event.target instanceof HTMLSelectElement;
    if (game.hidden || this.#sheets.isOpen || isTyping || event.ctrlKey || event.metaKey || event.altKey) return;
    const key = event.key.toLowerCase();
    if (key === "enter" && event.repeat)
      event.preventDefault(); // a key that is held plays one card at most
    else if (key === "enter" && event.target === summary) find("#ways").querySelector("button")?.click();
    else if (key === "arrowleft") this.#step(-1);
    else if (key === "arrowright") this.#step(1);
    else if (key === "h") game.querySelector("[data-offer=hint]")?.dispatchEvent(new Event("click"));
    else if (key === "l") showLast.click();
    else if (key === "m" || key === "?") this.#sheets.open("menu");
  }

  /** Along the cards that may be played, or if there are none along the buttons. @param {number} by */
  #step(by) {
    const playable = this.#table?.moves.cards ?? [];
    const cards = (this.#table?.sight?.hand ?? []).filter((card) => playable.includes(card));
    if (cards.length) {
      this.#raiseByKey(next(cards, this.#hand.raised, by) ?? "");
    } else {
      const buttons = [...find(summary.hidden ? "#offers" : "#ways").querySelectorAll("button")];
      next(buttons, document.activeElement, by)?.focus();
    }
  }

  /** @param {TableReply["events"]} [events] */
  #draw(events = []) {
    const table = this.#table;
    const play = table?.play;
    const turn = isYourTurn(table) && !this.#isWaiting;
    const kinds = events.map((event) => event.kind);
    const source = kinds.includes("dealt") ? "#trick" : kinds.includes("drew") && "#trump";
    this.#hand.show(table?.sight?.hand ?? [], {
      playable: turn ? (table?.moves.cards ?? []) : [],
      hinted: play?.hint?.card ?? null,
      comesFrom: source ? find(source) : null,
    });
    document.body.classList.toggle("turn", turn);
    document.title = turn ? `${say("turn")} · ${title}` : title;
    if (!table || !play) return;
    game.classList.toggle("summed-up", Boolean(play.summary));
    game.classList.toggle("watching", table.you === null);
    this.#showStatus(turn);
    this.#showClock();
    write(find("#news"), play.news);
    showLast.disabled = !table.sight?.tricks.length;
    find("#ask").hidden = table.you !== null || !table.seats.some((seat) => seat.open);
    const aids = play.offers.filter((offer) => AIDS.includes(offer.message.type));
    const others = play.offers.filter((offer) => !aids.includes(offer));
    this.#showOffers("#aids", aids, "enamel");
    this.#showOffers("#offers", play.summary ? [] : others, "enamel gold");
    this.#showOffers("#ways", play.summary ? others : [], "enamel gold");
    this.#showSummary();
  }

  /** @param {boolean} turn */
  #showStatus(turn) {
    const play = this.#table?.play;
    if (!play) return;
    const raised = this.#hand.raised;
    const hint = turn ? play.hint : null;
    let [text, kind] = [play.status, turn ? "yours" : ""];
    if (this.#refusal) [text, kind] = [this.#refusal, "refusal"];
    else if (hint && raised && play.weighed?.card === raised) [text, kind] = [play.weighed.text, "hint"];
    else if (hint) [text, kind] = [hint.text, "hint"];
    else if (raised && !this.#usesKeys) text = say(this.#usesMouse ? "click_again" : "again");
    write(status, text);
    status.className = kind;
  }

  #showClock() {
    const clock = find("#clock");
    clock.hidden = !this.#deadline;
    const seconds = Math.max(0, Math.ceil((this.#deadline - Date.now()) / 1000));
    write(clock, String(seconds));
    clock.classList.toggle("short", seconds <= 10);
  }

  /** A button lasts while its label does, so that it keeps the focus. @param {string} where @param {OfferButton[]} offers @param {string} look */
  #showOffers(where, offers, look) {
    const row = find(where);
    const labels = offers.map((offer) => offer.label);
    fill(row, labels, () => offers.map((offer) => offerButton(offer, look, () => this.#accept(offer.label))));
    row.querySelectorAll("button").forEach((button, order) => {
      const isReady = offers[order]?.ready && !this.#isWaiting && !this.#isSettling;
      button.setAttribute("aria-disabled", String(!isReady));
    });
  }

  /** @param {string} label */
  #accept(label) {
    const offer = this.#table?.play?.offers.find((each) => each.label === label);
    if (offer?.ready && !this.#isWaiting && !this.#isSettling) this.#send(offer.message);
  }

  #showSummary() {
    const table = this.#table;
    const sheet = table?.play?.summary;
    const served = this.#details?.served;
    summary.hidden = !sheet;
    if (!table || !sheet) return;
    const remarks = served?.remarks ?? [];
    fill(find("#sums"), [sheet, remarks, this.#refusal], () => [
      make("h2", "", sheet.headline),
      ...sheetOf(sheet),
      ...remarks.map(({ seat, text }) => make("blockquote", "", make("b", "", table.seats[seat]?.name), text)),
      this.#refusal && make("p", "refusal", this.#refusal),
    ]);
    const labels = (served?.phrases ?? []).map((phrase) => phrase.label);
    phrases.hidden = !labels.length;
    fill(phrases, labels, () => [say("say"), ...labels].map((label) => new Option(label)));
  }
}

/** @param {TableReply | undefined} table */
function isYourTurn(table) {
  const moves = table?.moves;
  return Boolean(moves && (moves.cards.length || moves.bids.length || moves.trumps.length || moves.knock));
}

/** @template T @param {T[]} items @param {unknown} current @param {number} by */
function next(items, current, by) {
  const at = items.indexOf(/** @type {T} */ (current));
  return items[at < 0 ? 0 : (at + by + items.length) % items.length];
}
