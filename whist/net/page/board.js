// The scores and the trumps, above the cloth.

/** @import { PlayWords, ScoreBoard, SightData } from "./messages" */
import { face, inkOf, nameOf } from "./deck.js";
import { fill, find, labelled, make, picture, say } from "./dom.js";

const BOOK = 6;

/** @param {SightData} sight @param {PlayWords} play @param {string} title */
export function showBoard(sight, play, title) {
  const key = sight.bids.length > 0 && make("small", "", say("bids_key"));
  const plates = () => [make("p", "side plate caption", title, key), make("p", "side plate caption", play.caption)];
  fill(find("#sides"), [play.boards, play.caption, title], () =>
    play.boards.length ? play.boards.map(side) : plates(),
  );
  const facts = [sight.trump && inkOf(sight.trump), sight.trump, sight.face_up, sight.stock, play.trumps];
  fill(find("#trump"), facts, () => trumps(sight, play.trumps));
}

/** @param {ScoreBoard} board @param {number} order */
function side(board, order) {
  const counter = picture(`props/counter-${order ? "pearl" : "gold"}.svg`, "counter");
  const tricks = Array.from({ length: Math.max(BOOK, board.won) }, (_, trick) => {
    const kind = trick < BOOK ? "won" : "won odd";
    return make("span", trick < board.won ? kind : "");
  });
  const plate = make(
    "div",
    "side plate",
    make("i", "", board.name, make("small", "", board.games)),
    make("span", "score", counter, make("b", "", String(board.score)), make("small", "", board.target)),
    make("span", "members", board.members),
    make("span", "book", ...tricks),
    make("span", "tricks", board.tricks),
  );
  return labelled(plate, [board.label, board.members, board.games].filter(Boolean).join(". "));
}

/** @param {SightData} sight @param {string} text */
function trumps({ trump, face_up, stock }, text) {
  const pip = make("span", "");
  const disc = make("span", trump ? "disc" : "disc none", pip);
  if (trump) {
    const picture = `url(pips/${trump}.svg) center / contain no-repeat`;
    pip.style.setProperty("-webkit-mask", picture);
    pip.style.setProperty("mask", picture);
    disc.style.color = inkOf(trump);
  }
  const turned = face_up ? Object.assign(face(face_up), { alt: `${say("turned")}: ${nameOf(face_up)}` }) : undefined;
  const pile = stock ? labelled(make("span", "stock", String(stock)), `${say("stock")}: ${stock}`) : undefined;
  return [
    make("div", stock ? "signs with-stock" : "signs", text ? disc : undefined, turned, pile),
    make("p", "", text),
  ];
}
