// The page holds no rules: it shows what the table last sent, and says what was tapped.

/** @import { FromTable } from "./messages" */
import { reletter } from "./deck.js";
import { find, learn, say, write } from "./dom.js";
import { Door } from "./door.js";
import { Link } from "./link.js";
import { Play } from "./play.js";

const PATIENCE = 8; // failures to connect, before the page says what to do
const NOTICE_LASTS = 6000; // ms

const offline = find("#offline");
const notice = find("#notice");
let noticeTimer = 0;
const game = find("#game");
const link = new Link(hear, lost);
const door = new Door((request) => link.send(request));
const play = new Play((request) => link.send(request));

/** @param {FromTable} message */
function hear(message) {
  if (message.type === "words") {
    learn(message.words);
    reletter(message.letters);
  } else if (message.type === "error") {
    if (game.hidden || message.code === "token") door.refuse(message);
    else play.refuse(message.text);
  } else if (message.type === "notice") {
    announce(message.text);
  } else if (message.type === "table") {
    offline.hidden = true;
    game.hidden = message.stage !== "play";
    find("#door").hidden = !game.hidden;
    if (message.stage === "seats") door.show(message);
    play.show(message.stage === "play" ? message : undefined);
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

/** @param {number} failures */
function lost(failures) {
  offline.hidden = false;
  write(offline, say(failures < PATIENCE ? "offline" : "offline_long") || (offline.textContent ?? ""));
  play.cutOff();
}
