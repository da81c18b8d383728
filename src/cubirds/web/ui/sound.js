// Quiet sounds, made on the spot.

import { settings } from "./settings.js";

/** Each note is its start and length in seconds, and its first and last pitch. */
const SOUNDS = {
  card: [[0, 0.07, 320, 170]],
  take: [[0, 0.16, 380, 640]],
  flock: [0, 0.11, 0.26].map((start, i) => [start, 0.09, 1700 + i * 200, 2500 + i * 250]),
  turn: [659, 880].map((pitch, i) => [i * 0.12, 0.3, pitch, pitch]),
  chat: [[0, 0.12, 990, 1180]],
  ending: [523, 659, 784, 1047].map((pitch, i) => [i * 0.13, 0.45, pitch, pitch]),
};

/** @type {AudioContext | undefined} */
let audio;

// Browsers allow sound only after a gesture.
for (const gesture of ["click", "keydown"]) {
  addEventListener(gesture, () => {
    if (!settings.sound || !window.AudioContext) return;
    audio ??= new AudioContext();
    audio.resume().catch(() => {});
  });
}

/** @type {(name: keyof typeof SOUNDS, delayMs?: number) => void} */
export function sound(name, delayMs = 0) {
  if (!settings.sound || audio?.state !== "running") return;
  for (const [offset, length, from, to] of SOUNDS[name]) {
    const start = audio.currentTime + delayMs / 1000 + offset;
    const [tone, volume] = [audio.createOscillator(), audio.createGain()];
    tone.frequency.setValueAtTime(from, start);
    tone.frequency.exponentialRampToValueAtTime(to, start + length);
    volume.gain.setValueAtTime(0, start);
    volume.gain.linearRampToValueAtTime(0.07, start + 0.01);
    volume.gain.exponentialRampToValueAtTime(0.001, start + length);
    tone.connect(volume).connect(audio.destination);
    tone.start(start);
    tone.stop(start + length);
  }
}
