// Giving a name, and taking a seat or asking for one.

/** @import { ErrorReply, SeatsReply, Send, SitMessage } from "./messages" */
import { cameo, fill, find, make, say, write } from "./dom.js";
import { stored } from "./link.js";

const form = find("#join");
const name = find("input[name=name]", HTMLInputElement);
const profiles = find("select[name=profile]", HTMLSelectElement);
const answer = find("#answer");
const thatIsMe = find("#that-is-me");
const leave = find("#leave");

export class Door {
  /** @type {SeatsReply | undefined} */
  #table;
  /** @type {ErrorReply | undefined} */
  #refusal;
  #tapped = ""; // the seat that was last wished for
  #send;

  /** @param {Send} send */
  constructor(send) {
    this.#send = send;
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
    for (const button of form.querySelectorAll("button[data-seat]")) {
      button.addEventListener("click", () => this.#sit(button.getAttribute("data-seat") ?? ""));
    }
    leave.onclick = () => send({ type: "leave" });
    form.onsubmit = (event) => {
      event.preventDefault();
      name.blur(); // which puts the keyboard away, and shows the seats
    };
  }

  /** @param {SeatsReply} table */
  show(table) {
    const hasMoved = (table.you ?? table.asked) && table.status !== this.#table?.status;
    const isOpenNow = table.seats.some((place) => place.seat === this.#tapped && place.open);
    if (hasMoved || (isOpenNow && ["taken", "seats_fixed"].includes(this.#refusal?.code ?? ""))) {
      this.#refusal = undefined;
    }
    this.#table = table;
    this.#showAnswer();
    form.hidden = false;
    leave.hidden = !table.you && !table.asked;
    write(leave, say(table.asked ? "withdraw" : "leave"));
    profiles.hidden = !table.profiles.length || !leave.hidden;
    fill(profiles, table.profiles, () => [
      new Option(say("pick"), ""),
      ...table.profiles.map((each) => new Option(each, each)),
    ]);
    for (const place of table.seats) {
      const button = find(`button[data-seat=${place.seat}]`);
      button.className = place.free ? "free" : "taken";
      button.classList.toggle("asked", place.seat === table.asked);
      button.setAttribute("aria-label", place.label);
      button.setAttribute("aria-pressed", String(place.seat === table.you));
      button.setAttribute("aria-disabled", String(!place.open));
      const sitter = make("b", place.name.length > 8 ? "long" : "", place.name);
      fill(button, place, () => [
        cameo(place),
        make("span", "about", make("i", "", place.title), sitter, make("small", "", place.note)),
      ]);
    }
  }

  /** @param {ErrorReply} refusal */
  refuse(refusal) {
    this.#refusal = refusal;
    this.#showAnswer();
    if (!refusal.suggestion && (refusal.code.endsWith("name") || refusal.code === "letter")) name.focus();
  }

  /** @param {string} seat */
  #sit(seat) {
    this.#tapped = seat;
    this.#refusal = undefined;
    this.#showAnswer();
    stored(() => localStorage.setItem("name", name.value));
    this.#send({ type: "sit", seat: /** @type {SitMessage["seat"]} */ (seat), name: name.value });
  }

  /** A new name goes to the table at once if this phone has a seat, or is asking for one. */
  #rename() {
    const seat = this.#table?.you ?? this.#table?.asked;
    if (seat) this.#sit(seat);
  }

  #showAnswer() {
    const lines = [this.#table?.welcome, this.#table?.status || say("seats")].filter(Boolean);
    write(answer, this.#refusal?.text ?? lines.join("\n"));
    answer.classList.toggle("refusal", Boolean(this.#refusal));
    thatIsMe.hidden = !this.#refusal?.suggestion;
  }
}
