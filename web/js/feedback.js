// Sound and vibration. The sounds are synthesised, so they cost no download.

/** @import { Cue, Settings } from "./scene.js" */

/** @type {Record<Cue, {hertz: number[], seconds: number, buzz: number[]}>} */
const CUES = {
  select: { hertz: [587], seconds: 0.07, buzz: [6] },
  turn: { hertz: [294], seconds: 0.06, buzz: [8] },
  remove: { hertz: [659, 880], seconds: 0.16, buzz: [14] },
  refuse: { hertz: [147], seconds: 0.12, buzz: [10, 40, 10] },
  win: { hertz: [523, 659, 784, 1047, 1319], seconds: 0.6, buzz: [30, 60, 30, 60, 90] },
};

/** @type {AudioContext | undefined} */
let audio;

/**
 * @param {Cue} cue
 * @param {Settings} settings
 */
export function giveFeedback(cue, settings) {
  // Browsers refuse both, noisily, until the player has touched the page.
  if (navigator.userActivation?.hasBeenActive === false) return;
  const { hertz, seconds, buzz } = CUES[cue];
  if (settings.vibration) navigator.vibrate?.(buzz);
  if (!settings.sound || typeof AudioContext !== "function") return;
  audio ??= new AudioContext();
  if (audio.state !== "running") audio.resume().catch(() => {});
  for (const [index, frequency] of hertz.entries()) {
    const start = audio.currentTime + index * seconds * 0.25;
    const tone = new OscillatorNode(audio, { type: "triangle", frequency });
    const volume = new GainNode(audio, { gain: 0 });
    volume.gain.setValueAtTime(0, start);
    volume.gain.linearRampToValueAtTime(0.12, start + 0.005);
    volume.gain.exponentialRampToValueAtTime(0.001, start + seconds);
    tone.connect(volume).connect(audio.destination);
    tone.start(start);
    tone.stop(start + seconds);
  }
}
