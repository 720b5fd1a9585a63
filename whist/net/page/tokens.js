// The token that brings this browser back to its seat. It is kept by the table's address, and sent only in a socket.

const MOST_LISTED = 5;

/** A browser may be set to refuse storage. @template T @param {() => T} use */
export function stored(use) {
  try {
    return use();
  } catch {
    return undefined;
  }
}

/** A tab keeps its own token. The copy in localStorage is for a new tab, or for days later. */
export class Tokens {
  #own = ""; // for a browser that refuses to store anything
  #address;

  /** @param {string} address the table's path, with any # and key */
  constructor(address) {
    this.#address = address;
  }

  read() {
    const own = this.#own || (stored(() => sessionStorage.getItem(this.#address)) ?? "");
    const token = own || (stored(() => localStorage.getItem(this.#address)) ?? "");
    return { token, borrowed: token !== own };
  }

  /** @param {string} token */
  keep(token) {
    this.#own = token;
    stored(() => sessionStorage.setItem(this.#address, token));
    stored(() => localStorage.setItem(this.#address, token));
  }

  /** Another tab's token is left alone. @param {string} token */
  forget(token) {
    this.#own = "";
    stored(() => sessionStorage.removeItem(this.#address));
    stored(() => localStorage.getItem(this.#address) === token && localStorage.removeItem(this.#address));
  }

  /** The table's link has changed. @param {string} address */
  move(address) {
    const { token, borrowed } = this.read();
    unlistTable(this.#address);
    this.#address = address;
    if (token && borrowed) stored(() => localStorage.setItem(address, token));
    else if (token) this.keep(token);
  }
}

/** The served tables at which this browser has sat, the latest first. @returns {{ address: string, label: string }[]} */
export function listedTables() {
  const found = stored(() => JSON.parse(localStorage.getItem("whist-tables") ?? "[]"));
  return Array.isArray(found) ? found : [];
}

/** @param {string} address @param {string} label */
export function listTable(address, label) {
  const others = listedTables().filter((table) => table.address !== address);
  const tables = [{ address, label }, ...others].slice(0, MOST_LISTED);
  stored(() => localStorage.setItem("whist-tables", JSON.stringify(tables)));
}

/** @param {string} address */
export function unlistTable(address) {
  const others = listedTables().filter((table) => table.address !== address);
  stored(() => localStorage.setItem("whist-tables", JSON.stringify(others)));
}
