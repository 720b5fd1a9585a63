// Giving a name and taking a seat.

/** @import { Seating, Send } from "./messages" */
import { cameo, fill, find, make, say, write } from "./dom.js";
import { stored } from "./link.js";

const form = find("#join");
const name = find("input[name=name]", HTMLInputElement);
const answer = find("#answer");
const leave = find("#leave");

export class Door {
  /** @type {string | null} */
  #you = null;

  /** @param {Send} send */
  constructor(send) {
    /** @param {string} seat */
    const sit = (seat) => {
      answer.classList.remove("refusal");
      stored(() => localStorage.setItem("name", name.value));
      send({ type: "sit", seat, name: name.value });
    };
    name.value ||= stored(() => localStorage.getItem("name")) ?? "";
    name.onchange = () => this.#you && sit(this.#you);
    for (const button of form.querySelectorAll("button[data-seat]")) {
      button.addEventListener("click", () => sit(button.getAttribute("data-seat") ?? ""));
    }
    leave.onclick = () => send({ type: "leave" });
    form.onsubmit = (event) => {
      event.preventDefault();
      name.blur(); // which puts the keyboard away, and shows the seats
    };
  }

  /** @param {Seating} table */
  show(table) {
    if (table.you || !answer.classList.contains("refusal")) {
      answer.classList.remove("refusal");
      write(answer, table.status || say("seats"));
    }
    this.#you = table.you;
    form.hidden = false;
    leave.hidden = !table.you;
    for (const place of table.seats) {
      const button = find(`button[data-seat=${place.seat}]`);
      button.className = place.free ? "free" : "taken";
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

  /** @param {string} code @param {string} text */
  refuse(code, text) {
    answer.classList.add("refusal");
    write(answer, text);
    if (code.endsWith("name") || code === "letter") name.focus();
  }
}
