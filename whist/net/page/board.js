// What is only looked at: the score, trumps, the trick and the summary.

/** @import { ChairView, PlayReply, PlayedCard, SheetView, SideView } from "./messages" */
import { face } from "./deck.js";
import { cameo, fill, find, labelled, make, picture, say } from "./dom.js";

const BOOK = 6;
const places = ["near", "left", "far", "right"].map((where) => {
  const place = { chair: make("div", `chair ${where}`), card: make("div", `played ${where}`) };
  find("#trick").append(place.chair, place.card);
  return place;
});

/** @param {PlayReply} table */
export function showBoard(table) {
  const [you] = table.seats;
  if (!you) return;
  fill(find("#sides"), table.sides, () => table.sides.map(side));
  fill(find("#trump"), table.trump, () => trump(table.trump));
  fill(find("#you"), [you.name, you.dealer], () => [make("b", "", you.name), you.dealer ? dealer() : ""]);
  places.forEach(({ chair, card }, turns) => {
    const sitter = table.seats[turns] ?? you;
    const played = table.trick.find((each) => each.seat === sitter.seat);
    chair.classList.toggle("turn", sitter.turn);
    chair.classList.toggle("away", sitter.away);
    fill(chair, { ...sitter, turn: null }, () => (sitter === you ? [] : sitting(sitter)));
    fill(card, [played?.card, played?.ink], () => (played ? [face(played)] : []));
    card.classList.toggle("winning", Boolean(played?.winning));
    if (played) card.querySelector("img")?.setAttribute("alt", played.label);
  });
  fill(find("#last-cards"), table.last, () => table.last.map(figure));
  showSummary(table.summary);
}

/** @param {SideView} side @param {number} order */
function side(side, order) {
  const counter = picture(`/props/counter-${order ? "pearl" : "gold"}.svg`, "counter");
  const tricks = Array.from({ length: Math.max(BOOK, side.won) }, (_, trick) =>
    make("span", trick < side.won ? (trick < BOOK ? "won" : "won odd") : ""),
  );
  const plate = make(
    "div",
    "side plate",
    make("i", "", side.name, make("small", "", side.games)),
    make("span", "score", counter, make("b", "", String(side.score)), make("small", "", side.target)),
    make("span", "book", ...tricks),
    make("span", "tricks", side.tricks),
  );
  return labelled(plate, [side.label, side.games].filter(Boolean).join(". "));
}

/** @param {PlayReply["trump"]} trump */
function trump({ suit, ink, text, turned }) {
  const disc = make("span", suit ? "disc" : "disc none", make("span", ""));
  if (suit) disc.style.setProperty("--pip", `url(/pips/${suit}.svg)`);
  disc.style.color = ink ?? "";
  return [make("div", "signs", disc, turned && face(turned)), make("p", "", text)];
}

function dealer() {
  return make("i", "dealer", say("dealer"));
}

/** @param {ChairView} sitter */
function sitting(sitter) {
  return [cameo(sitter), make("span", "tags", make("b", "", sitter.name), sitter.dealer && dealer())];
}

/** @param {PlayedCard} played */
function figure(played) {
  const card = make("div", played.winning ? "played winning" : "played", face(played));
  return labelled(make("div", "", card, make("span", "", played.name)), played.label);
}

/** @param {SheetView | null} summary */
function showSummary(summary) {
  const sheet = find("#summary");
  const arrives = sheet.hidden && summary;
  sheet.hidden = !summary;
  if (!summary) return;
  /** @param {string} scope @param {string} text */
  const heading = (scope, text) => Object.assign(make("th", "", text), { scope });
  fill(sheet, summary, () => [
    make("h2", "", summary.headline),
    picture("/props/flourish.svg", "flourish"),
    make(
      "table",
      summary.total ? "totalled" : "",
      make("tr", "", make("td", ""), ...summary.columns.map((each) => heading("col", each))),
      ...summary.rows.map(([label, ...points]) =>
        make("tr", "", heading("row", String(label)), ...points.map((each) => make("td", "", String(each)))),
      ),
    ),
    ...summary.lines.map((line) => make("p", "", line)),
  ]);
  if (arrives) sheet.focus();
}
