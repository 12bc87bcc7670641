import { guard } from "lit-html/directives/guard.js";
import { type Problem, problemGame } from "../../game/puzzle/problem.ts";
import { takeSnapshot } from "../../game/snapshot.ts";
import type { Catalogue } from "../../locales/index.ts";
import type { Content } from "../widgets/controls.ts";
import { lookFor } from "../widgets/looks.ts";
import { thumbnail } from "../widgets/thumbnail.ts";

export function preview(text: Catalogue, problem: Problem): Content {
  const look = lookFor(text, problem.setup.rule ?? "freestyle");
  return guard([problem.id, look], () => thumbnail(takeSnapshot(problemGame(problem)).stones, look));
}
