// What is laid over the page: the last trick, a question, or the menu's pages: rules, score and table.

/** @import { DetailsReply, OfferButton, SeatData, Send, ServedData, SheetView, TableChoice, TableReply } from "./messages" */
import { face, nameOf } from "./deck.js";
import { fill, find, labelled, make, picture, say, write } from "./dom.js";
import { setSounds, soundsAreOn } from "./sounds.js";

const MOST_COLUMNS = 4; // of figures, beyond which each takes two lines and a phone turns their headings

const overlay = find("#overlay");
const body = find("#sheet-body");
const tabs = [...find("#pages").querySelectorAll("button")];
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
  #page = "rules"; // of the menu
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
    for (const tab of tabs) tab.onclick = () => this.#turnTo(tab);
    addEventListener("keydown", (event) => this.#press(event));
    addEventListener("focusin", () => {
      if (this.isOpen && !overlay.contains(document.activeElement)) (this.#open === "menu" ? tabs[0] : close)?.focus();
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

  /**
   * A served table's link, choices, buttons and proof of fair deals.
   * @param {ServedData} served @param {SeatData[]} seats
   */
  controls(served, seats) {
    const link = Object.assign(make("input", ""), { name: "link", readOnly: true, value: location.href });
    link.setAttribute("aria-label", say("invite"));
    const invite = Object.assign(make("button", "enamel", inviteLabel()), { name: "invite" });
    invite.onclick = () => this.invite();
    const rules = served.choices.filter((choice) => !choice.key.startsWith("seat-"));
    const characters = served.choices.filter(({ key }) =>
      seats.some((seat, number) => served.is_maker && seat.state === "free" && key === `seat-${number}`),
    );
    /** @param {TableChoice[]} choices */
    const list = (choices) => make("div", "choices", ...choices.map((each) => this.#choice(each, served.is_maker)));
    /** @param {OfferButton} offer */
    const action = (offer) => offerButton(offer, "enamel", () => this.#act(offer));
    /** @param {string} label @param {string} value */
    const figure = (label, value) => value && make("p", "", say(label), make("code", "", value));
    return [
      make("h3", "", say("invite")),
      make("div", "invite", link, invite),
      list(rules),
      ...(characters.length ? [make("h3", "", say("characters")), list(characters)] : []),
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

  /** Hand the table's link to a phone's own way of sharing, or else copy it. */
  async invite() {
    if (canShare()) {
      await navigator.share({ url: location.href }).catch(() => {}); // it fails if they think better of it
      return;
    }
    if (navigator.clipboard) {
      await navigator.clipboard.writeText(location.href);
    } else {
      // There is no clipboard object over plain HTTP.
      find(`${this.isOpen ? "#sheet" : "#setup"} [name=link]`, HTMLInputElement).select();
      document.execCommand("copy");
    }
    this.#announce(say("copied"));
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
    find("#sheet").classList.toggle("menu", what === "menu");
    find("#pages").hidden = what !== "menu";
    find("#sheet-heading").classList.toggle("unseen", what === "menu");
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
      for (const tab of tabs) tab.setAttribute("aria-pressed", String(tab.dataset.page === this.#page));
      fill(body, [this.#page, details], () => this.#menu(details, table.seats));
    }
  }

  /** @param {DetailsReply} details @param {SeatData[]} seats */
  #menu({ title, guide, scores, served }, seats) {
    if (this.#page === "rules") {
      const topics = guide.flatMap((topic) => [make("h3", "", topic.heading), make("p", "prose", topic.text)]);
      return [make("p", "", title), ...topics, make("p", "keys", say("keys"))];
    }
    if (this.#page === "score") {
      return scores?.rows.length ? sheetOf(scores) : [make("p", "question", say("no_scores"))];
    }
    const box = Object.assign(make("input", ""), { type: "checkbox", name: "sounds", checked: soundsAreOn() });
    box.onchange = () => setSounds(box.checked);
    return [make("label", "switch", box, say("sound")), ...(served ? this.controls(served, seats) : [])];
  }

  /** @param {HTMLElement} tab */
  #turnTo(tab) {
    this.#page = tab.dataset.page ?? "";
    this.#draw();
    body.scrollTop = 0;
  }

  /** @param {KeyboardEvent} event */
  #press(event) {
    if (event.key === "Escape") this.close();
    const by = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
    const isOnPages = event.target === body || tabs.some((tab) => tab === event.target);
    if (!by || this.#open !== "menu" || !isOnPages) return;
    const tab = tabs[tabs.findIndex((each) => each.dataset.page === this.#page) + by];
    if (tab) this.#turnTo(tab);
    body.focus();
  }
}

function canShare() {
  return "share" in navigator && matchMedia("(hover: none)").matches;
}

export function inviteLabel() {
  return say(canShare() ? "share" : "copy");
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
  const heading = (scope, text) => Object.assign(make("th", "", inSpan(text)), { scope });
  const isCrowded = sheet.columns.length > MOST_COLUMNS;
  /** @param {string} text */
  const cell = (text) => make("td", "", inSpan(isCrowded ? text.replace(" · ", "\n") : text));
  const head = make("tr", "", make("td", ""), ...sheet.columns.map((each) => heading("col", each)));
  const rows = sheet.rows.map(([label = "", ...cells]) => make("tr", "", heading("row", label), ...cells.map(cell)));
  return [
    picture("props/flourish.svg", "flourish"),
    make("div", isCrowded ? "figures crowded" : "figures", make("table", sheet.total ? "totalled" : "", head, ...rows)),
    ...sheet.lines.map((line) => make("p", "", line)),
  ];
}

/** Words are marked, as in a narrow column they are turned on end and figures are not. @param {string} text */
function inSpan(text) {
  return make("span", /\p{L}{2}/u.test(text) ? "words" : "", text);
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
