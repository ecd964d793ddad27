import { preferences } from "./preferences.ts";

type Note = readonly [start: number, length: number, pitch: number, endPitch?: number, wave?: OscillatorType];

const click = (start: number): Note => [start, 0.025, 1500, 700, "square"];

/** Seconds and hertz. */
const SOUNDS = {
  roll: [click(0), click(0.17), click(0.38), [0.66, 0.12, 150, 60]],
  flip: [[0, 0.05, 2400, 500, "sawtooth"]],
  turn: [[0, 0.4, 880]],
  tick: [click(0)],
  good: [
    [0, 0.12, 523],
    [0.1, 0.12, 659],
    [0.2, 0.25, 784],
  ],
  crit: [
    [0, 0.6, 1319],
    [0.08, 0.6, 1760],
    [0.16, 0.8, 2637],
  ],
  miss: [[0, 0.16, 260, 200, "triangle"]],
  wound: [[0, 0.3, 120, 45]],
  kia: [
    [0, 0.6, 110, 30, "triangle"],
    [0.15, 0.6, 73, 28],
  ],
  hit: [
    [0, 0.14, 320, 60, "sawtooth"],
    [0.05, 0.25, 110, 45],
  ],
} satisfies Record<string, readonly Note[]>;

export type Sound = keyof typeof SOUNDS;

let context: AudioContext | undefined;

/** A browser starts sound only during a tap or a key press, and iOS interrupts it again at each screen lock or call. */
export function unlockSoundOnTaps(): void {
  const unlock = () => {
    if (preferences.sound) wake((context ??= new AudioContext()));
  };
  for (const event of ["click", "touchend", "keydown"]) addEventListener(event, unlock, { capture: true });
}

function wake(audio: AudioContext): void {
  // If this is refused, the next tap tries again.
  if (audio.state !== "running") audio.resume().catch(() => undefined);
}

/** Silent when muted, and while the browser holds sound back: notes that waited would all play at once. */
export function playSound(sound: Sound): void {
  if (!preferences.sound || !context) return;
  wake(context);
  if (context.state !== "running") return;
  for (const [delay, length, pitch, endPitch = pitch, type = "sine"] of SOUNDS[sound] as readonly Note[]) {
    const start = context.currentTime + delay;
    const oscillator = new OscillatorNode(context, { type });
    const volume = new GainNode(context);
    oscillator.frequency.setValueAtTime(pitch, start).exponentialRampToValueAtTime(endPitch, start + length);
    const loudness = pitch < 200 ? 0.4 : type === "sine" ? 0.12 : 0.05;
    volume.gain.setValueAtTime(loudness, start).exponentialRampToValueAtTime(0.001, start + length);
    oscillator.connect(volume).connect(context.destination);
    oscillator.start(start);
    oscillator.stop(start + length);
  }
}
