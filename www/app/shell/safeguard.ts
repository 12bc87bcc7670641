// A browser may delete what a site has stored. Once there is something to lose, this asks it not to.

import type { Shell } from "./app.ts";

/** With fewer games than this, a backup is not worth a word. */
const WORTH_A_BACKUP = 5;

let asked: Promise<boolean> | undefined;

/** Whether this is Safari, which deletes a site's storage after seven days without a visit, unless it is installed. */
export function mayBeEvicted(): Promise<boolean> {
  const isExposed = "GestureEvent" in globalThis && !matchMedia("(display-mode: standalone)").matches;
  asked ??= Promise.resolve(navigator.storage?.persist?.())
    .catch(() => false)
    .then((granted) => isExposed && !granted);
  return asked;
}

/** Offers a backup once, where it applies. */
export async function safeguard(app: Shell): Promise<void> {
  if (!(await mayBeEvicted()) || app.settings.backupOffered) return;
  const { rows } = await (await app.saves.library()).list();
  if (rows.filter(({ state }) => state === "kept").length < WORTH_A_BACKUP) return;
  await app.withText(
    () => undefined,
    (_, app) => {
      app.repository.changeSettings({ backupOffered: true });
      app.notices.show(({ games }) => games.mayBeEvicted, { action: app.exportAction, sticky: true });
    },
  );
}
