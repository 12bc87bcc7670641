// A burst of colour over the board, for a win.

const COLOURS = ["#e5482e", "#f4c23d", "#3fa66b", "#3a86d9", "#ec8f94", "#fff8ec"];
const PIECES = 70;
const DURATION_MS = 2200;

/** It takes no taps, and is gone in a few seconds. */
export function throwConfetti(over: Element): void {
  const { x, y, width, height } = over.getBoundingClientRect();
  const layer = document.body.appendChild(document.createElement("div"));
  layer.className = "confetti";
  layer.style.cssText = "position: fixed; inset: 0; overflow: hidden; pointer-events: none";
  const between = (least: number, most: number): number => least + Math.random() * (most - least);
  const flights = Array.from({ length: PIECES }, (_, index) => {
    const piece = layer.appendChild(document.createElement("div"));
    piece.style.cssText = `position: absolute; left: ${x + width / 2}px; top: ${y + height}px; opacity: 0;
      width: ${between(7, 12)}px; height: ${between(5, 9)}px; border-radius: 2px; background: ${COLOURS[index % COLOURS.length]}`;
    const across = between(-0.55, 0.55) * width;
    const up = between(0.35, 1.05) * height;
    const turns = between(-3, 3);
    const at = (share: number, rise: number): string =>
      `translate(${share * across}px, ${-rise}px) rotate3d(1, ${turns}, 1, ${share * turns}turn)`;
    const keyframes = [
      { transform: at(0, 0), opacity: 1, easing: "cubic-bezier(0.1, 0.8, 0.3, 1)" },
      { transform: at(0.75, up), opacity: 1, offset: 0.35, easing: "ease-in" },
      { transform: at(1.1, up - height / 2), opacity: 0 },
    ];
    return piece.animate(keyframes, { duration: between(0.75, 1.1) * DURATION_MS, delay: between(0, 250) }).finished;
  });
  Promise.allSettled(flights).then(() => layer.remove());
}
