// What is laid over the page: the last trick, the rules and score with the table's menu, and a question.

/** @import { DetailsReply, OfferButton, Send, ServedData, SheetView, TableChoice, TableReply } from "./messages" */
import { face, nameOf } from "./deck.js";
import { fill, find, labelled, make, picture, say, write } from "./dom.js";
import { setSounds, soundsAreOn } from "./sounds.js";

const overlay = find("#overlay");
const body = find("#sheet-body");
const close = find("#close-sheet");
const confirm = find("#confirm");

export class Sheets {
  /** @type {"" | "last" | "menu" | OfferButton} */
  #open = "";
  /** @type {TableReply | undefined} */
  #table;
  /** @type {DetailsReply | undefined} */
  #details;
  /** @type {Element | null} */
  #opener = null;
  #send;
  #announce;

  /** @param {Send} send @param {(text: string) => void} announce */
  constructor(send, announce) {
    this.#send = send;
    this.#announce = announce;
    close.onclick = () => this.close();
    overlay.onclick = (event) => {
      if (event.target === overlay) this.close();
    };
    confirm.onclick = () => {
      if (typeof this.#open === "object") send(this.#open.message);
      this.close();
    };
    addEventListener("keydown", (event) => {
      if (event.key === "Escape") this.close();
    });
    addEventListener("focusin", () => {
      if (this.isOpen && !overlay.contains(document.activeElement)) body.focus();
    });
  }

  get isOpen() {
    return Boolean(this.#open);
  }

  /** @param {"last" | "menu" | OfferButton} what an offer is asked about before it is sent */
  open(what) {
    if (!this.isOpen) this.#opener = document.activeElement;
    this.#open = what;
    this.#draw();
    body.scrollTop = 0;
    (what === "menu" ? body : close).focus();
  }

  close() {
    if (!this.isOpen) return;
    this.#open = "";
    overlay.hidden = true;
    if (this.#opener instanceof HTMLElement) this.#opener.focus();
  }

  /** @param {TableReply} table @param {DetailsReply} details */
  show(table, details) {
    if (this.#open === "last" && !table.sight?.tricks.length) this.close();
    if (this.#open === "menu" && !table.sight) this.close();
    this.#table = table;
    this.#details = details;
    this.#draw();
  }

  /** A served table's link, choices, buttons and proof of fair deals. @param {ServedData} served */
  controls(served) {
    const link = Object.assign(make("input", ""), { name: "link", readOnly: true, value: location.href });
    link.setAttribute("aria-label", say("invite"));
    const copy = make("button", "enamel", say("copy"));
    copy.onclick = async () => {
      link.select();
      // There is no clipboard object over plain HTTP.
      if (navigator.clipboard) await navigator.clipboard.writeText(link.value);
      else document.execCommand("copy");
      this.#announce(say("copied"));
    };
    /** @param {OfferButton} offer */
    const action = (offer) => offerButton(offer, "enamel", () => this.#act(offer));
    /** @param {string} label @param {string} value */
    const figure = (label, value) => value && make("p", "", say(label), make("code", "", value));
    return [
      make("h3", "", say("invite")),
      make("div", "invite", link, copy),
      make("div", "choices", ...served.choices.map((choice) => this.#choice(choice, served.is_maker))),
      make("p", "", served.maker),
      make("div", "actions", ...served.actions.map(action)),
      make(
        "details",
        "",
        make("summary", "", say("fair")),
        make("p", "", say("fair_text")),
        figure("deals_hash", served.deals_hash),
        figure("secret", served.secret),
        figure("next_hash", served.next_hash),
      ),
    ];
  }

  /** @param {OfferButton} offer */
  #act(offer) {
    if (offer.confirm) return this.open(offer);
    this.#send(offer.message);
    this.close();
  }

  /** @param {TableChoice} choice @param {boolean} isMaker */
  #choice(choice, isMaker) {
    const options = choice.values.map(({ value, label }) => new Option(label, value, false, value === choice.value));
    const select = Object.assign(make("select", "", ...options), { name: choice.key, disabled: !isMaker });
    select.onchange = () => this.#send({ type: "choose", key: choice.key, value: select.value });
    return make("label", "", make("span", "", choice.label), select);
  }

  #draw() {
    const what = this.#open;
    const table = this.#table;
    const details = this.#details;
    if (!what || !table || !details) return;
    overlay.hidden = false;
    confirm.hidden = typeof what !== "object";
    write(close, say(confirm.hidden ? "close" : "no"));
    if (typeof what === "object") {
      write(find("#sheet-heading"), what.label);
      fill(body, what, () => [make("p", "question", what.confirm)]);
    } else if (what === "last") {
      write(find("#sheet-heading"), say("last_heading"));
      fill(body, table.sight?.tricks.slice(-1), () => [lastTrick(table)]);
    } else {
      write(find("#sheet-heading"), details.title);
      fill(body, details, () => this.#menu(details));
    }
  }

  /** @param {DetailsReply} details */
  #menu({ guide, scores, served }) {
    const box = Object.assign(make("input", ""), { type: "checkbox", name: "sounds", checked: soundsAreOn() });
    box.onchange = () => setSounds(box.checked);
    return [
      ...guide.flatMap((topic) => [make("h3", "", topic.heading), make("p", "prose", topic.text)]),
      ...(scores?.rows.length ? [make("h3", "", scores.headline), ...sheetOf(scores).slice(1)] : []),
      make("label", "switch", box, say("sound")),
      make("p", "keys", say("keys")),
      ...(served ? this.controls(served) : []),
    ];
  }
}

/** @param {OfferButton} offer @param {string} look @param {() => void} use */
export function offerButton(offer, look, use) {
  const button = Object.assign(make("button", look, offer.label), { type: "button", onclick: use });
  const { message } = offer;
  button.dataset.offer = message.type;
  if (message.type === "bid") button.dataset.bid = String(message.bid);
  if (message.type === "trumps") button.dataset.suit = message.suit;
  return button;
}

/** A flourish, the table of figures, and the lines under it. @param {SheetView} sheet */
export function sheetOf(sheet) {
  /** @param {string} scope @param {string} text */
  const heading = (scope, text) => Object.assign(make("th", "", text), { scope });
  const head = make("tr", "", make("td", ""), ...sheet.columns.map((each) => heading("col", each)));
  const rows = sheet.rows.map(([label = "", ...cells]) =>
    make("tr", "", heading("row", label), ...cells.map((cell) => make("td", "", cell))),
  );
  return [
    picture("props/flourish.svg", "flourish"),
    make("div", "figures", make("table", sheet.total ? "totalled" : "", head, ...rows)),
    ...sheet.lines.map((line) => make("p", "", line)),
  ];
}

/** @param {TableReply} table */
function lastTrick(table) {
  const [trick] = table.sight?.tricks.slice(-1) ?? [];
  const figures = (trick?.plays ?? []).map(({ seat, card }) => {
    const name = table.seats[seat]?.name ?? "";
    const isWinning = seat === trick?.winner;
    const figure = make("div", "", make("div", isWinning ? "played winning" : "played", face(card)), name);
    return labelled(figure, `${name}: ${nameOf(card)}${isWinning ? `, ${say("winning")}` : ""}`);
  });
  return make("div", "last-cards", ...figures);
}
