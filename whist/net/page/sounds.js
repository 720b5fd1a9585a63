// The game's sounds, and the chime and buzz that tell somebody who is not looking that it is their turn.

/** @import { TableReply } from "./messages" */
import { stored } from "./tokens.js";

const NOTES = [587.3, 784]; // Hz
const TOO_LATE = 600; // ms after which a sound that is still being fetched is not played
/** @type {Record<string, string>} */
const SOUND_OF = {
  dealt: "riffle",
  trumps: "flip",
  played: "card",
  bid: "counter",
  knocked: "cut",
  drew: "deal",
  "turned-up": "flip",
  out: "refusal",
};

/** @type {AudioContext | undefined} */
let context;
/** @type {Map<string, Promise<AudioBuffer>>} */
const buffers = new Map();
let choice = stored(() => localStorage.getItem("whist-sounds"));

// A browser allows sound only once the page has been touched.
for (const event of ["click", "keydown"]) {
  addEventListener(event, () => {
    if ("audioSession" in navigator) Object.assign(Object(navigator.audioSession), { type: "playback" }); // or a silent iPhone stays so
    context ??= new AudioContext();
    context.resume();
  });
}

/** At home the screen makes the sounds, so a phone begins without them. */
export function soundsAreOn() {
  return choice ? choice === "on" : Boolean(location.hash);
}

/** @param {boolean} on */
export function setSounds(on) {
  choice = on ? "on" : "off";
  stored(() => localStorage.setItem("whist-sounds", choice ?? ""));
}

/** @param {TableReply} table */
export function playEvents(table) {
  const kinds = table.events.map((event) => event.kind);
  for (const kind of new Set(kinds)) {
    if (SOUND_OF[kind]) playSound(SOUND_OF[kind]);
  }
  if (kinds.includes("match-over")) {
    playSound(table.you === null || table.sight?.winners.includes(table.you) ? "win" : "loss", 5000);
  } else if (kinds.includes("scored")) {
    playSound("hand", 5000);
  }
}

/** Each is fetched when it is first wanted. @param {string} name @param {number} [patience] ms */
export async function playSound(name, patience = TOO_LATE) {
  const sound = context;
  if (sound?.state !== "running" || !soundsAreOn()) return;
  const wantedAt = Date.now();
  try {
    const loading =
      buffers.get(name) ??
      fetch(`sounds/${name}-1.wav`).then(async (file) => sound.decodeAudioData(await file.arrayBuffer()));
    buffers.set(name, loading);
    const source = new AudioBufferSourceNode(sound, { buffer: await loading });
    source.connect(sound.destination);
    if (Date.now() - wantedAt < patience) source.start();
  } catch {
    buffers.delete(name);
  }
}

export function signalTurn() {
  if (!context) return;
  navigator.vibrate?.([60, 70, 60]);
  if (context.state !== "running" || choice === "off") return;
  for (const [order, pitch] of NOTES.entries()) {
    for (const partial of [1, 2, 3]) {
      const start = context.currentTime + order * 0.12;
      const string = new OscillatorNode(context, { frequency: pitch * partial });
      const damper = new GainNode(context, { gain: 0 });
      damper.gain.setTargetAtTime(0.1 / partial ** 2, start, 0.002);
      damper.gain.setTargetAtTime(0, start + 0.01, 0.18 / partial);
      string.connect(damper).connect(context.destination);
      string.start(start);
      string.stop(start + 1.2);
    }
  }
}
