// A seat in a match: what a tap does, what the ribbon says, and the buttons.

/** @import { OfferButton, PlayReply, Send } from "./messages" */
import { showBoard } from "./board.js";
import { fill, find, make, say, write } from "./dom.js";
import { Hand } from "./hand.js";
import { signalTurn } from "./signal.js";

const game = find("#game");
const status = find("#status");
const last = find("#last", HTMLDialogElement);
const showLast = find("#show-last", HTMLButtonElement);
const title = document.title;

export class Play {
  /** @type {PlayReply | undefined} */
  #table;
  #refusal = "";
  #waiting = false; // for the table's answer to a card, or for the table itself
  #hand = new Hand((card) => this.#tap(card));
  #send;

  /** @param {Send} send */
  constructor(send) {
    this.#send = send;
    showLast.onclick = () => last.showModal();
    find("#close-last").onclick = () => last.close();
    last.onclick = (event) => event.target === last && last.close();
  }

  /** @param {PlayReply | undefined} table None once the seat is lost. */
  show(table) {
    if (table?.turn && !this.#table?.turn) signalTurn();
    if (table?.n !== this.#table?.n || table?.hint || table?.turn !== this.#table?.turn) this.#refusal = "";
    if (!table?.last.length) last.close();
    this.#table = table;
    this.#waiting = false;
    if (table) showBoard(table);
    this.#draw();
  }

  /** @param {string} text */
  refuse(text) {
    this.#refusal = text;
    this.#waiting = false;
    this.#draw();
  }

  cutOff() {
    this.#waiting = true;
    this.#draw();
  }

  /** @param {string} card */
  #tap(card) {
    const held = this.#table?.hand.find((each) => each.card === card);
    if (!this.#table || !held || this.#waiting) return;
    this.#refusal = held.why;
    if (held.why) {
      this.#hand.shake(card);
      this.#hand.raised = "";
    } else if (this.#hand.raised !== card) {
      this.#hand.raised = card;
      const { hint, n } = this.#table;
      if (hint && hint.card !== card) this.#send({ type: "weigh", n, card });
    } else {
      this.#send({ type: "play", n: this.#table.n, card });
      this.#waiting = true;
    }
    this.#draw();
  }

  #draw() {
    const table = this.#table;
    const turn = Boolean(table?.turn) && !this.#waiting;
    this.#hand.show(table?.hand ?? [], { turn, hinted: table?.hint?.card });
    document.body.classList.toggle("turn", turn);
    document.title = turn ? `${say("turn")} · ${title}` : title;
    if (!table) return;
    game.classList.toggle("summed-up", Boolean(table.summary));
    const raised = this.#hand.raised && this.#hand.raised !== table.hint?.card;
    const worth = table.weighed?.card === this.#hand.raised ? table.weighed.text : "";
    write(status, this.#refusal || (raised ? worth || say("again") : (table.hint?.text ?? table.status)));
    status.className = this.#refusal ? "refusal" : table.hint && !raised ? "hint" : turn ? "yours" : "";
    write(find("#news"), table.news);
    showLast.disabled = !table.last.length;
    const kinds = table.offers.map((offer) => [offer.label, offer.message.type]);
    fill(find("#offers"), kinds, () => table.offers.map((offer, order) => this.#button(offer, order)));
    for (const [order, button] of [...find("#offers").children].entries()) {
      button.setAttribute("aria-disabled", String(this.#waiting || !table.offers[order]?.ready));
    }
  }

  /** @param {OfferButton} offer @param {number} order */
  #button(offer, order) {
    const quiet = ["hint", "leave"].includes(offer.message.type);
    const button = make("button", quiet ? "enamel" : "enamel gold", offer.label);
    button.dataset.offer = offer.message.type;
    button.onclick = () => {
      const now = this.#table?.offers[order];
      if (now?.ready && !this.#waiting) this.#send(now.message);
    };
    return button;
  }
}
