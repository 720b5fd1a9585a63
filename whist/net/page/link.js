// The socket, which mends itself, and the token that brings this phone back to its seat.

/** @import { FromPage, FromTable } from "./messages" */

const SILENCE = 5000; // ms without even a beat, after which the socket is taken for dead
const RETRIES = [0, 300, 1000, 1000, 2000]; // ms
const KEEP = 30 * 24 * 3600; // seconds
const WORTHLESS = ["token", "declined", "seats_changed"]; // the errors after which the table has forgotten the token

const path = location.pathname.toLowerCase().replace(/\/$/, "");
if (path !== location.pathname) location.replace(path); // as it was typed, it would not be shown its cookie

// A tab keeps its own token. The cookie is for a new scan, which opens a new tab, perhaps on another port.
const tokens = {
  own: "", // for a browser that refuses to store anything
  read() {
    const own = this.own || (stored(() => sessionStorage.getItem(path)) ?? "");
    const token = own || (stored(() => document.cookie.match(/\bseat=(\w+)/)?.[1]) ?? "");
    return { token, borrowed: token !== own };
  },
  /** @param {string} token */
  keep(token) {
    this.own = token;
    stored(() => sessionStorage.setItem(path, token));
    stored(() => {
      // biome-ignore lint/suspicious/noDocumentCookie: the Cookie Store needs HTTPS
      document.cookie = `seat=${token}; path=${path}; max-age=${token ? KEEP : 0}; samesite=strict`;
    });
  },
};

/** A browser may be set to refuse. @template T @param {() => T} use */
export function stored(use) {
  try {
    return use();
  } catch {
    return undefined;
  }
}

export class Link {
  /** @type {WebSocket | undefined} */
  #socket;
  #heardAt = 0;
  #failures = 0;
  #retry = 0;
  #token = "";
  #hear;
  #lost;

  /** @param {(message: FromTable) => void} hear @param {(failures: number) => void} lost */
  constructor(hear, lost) {
    this.#hear = hear;
    this.#lost = lost;
    this.#connect();
    setInterval(() => this.#check(), 1000);
    // Timers stand still while a phone sleeps.
    for (const event of ["online", "pageshow", "focus"]) addEventListener(event, () => this.#check());
    for (const event of ["visibilitychange", "resume"]) document.addEventListener(event, () => this.#check());
    document.addEventListener("freeze", () => this.#drop());
  }

  /** Nothing is kept to send later: by then the table will have moved on. @param {FromPage} request */
  send(request) {
    if (this.#socket?.readyState === WebSocket.OPEN) this.#socket.send(JSON.stringify(request));
  }

  #connect() {
    const socket = new WebSocket(`ws://${location.host}${path}/socket`);
    this.#socket = socket;
    this.#heardAt = Date.now();
    socket.onopen = () => {
      const hello = tokens.read();
      this.#token = hello.token;
      this.send({ type: "hello", ...hello, languages: navigator.languages.slice(0, 8).join(",") });
    };
    socket.onclose = () => this.#drop();
    socket.onmessage = (event) => this.#receive(JSON.parse(event.data));
  }

  /** @param {FromTable} message */
  #receive(message) {
    this.#heardAt = Date.now();
    if (message.type === "token") this.#token = message.token;
    if (message.type === "error" && WORTHLESS.includes(message.code)) tokens.keep("");
    if (message.type === "table") this.#failures = 0;
    if (message.type === "token" || (message.type === "table" && message.you && !tokens.own)) tokens.keep(this.#token);
    this.#hear(message);
  }

  #check() {
    if (this.#socket && Date.now() - this.#heardAt > SILENCE) this.#drop();
  }

  #drop() {
    if (this.#socket) Object.assign(this.#socket, { onopen: null, onclose: null, onmessage: null }).close();
    this.#socket = undefined;
    clearTimeout(this.#retry);
    this.#retry = setTimeout(() => this.#connect(), RETRIES[this.#failures] ?? RETRIES.at(-1));
    this.#lost(++this.#failures);
  }
}
