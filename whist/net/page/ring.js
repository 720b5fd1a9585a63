// Where each seat's card, face and name go on the cloth, for two to seven seats. It is all arithmetic.

/** @typedef {{ x: number, y: number }} Point */
/** @typedef {{ card: Point, face: Point, tag: Point, tagWidth: number }} Place */
/** @typedef {{ cardHeight: number, isRoomy: boolean, places: Place[] }} Ring */

const SHAPE = 1.4; // a card's height over its width
const TALLEST = 190; // px
const LEAST_UNDER_A_NAME = 56; // px
const NARROWEST_NAME = 76; // px, under which the names in one row go above and below it by turns
const CHAIR = 122; // px of height for a face and a name at the rim

// Clockwise from the nearest seat, with -1 at the left and at the top.
/** @type {Record<number, string>} */
const SPOTS = {
  2: "0,1 0,-1",
  3: "0,1 -1,0 1,0",
  4: "0,1 -1,0 0,-1 1,0",
  5: "0,1 -1,1 -1,-1 1,-1 1,1",
  6: "0,1 -1,1 -1,-1 0,-1 1,-1 1,1",
  7: "0,1 -1,1 -1,-1 -0.333,-1 0.333,-1 1,-1 1,1",
};

/** @param {number} seats @returns {Point[]} */
export function spotsOf(seats) {
  return (SPOTS[seats] ?? "").split(" ").map((spot) => {
    const [x = 0, y = 0] = spot.split(",").map(Number);
    return { x, y };
  });
}

/**
 * The nearest seat's name is under the hand, and needs no room here.
 * @param {number} seats @param {number} width @param {number} height @param {number} tagHeight
 * @returns {Ring}
 */
export function ring(seats, width, height, tagHeight) {
  if (width >= 620 && height >= 380) return roomy(seats, width, height, tagHeight);
  if (seats <= 4) return cross(seats, width, height, tagHeight);
  const one = (width / seats < NARROWEST_NAME ? staggeredRow : oneRow)(seats, width, height, tagHeight);
  const two = twoRows(seats, width, height, tagHeight);
  return one.cardHeight > two.cardHeight ? one : two;
}

/** The cards meet in the middle, and the players sit at the rim. @type {typeof ring} */
function roomy(seats, width, height, tagHeight) {
  const columns = seats === 7 ? 4 : 3;
  const tagWidth = Math.min(170, width / 4.6);
  const cardHeight = Math.min(TALLEST, (height - CHAIR - 16) / 2, ((width - 2 * tagWidth) / columns / 1.12) * SHAPE);
  const middle = { x: width / 2, y: (height + CHAIR) / 2 };
  const reach = ((cardHeight / SHAPE) * 1.12 * (columns - 1)) / 2;
  const rim = Math.min(width / 2 - tagWidth / 2, reach + 290);
  const places = spotsOf(seats).map(({ x, y }) => {
    const card = { x: middle.x + x * reach, y: middle.y + y * (cardHeight / 2 + 4) };
    const atSide = { x: middle.x + x * rim, y: middle.y - tagHeight / 2 + y * (CHAIR / 2 + 12) };
    const face = Math.abs(x) === 1 ? atSide : { x: middle.x + x * tagWidth * 1.7, y: (CHAIR - tagHeight) / 2 };
    return { card, face, tag: { x: face.x, y: face.y + CHAIR / 2 }, tagWidth };
  });
  return { cardHeight, isRoomy: true, places };
}

/** Up to four seats. The far seat's name goes above its card if there is room, or else beside it. @type {typeof ring} */
function cross(seats, width, height, tagHeight) {
  const isTall = (height - tagHeight) / 2 >= LEAST_UNDER_A_NAME;
  const twoHigh = (height - (isTall && seats !== 3 ? tagHeight : 0)) / 2 - 4;
  const cardHeight = Math.min(TALLEST, twoHigh, height - 2 * tagHeight - 4, (width / 3.5) * SHAPE);
  const cardWidth = cardHeight / SHAPE;
  const middle = { x: width / 2, y: (height + (isTall && seats !== 3 ? tagHeight : 0)) / 2 };
  const tagWidth = Math.min(170, (width - cardWidth) / 2 - 6);
  const reach = cardWidth / 2 + tagWidth / 2 + 4;
  const places = spotsOf(seats).map(({ x, y }) => {
    const card = { x: middle.x + x * reach, y: middle.y + y * (cardHeight / 2 + 2) };
    const below = { x: card.x, y: card.y + (cardHeight + tagHeight) / 2 + 2 };
    const above = { x: card.x, y: card.y - (cardHeight + tagHeight) / 2 - 2 };
    const beside = { x: card.x + reach, y: tagHeight / 2 };
    const farTag = isTall ? above : beside;
    return { card, face: card, tag: y < 0 ? farTag : below, tagWidth };
  });
  return { cardHeight, isRoomy: false, places };
}

/** @type {typeof ring} */
function twoRows(seats, width, height, tagHeight) {
  const cell = width / (seats === 7 ? 4 : 3);
  const cardHeight = Math.min(TALLEST, height / 2 - tagHeight - 4, (cell - 8) * SHAPE);
  const places = spotsOf(seats).map(({ x, y }) => {
    const card = { x: width / 2 + (x * (width - cell)) / 2, y: height / 2 + y * (cardHeight / 2 + 2) };
    const tag = { x: card.x, y: card.y + y * ((cardHeight + tagHeight) / 2 + 2) };
    return { card, face: card, tag, tagWidth: cell - 2 };
  });
  return { cardHeight, isRoomy: false, places };
}

/** In the order of play, with the nearest seat last. @type {typeof ring} */
function oneRow(seats, width, height, tagHeight) {
  const cell = width / seats;
  const cardHeight = Math.min(TALLEST, height - tagHeight - 4, (cell - 6) * SHAPE);
  const places = Array.from({ length: seats }, (_, turns) => {
    const card = { x: (((turns + seats - 1) % seats) + 0.5) * cell, y: (height - tagHeight) / 2 };
    return { card, face: card, tag: { x: card.x, y: card.y + (cardHeight + tagHeight) / 2 + 2 }, tagWidth: cell - 2 };
  });
  return { cardHeight, isRoomy: false, places };
}

/** The same, but each name has the width of two cards. @type {typeof ring} */
function staggeredRow(seats, width, height, tagHeight) {
  const cell = width / seats;
  const cardHeight = Math.min(TALLEST, height - 2 * tagHeight - 4, (cell - 6) * SHAPE);
  const places = Array.from({ length: seats }, (_, turns) => {
    const order = (turns + seats - 1) % seats;
    const card = { x: (order + 0.5) * cell, y: height / 2 };
    const left = Math.max(0, card.x - cell);
    const right = Math.min(width, card.x + cell);
    const side = order % 2 ? -1 : 1;
    const tag = { x: (left + right) / 2, y: card.y + side * ((cardHeight + tagHeight) / 2 + 2) };
    return { card, face: card, tag, tagWidth: right - left - 2 };
  });
  return { cardHeight, isRoomy: false, places };
}
