/** How many threads the top level thinks with. It leaves the page a core, unless there are only two. */
export function threadCount(): number {
  // WebKitGTK isolates a page, and still shares no memory.
  if (!globalThis.crossOriginIsolated || !globalThis.SharedArrayBuffer) return 1;
  // Only Chromium tells the memory, in gigabytes.
  const { hardwareConcurrency: cores, deviceMemory = 8 } = navigator as Navigator & { deviceMemory?: number };
  const most = matchMedia("(pointer: coarse)").matches ? 4 : 8;
  return Math.min(cores > 2 ? cores - 1 : cores, most, Math.ceil(deviceMemory));
}
