// The socket, which connects again by itself.

/** @import { FromClient, FromServer } from "./messages" */

import { Tokens } from "./tokens.js";

const VERSION = 1; // of the protocol
const SILENCE = 5000; // ms without even a beat, after which the socket is taken for dead
const RETRIES = [0, 300, 1000, 1000, 2000]; // ms
const PATIENCE = 8; // failures, before the page says what to do
const BLOCKED_AFTER = 2; // sockets that never open, though the server answers
const FORGOTTEN = ["token", "removed"]; // errors after which the token is worthless
const REFUSALS = ["declined", "seats_changed", "seat_gone"]; // and these, unless it is that of the table's maker

/** @typedef {"looking" | "home" | "link" | "blocked"} Trouble */

export class Link {
  /** @type {WebSocket | undefined} */
  #socket;
  #tokens = new Tokens(location.pathname + location.hash);
  #token = "";
  #attempt = 0; // so that an answer to an earlier one is ignored
  #heardAt = 0;
  #failures = 0;
  #unopened = 0;
  #retry = 0;
  #isStopped = false;
  #isMaker = false;
  #hear;
  #lost;

  /** @param {(message: FromServer) => void} hear @param {(trouble: Trouble, text?: string) => void} lost */
  constructor(hear, lost) {
    this.#hear = hear;
    this.#lost = lost;
    this.connect();
    setInterval(() => this.#check(), 1000);
    // Timers stand still while a phone sleeps.
    for (const event of ["online", "pageshow", "focus"]) addEventListener(event, () => this.#check());
    for (const event of ["visibilitychange", "resume"]) document.addEventListener(event, () => this.#check());
    document.addEventListener("freeze", () => this.#drop());
    addEventListener("hashchange", () => location.reload());
  }

  /** Nothing is kept to send later: by then the table will have moved on. @param {FromClient} message */
  send(message) {
    if (this.#socket?.readyState === WebSocket.OPEN) this.#socket.send(JSON.stringify(message));
  }

  /** It asks by fetch first. Firefox waits longer after each socket that fails, and no browser says why one did. */
  async connect() {
    const attempt = ++this.#attempt;
    this.#isStopped = false;
    this.#heardAt = Date.now();
    let refusal = "";
    try {
      const response = await fetch("alive", { cache: "no-store" });
      if (response.ok && attempt === this.#attempt) return this.#open();
      if (response.headers.get("Content-Type")?.startsWith("text/plain")) refusal = await response.text();
    } catch {
      this.#unopened = 0; // the server itself is away
    }
    if (attempt === this.#attempt) this.#drop(refusal);
  }

  #open() {
    const scheme = location.protocol === "https:" ? "wss:" : "ws:";
    const socket = new WebSocket(`${scheme}//${location.host}${location.pathname}/socket`);
    this.#socket = socket;
    this.#unopened++;
    socket.onopen = () => {
      const { token, borrowed } = this.#tokens.read();
      const languages = navigator.languages.slice(0, 8).join(",");
      this.#token = token;
      this.#unopened = 0;
      this.send({ type: "hello", version: VERSION, table: location.hash.slice(1, 65), token, borrowed, languages });
    };
    socket.onclose = () => this.#drop();
    socket.onmessage = (event) => this.#receive(JSON.parse(event.data));
  }

  /** @param {FromServer} message */
  #receive(message) {
    this.#heardAt = Date.now();
    if (message.type === "details") this.#isMaker = Boolean(message.served?.is_maker);
    if (message.type === "token") {
      this.#token = message.token;
      this.#tokens.keep(message.token);
    } else if (message.type === "table") {
      this.#failures = 0;
      if (message.you !== null && this.#tokens.read().borrowed) this.#tokens.keep(this.#token);
    } else if (message.type === "details" && message.served && `#${message.served.key}` !== location.hash) {
      history.replaceState(null, "", `#${message.served.key}`);
      this.#tokens.move(location.pathname + location.hash);
    } else if (message.type === "error") {
      const isRefused = REFUSALS.includes(message.code) && !this.#isMaker;
      if (isRefused || FORGOTTEN.includes(message.code)) this.#tokens.forget(this.#token);
      if (message.final) this.#stop();
    }
    this.#hear(message);
  }

  #check() {
    if (!this.#isStopped && Date.now() - this.#heardAt > SILENCE) this.#drop();
  }

  #stop() {
    if (this.#socket) Object.assign(this.#socket, { onopen: null, onclose: null, onmessage: null }).close();
    this.#socket = undefined;
    this.#isStopped = true;
    this.#attempt++;
    clearTimeout(this.#retry);
  }

  /** @param {string} [refusal] the server's own words */
  #drop(refusal) {
    if (this.#isStopped) return;
    this.#stop();
    this.#isStopped = false;
    this.#heardAt = Date.now();
    this.#retry = setTimeout(() => this.connect(), RETRIES[Math.min(this.#failures, RETRIES.length - 1)]);
    this.#failures++;
    if (this.#unopened >= BLOCKED_AFTER) this.#lost("blocked", refusal);
    else if (this.#failures < PATIENCE) this.#lost("looking", refusal);
    else this.#lost(location.hash ? "link" : "home", refusal);
  }
}
