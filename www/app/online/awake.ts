// Nobody touches a projector, or a phone between rounds; and a phone that sleeps misses its game.

let lock: WakeLockSentinel | undefined;
let wanted: (() => void) | undefined;

/** Plain HTTP has no such lock, and a browser may refuse it. */
export function isAwake(): boolean {
  return lock?.released === false;
}

export function stayAwake(isWanted: boolean, changed: () => void): void {
  const isNew = isWanted && !wanted;
  wanted = isWanted ? changed : undefined;
  if (isNew) hold();
  if (!isWanted) lock?.release();
}

async function hold(): Promise<void> {
  if (!wanted || isAwake()) return;
  const granted = await navigator.wakeLock?.request("screen").catch(() => undefined);
  if (!wanted || isAwake()) return granted?.release();
  lock = granted;
  wanted();
}

// iOS grants it only in a tap, and every browser takes it away from a hidden page.
for (const type of ["click", "visibilitychange"]) document.addEventListener(type, hold);
