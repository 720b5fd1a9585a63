// Telling someone who is not looking that it is their turn: a buzz, and two struck notes.

const NOTES = [587.3, 784]; // Hz
/** @type {AudioContext | undefined} */
let sound;

// A browser allows sound only once the page has been touched.
addEventListener("click", () => {
  sound ??= new AudioContext();
  sound.resume();
});

export function signalTurn() {
  if (!sound) return;
  navigator.vibrate?.([60, 70, 60]);
  if (sound.state !== "running") return;
  for (const [order, pitch] of NOTES.entries()) {
    for (const partial of [1, 2, 3]) {
      const start = sound.currentTime + order * 0.12;
      const string = new OscillatorNode(sound, { frequency: pitch * partial });
      const damper = new GainNode(sound, { gain: 0 });
      damper.gain.setTargetAtTime(0.1 / partial ** 2, start, 0.002);
      damper.gain.setTargetAtTime(0, start + 0.01, 0.18 / partial);
      string.connect(damper).connect(sound.destination);
      string.start(start);
      string.stop(start + 1.2);
    }
  }
}
