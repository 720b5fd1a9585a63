// The front page of `whist serve`: make a table, or go back to one.

import { find, make } from "./dom.js";
import { listedTables, Tokens } from "./tokens.js";

const button = find("[data-do=new-table]", HTMLButtonElement);
const answer = find("#answer");
const tablePath = new URL("table", location.href).pathname;

button.onclick = async () => {
  button.disabled = true;
  try {
    const response = await fetch("tables", { method: "POST" });
    if (response.ok) {
      const { key, token } = await response.json();
      new Tokens(`${tablePath}#${key}`).keep(token);
      location.assign(`${tablePath}#${key}`);
    } else {
      const isOurs = response.headers.get("Content-Type")?.startsWith("text/plain");
      refuse(isOurs ? await response.text() : "");
    }
  } catch {
    refuse("");
  }
};
addEventListener("pageshow", () => {
  button.disabled = false; // after the browser's Back
});

/** @param {string} text */
function refuse(text) {
  answer.textContent = text || (answer.dataset.silence ?? "");
  answer.hidden = false;
  button.disabled = false;
}

for (const { address, label } of listedTables()) {
  if (String(address).startsWith(`${tablePath}#`)) {
    find("#tables").hidden = false;
    find("#tables").append(Object.assign(make("a", "enamel", String(label)), { href: address }));
  }
}
