// A double tap is one wish, whatever lies under the finger by the time of its second tap.

/** From the end of one tap to the start of the next. */
const DOUBLE_TAP_MS = 350;
/** In CSS pixels. */
const DOUBLE_TAP_SLOP = 24;
/** Where tapping twice means something: on the board, in a field, and on buttons that step. */
const REPEATS = "gomoku-board, [data-repeats], textarea, input:not([type=checkbox], [type=file])";

/** No listener hears the click of a second tap, unless both taps were on one thing that repeats. */
export function ignoreSecondTaps(): void {
  let press: PointerEvent | undefined;
  let first: { click: MouseEvent; repeats: Element | null } | undefined;

  const onClick = (click: MouseEvent): void => {
    // The keyboard's clicks, and those that a label hands on, have no press of their own.
    if (!press || click.detail === 0) return;
    const repeats = (click.target as Element).closest(REPEATS);
    const isSecond = first && follows(first.click, press, click) && !(repeats && repeats === first.repeats);
    press = undefined;
    first = isSecond ? undefined : { click, repeats };
    if (!isSecond) return;
    click.stopImmediatePropagation();
    click.preventDefault();
  };
  addEventListener("pointerdown", (event) => (press = event), true);
  addEventListener("click", onClick, true);
}

function follows(first: MouseEvent, press: PointerEvent, click: MouseEvent): boolean {
  if (press.pointerType === "mouse") return click.detail > 1;
  // Safari on a phone does not count taps.
  const distance = Math.hypot(click.clientX - first.clientX, click.clientY - first.clientY);
  return distance < DOUBLE_TAP_SLOP && press.timeStamp - first.timeStamp < DOUBLE_TAP_MS;
}
