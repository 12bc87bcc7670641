// The click of a stone on wood, made from a few decaying tones so that nothing is downloaded.

const SECONDS = 0.14;
/** The board's low knock, then the stone's short, bright tick. */
const TONES = [
  { hertz: 210, level: 0.22, decay: 48 },
  { hertz: 520, level: 0.2, decay: 75 },
  { hertz: 1240, level: 0.14, decay: 150 },
  { hertz: 2750, level: 0.08, decay: 320 },
];
/** A running audio context keeps a phone's sound hardware awake. */
const SLEEP_AFTER_MS = 20_000;

let audio: { context: AudioContext; click: AudioBuffer } | undefined;
let sleep: ReturnType<typeof setTimeout> | undefined;

/** Opening the sound device can block for several frames, so it is best done before the first move. */
export function prepareSound(): void {
  if (audio || !globalThis.AudioContext) return;
  (globalThis.requestIdleCallback ?? setTimeout)(() => {
    audio ??= createAudio();
  });
}

export function playStoneSound(): void {
  // The stone is shown first.
  requestAnimationFrame(() => setTimeout(() => play().catch(() => {})));
}

async function play(): Promise<void> {
  audio ??= createAudio();
  const { context, click } = audio;
  // Browsers keep audio suspended until the first gesture; clicks queued before it would all sound at once.
  const asked = performance.now();
  await context.resume();
  if (performance.now() - asked > 500) return;
  const source = new AudioBufferSourceNode(context, { buffer: click, playbackRate: 0.95 + Math.random() * 0.1 });
  source.connect(context.destination);
  source.start();
  clearTimeout(sleep);
  sleep = setTimeout(() => context.suspend(), SLEEP_AFTER_MS);
}

function createAudio(): NonNullable<typeof audio> {
  const context = new AudioContext();
  const { sampleRate } = context;
  const click = context.createBuffer(1, Math.round(sampleRate * SECONDS), sampleRate);
  const samples = click.getChannelData(0);
  for (const { hertz, level, decay } of TONES) {
    samples.forEach((sum, index) => {
      const time = index / sampleRate;
      samples[index] = sum + level * Math.exp(-decay * time) * Math.sin(2 * Math.PI * hertz * time);
    });
  }
  return { context, click };
}
