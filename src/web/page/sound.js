// Sounds, made on the spot, and haptics.

import { recall } from "./preferences.js";
import { launchData, tell } from "./telegram.js";

/** @type {AudioContext | undefined} */
let audio;

// A browser lets a page sound only after it has been touched.
for (const name of ["pointerup", "keydown"]) {
  addEventListener(name, () => void (audio ??= new AudioContext()).resume(), { capture: true });
}

/**
 * @param {number} pitch In hertz.
 * @param {number} length In seconds, as is the delay.
 * @param {number} loudness
 * @param {number} delay
 */
function strike(pitch, length, loudness, delay = 0) {
  if (audio && !recall("muted")) {
    const start = audio.currentTime + delay;
    const tone = new OscillatorNode(audio, { frequency: pitch });
    const fading = new GainNode(audio, { gain: 0 });
    fading.gain.setValueAtTime(loudness, start).exponentialRampToValueAtTime(0.001, start + length);
    tone.connect(fading).connect(audio.destination);
    tone.start(start);
    tone.stop(start + length);
  }
}

/**
 * Wood on wood: a few partials that are no chord, and die at once.
 * @param {number} delay
 */
function knock(delay = 0) {
  [[210, 0.09, 0.3], [830, 0.05, 0.3], [1370, 0.035, 0.2], [2650, 0.02, 0.12]].forEach(([pitch, length, loudness]) =>
    strike(pitch, length, loudness, delay));
}

/**
 * @param {"light" | "medium" | "heavy"} style
 */
function buzz(style) {
  if (launchData) {
    tell("web_app_trigger_haptic_feedback", { type: "impact", impact_style: style });
  } else if (navigator.userActivation?.hasBeenActive) {
    navigator.vibrate?.({ light: 8, medium: 20, heavy: [50, 40, 50] }[style]);
  }
}

export const sounds = {
  /** @param {boolean} captures */
  move(captures) {
    (captures ? [0, 0.07] : [0]).forEach((delay) => knock(delay));
    buzz(captures ? "medium" : "light");
  },
  check() {
    [0.12, 0.3].forEach((delay) => [196, 294, 415].forEach((pitch) => strike(pitch, 0.5, 0.2, delay)));
    buzz("heavy");
  },
  call: () => [660, 880].forEach((pitch, index) => strike(pitch, 0.5, 0.25, 0.15 + 0.15 * index)),
  tick: () => strike(1200, 0.08, 0.2),
  end: () => [392, 523, 659].forEach((pitch, index) => strike(pitch, 0.7, 0.2, 0.2 + 0.14 * index)),
  refusal: () => buzz("medium"),
};
