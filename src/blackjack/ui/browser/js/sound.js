// Quiet sounds, made on the spot. They are off until they are asked for.

import { find } from "./dom.js";
import { keep, recall } from "./storage.js";

/** The pitches of each sound's notes, and the seconds that a note lasts. */
const SOUNDS = {
  card: { pitches: [190], seconds: 0.05 },
  chip: { pitches: [1900, 2400], seconds: 0.03 },
  good: { pitches: [660, 880], seconds: 0.12 },
  bad: { pitches: [240, 190], seconds: 0.14 },
};
const LOUDNESS = 0.06;

const wanted = /** @type {HTMLInputElement} */ (find("#sounds"));
wanted.checked = recall("sounds") === "on";
wanted.addEventListener("change", () => {
  keep("sounds", wanted.checked ? "on" : "off");
  playSound("good");
});

/** @type {AudioContext | undefined} */
let audio;

/** @param {keyof typeof SOUNDS} name */
export function playSound(name) {
  if (!wanted.checked) return;
  audio ??= new AudioContext();
  const { pitches, seconds } = SOUNDS[name];
  for (const [number, frequency] of pitches.entries()) {
    const start = audio.currentTime + number * seconds;
    const volume = new GainNode(audio, { gain: 0 });
    volume.gain.setValueAtTime(LOUDNESS, start);
    volume.gain.exponentialRampToValueAtTime(0.001, start + seconds);
    const note = new OscillatorNode(audio, { type: "triangle", frequency });
    note.connect(volume).connect(audio.destination);
    note.start(start);
    note.stop(start + seconds);
  }
}
