// Quiet sounds, made on the spot.

import { settings } from "../app/settings.js";

/** Notes as [hertz, start, length], in seconds. @type {Record<string, number[][]>} */
const TUNES = {
  moved: [[190, 0, 0.06]],
  turned: [[420, 0.08, 0.05]],
  dealt: [0, 1, 2, 3, 4].map((i) => [210 + i * 14, i * 0.06, 0.04]),
  recycled: [
    [392, 0.1, 0.08],
    [523, 0.17, 0.1],
  ],
  discarded: [[140, 0.12, 0.12]],
  lifted: [523, 659, 784].map((pitch, i) => [pitch, 0.2 + i * 0.09, 0.3]),
  scored: [587, 740, 880].map((pitch, i) => [pitch, 0.2 + i * 0.07, 0.25]),
  won: [523, 659, 784, 1047, 784, 1047].map((pitch, i) => [pitch, 0.6 + i * 0.13, 0.45]),
  refused: [
    [130, 0, 0.07],
    [110, 0.09, 0.1],
  ],
};

/** @type {AudioContext | undefined} */
let context;

/** A sound that had to wait longer than this many milliseconds for the browser's permission is dropped. */
const STALE = 300;

async function wake() {
  context ??= new AudioContext();
  // It is refused where there is nothing to play on.
  await context.resume().catch(() => {});
  return context;
}

// iOS lets sound begin only while a gesture is being handled, and a move sounds later, when the server has answered.
for (const gesture of ["pointerup", "touchend", "keydown"])
  addEventListener(gesture, () => settings.sound && wake(), true);

/** @param {string} name */
async function play(name) {
  if (!settings.sound) return;
  const asked = performance.now();
  const context = await wake();
  if (performance.now() - asked > STALE) return;
  for (const [frequency, start, length] of TUNES[name]) {
    const at = context.currentTime + start;
    const tone = new OscillatorNode(context, { type: "triangle", frequency });
    const volume = new GainNode(context, { gain: 0 });
    volume.gain.setValueAtTime(0, at).linearRampToValueAtTime(0.08, at + 0.005);
    volume.gain.exponentialRampToValueAtTime(0.001, at + length);
    tone.connect(volume).connect(context.destination);
    tone.start(at);
    tone.stop(at + length);
  }
}

/** @param {Pick<State, "events" | "status">} state */
export function soundEvents({ events, status }) {
  for (const kind of new Set(events.map((event) => event.kind))) play(kind);
  if (events.length && status === "won") play("won");
}

export const soundRefusal = () => play("refused");
