import { isCoded } from "../../api/error.ts";
import type { RecordError } from "../../api/records.ts";
import { fill, lookUp } from "../../locales/catalogue.ts";
import type { Catalogue } from "../../locales/index.ts";
import type { App } from "../shell/app.ts";
import { problem } from "../widgets/controls.ts";

/** Why a file, a link or a paste could not be read, and where. */
export function describeReadError({ open: text, page }: Catalogue, error: unknown): string {
  if (!isCoded(error)) return text.failed;
  const { code, line, column = 1, offset, found = "" } = error as RecordError;
  if (code === "load-failed") return page.loadFailed;
  const known = lookUp(text.errors, code);
  const cause = known ? fill(known, { found }) : text.refused({ code });
  return line ? text.atLine({ line, column, cause }) : offset === undefined ? cause : text.atByte({ offset, cause });
}

/** For a screen that cannot open: goes back to the player's game, and says why. */
export function refuse(app: App, error: unknown): undefined {
  app.router.go("", { replace: true });
  app.dialogs.open({ title: () => app.text.open.title, body: () => problem(describeReadError(app.text, error)) });
}

/** For files that were opened together with others. */
export function describeLeftOut({ open: text }: Catalogue, names: string): string {
  return text.errors["left-out"]({ found: names });
}
