// Giving a name, and taking a seat or asking for one. At a served table, also its link and its choices.

/** @import { DetailsReply, ErrorReply, SeatData, Send, TableReply } from "./messages" */
/** @import { Sheets } from "./sheets.js" */
import { cameo, fill, find, make, say, write } from "./dom.js";
import { inviteLabel } from "./sheets.js";
import { stored } from "./tokens.js";

const form = find("#join");
const name = find("input[name=name]", HTMLInputElement);
const profiles = find("select[name=profile]", HTMLSelectElement);
const answer = find("#answer");
const thatIsMe = find("#that-is-me");
const seats = find("#seats");
const leave = find("#leave");
const deal = find("[data-do=deal]");
const invite = find("#invite");
const toChoices = find("#to-choices");
const setup = find("#setup");

export class Door {
  /** @type {TableReply | undefined} */
  #table;
  /** @type {ErrorReply | undefined} */
  #refusal;
  #tapped = 0; // the seat that was last wished for
  #dealsWhenSeated = false;
  #send;
  #sheets;

  /** @param {Send} send @param {Sheets} sheets */
  constructor(send, sheets) {
    this.#send = send;
    this.#sheets = sheets;
    name.value ||= stored(() => localStorage.getItem("name")) ?? "";
    name.onchange = () => this.#rename();
    profiles.onchange = () => {
      name.value = profiles.value;
      profiles.value = "";
      this.#rename();
    };
    thatIsMe.onclick = () => {
      name.value = this.#refusal?.suggestion ?? "";
      this.#sit(this.#tapped);
    };
    leave.onclick = () => send({ type: "leave" });
    deal.onclick = () => this.#deal();
    invite.onclick = () => sheets.invite();
    toChoices.onclick = () => setup.scrollIntoView();
    form.onsubmit = (event) => {
      event.preventDefault();
      if (this.#refusal?.code === "no_name") this.#sit(this.#tapped);
      this.#focusSeat(); // which also puts a phone's keyboard away
    };
  }

  /** @param {TableReply} table @param {DetailsReply} details */
  show(table, details) {
    const hasPlace = (table.you ?? table.asked) !== null;
    const hasMoved = hasPlace && table.door !== this.#table?.door;
    const wasTaken = ["taken", "seats_fixed"].includes(this.#refusal?.code ?? "");
    if (hasMoved || (wasTaken && table.seats[this.#tapped]?.open)) this.#refusal = undefined;
    const isFirstSight = !this.#table;
    const hasSatDown = table.you !== null && this.#table?.you === null;
    const isHosting = Boolean(details.served?.is_maker) && table.phase === "lobby";
    this.#table = table;
    this.#showAnswer();
    this.#showSeats(table);
    form.hidden = false;
    write(find("#rules"), details.title);
    leave.hidden = !hasPlace;
    write(leave, say(table.asked === null ? "leave" : "withdraw"));
    find("#hosting").hidden = !isHosting;
    toChoices.hidden = !isHosting;
    write(invite, inviteLabel());
    find("#watch").hidden = !table.sight;
    find("#partners").hidden = hasPlace || table.game !== "classic";
    profiles.hidden = !details.profiles.length || hasPlace;
    fill(profiles, details.profiles, () => [
      new Option(say("pick"), ""),
      ...details.profiles.map((each) => new Option(each, each)),
    ]);
    const { served } = details;
    setup.hidden = !served;
    find("#door").classList.toggle("served", Boolean(served));
    const free = table.seats.map((seat) => seat.state === "free");
    if (served) fill(setup, [served, free], () => this.#sheets.controls(served, table.seats));
    if (isFirstSight && !name.value && matchMedia("(hover: hover)").matches) name.focus();
    if (hasSatDown && this.#dealsWhenSeated) this.#deal();
  }

  /** @param {ErrorReply} refusal */
  refuse(refusal) {
    this.#refusal = refusal;
    this.#dealsWhenSeated = false;
    this.#showAnswer();
    if (!refusal.suggestion && (refusal.code.endsWith("name") || refusal.code === "letter")) name.focus();
  }

  /** A host who has given a name but taken no seat means to play too. */
  #deal() {
    const free = this.#table?.seats.findIndex((seat) => seat.state === "free") ?? -1;
    this.#dealsWhenSeated = this.#table?.you === null && name.value.trim() !== "" && free >= 0;
    if (this.#dealsWhenSeated) this.#sit(free);
    else this.#send({ type: "deal" });
  }

  /** The seat that this page has or has tapped, or else the first that it may take. */
  #focusSeat() {
    const buttons = [...seats.querySelectorAll("button")];
    const own = buttons[this.#table?.you ?? this.#tapped];
    name.blur();
    [own, ...buttons].find((button) => button?.getAttribute("aria-disabled") === "false")?.focus();
  }

  /** @param {TableReply} table */
  #showSeats(table) {
    const keys = table.seats.map((seat) => seat.key);
    fill(seats, keys, () =>
      keys.map((key, number) => {
        const button = Object.assign(make("button", ""), { type: "button", onclick: () => this.#sit(number) });
        button.dataset.seat = key;
        return button;
      }),
    );
    seats.querySelectorAll("button").forEach((button, number) => {
      const seat = /** @type {SeatData} */ (table.seats[number]);
      const sitter = seat.state === "free" ? say("free") : seat.name;
      button.className = seat.state === "free" ? "free" : "taken";
      button.classList.toggle("asked", number === table.asked);
      button.setAttribute("aria-label", `${seat.title}: ${sitter}, ${seat.note}`);
      button.setAttribute("aria-pressed", String(number === table.you));
      button.setAttribute("aria-disabled", String(!seat.open));
      const about = [make("i", "", seat.title), make("b", sitter.length > 8 ? "long" : "", sitter)];
      fill(button, seat, () => [cameo(seat), make("span", "about", ...about, make("small", "", seat.note))]);
    });
  }

  /** @param {number} seat */
  #sit(seat) {
    this.#tapped = seat;
    this.#refusal = undefined;
    this.#showAnswer();
    stored(() => localStorage.setItem("name", name.value));
    this.#send({ type: "sit", seat, name: name.value });
  }

  /** A new name goes to the table at once if this page has a seat, or is asking for one. */
  #rename() {
    const seat = this.#table?.you ?? this.#table?.asked ?? null;
    if (seat !== null) this.#sit(seat);
  }

  #showAnswer() {
    write(answer, this.#refusal?.text ?? (this.#table?.door || say("seats")));
    answer.classList.toggle("refusal", Boolean(this.#refusal));
    thatIsMe.hidden = !this.#refusal?.suggestion;
  }
}
