// The page holds no rules: it shows what the table last sent, and says what was tapped.

/** @import { DetailsReply, ErrorReply, FromClient, FromServer, OfferButton, TableReply } from "./messages" */
/** @import { Trouble } from "./link.js" */
import { learnCards } from "./deck.js";
import { fill, find, learn, make, write } from "./dom.js";
import { Door } from "./door.js";
import { Link } from "./link.js";
import { Play } from "./play.js";
import { offerButton, Sheets } from "./sheets.js";
import { listTable, unlistTable } from "./tokens.js";

const NOTICE_LASTS = 6000; // ms

const offline = find("#offline");
const comeBack = find("#come-back");
const notice = find("#notice");
const game = find("#game");
find("#not-started").remove();
// A link that was sent in a sentence may have kept its full stop or bracket.
history.replaceState(null, "", location.pathname + (location.hash.match(/^#[\w-]+/)?.[0] ?? ""));
const link = new Link(hear, lost);
/** @param {FromClient} message */
const send = (message) => link.send(message);
const sheets = new Sheets(send, announce);
const door = new Door(send, sheets);
const play = new Play(send, sheets);

/** @type {DetailsReply | undefined} */
let details;
/** @type {TableReply | undefined} */
let table;
let isWatching = false; // somebody with no seat has chosen the play, and not the seats
let noticeTimer = 0;

comeBack.onclick = () => {
  lost("looking");
  link.connect();
};
find("#watch").onclick = () => watch(true);
find("#ask").onclick = () => watch(false);

/** @param {FromServer} message */
function hear(message) {
  if (message.type === "words") {
    learn(message.words);
    learnCards(message.cards, message.letters);
    table = undefined; // after any gap, nothing older is shown
  } else if (message.type === "error") {
    refuse(message);
  } else if (message.type === "notice") {
    announce(message.text);
  } else if (message.type === "details") {
    details = message;
    show();
  } else if (message.type === "table") {
    if (message.you === null && message.seats.every((seat) => !seat.open)) isWatching = true;
    table = message;
    offline.hidden = true;
    show();
    table = { ...message, events: [] }; // they have been shown
  }
}

function show() {
  if (!table || !details) return;
  const isAtTable = Boolean(table.sight) && (table.you !== null || isWatching);
  game.hidden = !isAtTable;
  find("#door").hidden = isAtTable;
  if (!isAtTable) door.show(table, details);
  play.show(isAtTable ? table : undefined, details);
  sheets.show(table, details);
  const requests = details.served?.requests ?? [];
  fill(find("#requests"), requests, () =>
    requests.map((each) => make("div", "banner", make("p", "", each.text), ...each.answers.map(answerButton))),
  );
  if (details.served && (table.you !== null || details.served.is_maker)) {
    const people = table.seats.filter((seat) => !["free", "character"].includes(seat.state));
    listTable(location.pathname + location.hash, people.map((seat) => seat.name).join(", ") || details.title);
  }
}

/** @param {OfferButton} offer */
function answerButton(offer) {
  return offerButton(offer, "enamel", () => send(offer.message));
}

/** @param {boolean} wanted */
function watch(wanted) {
  isWatching = wanted;
  show();
}

/** @param {ErrorReply} error */
function refuse(error) {
  if (error.final) {
    lost("looking", error.text);
    const isShutOut = ["no_table", "removed"].includes(error.code); // this link will not admit them again
    comeBack.hidden = isShutOut;
    find("#to-front").hidden = !isShutOut;
    notice.hidden = true;
    find("#join").hidden = true;
    find("#setup").hidden = true;
    find("#door").hidden = false;
    game.hidden = true;
    sheets.close();
    if (isShutOut) unlistTable(location.pathname + location.hash);
  } else if (game.hidden || error.code === "token") {
    door.refuse(error);
  } else {
    play.refuse(error.text);
  }
}

/** @param {string} text */
function announce(text) {
  notice.hidden = false;
  write(notice, text);
  clearTimeout(noticeTimer);
  noticeTimer = setTimeout(() => {
    notice.hidden = true;
  }, NOTICE_LASTS);
}

/** @param {Trouble} trouble @param {string} [text] in place of the usual words */
function lost(trouble, text) {
  offline.hidden = false;
  comeBack.hidden = true;
  write(find("#offline p"), text || (offline.dataset[trouble] ?? ""));
  play.cutOff();
}
