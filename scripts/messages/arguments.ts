// What a message asks for.

import { type FunctionArg, type PlainArg, parse, type Select } from "@messageformat/parser";
import { SIDE_ARGUMENT } from "../../www/locales/catalogue.ts";

export type Placeholder = PlainArg | FunctionArg | Select;

/** All of them, those inside plurals and selects too. Throws if the message is malformed. */
export function placeholders(message: string): Placeholder[] {
  const collect = (tokens: Select["cases"][number]["tokens"]): Placeholder[] =>
    tokens.flatMap((token) => {
      if (token.type === "content" || token.type === "octothorpe") return [];
      return "cases" in token ? [token, ...token.cases.flatMap(({ tokens }) => collect(tokens))] : [token];
    });
  return collect(parse(message));
}

/** The type of each argument that the code must pass. The board and the names of Black and White need no passing. */
export function argumentsOf(message: string): Map<string, "Stone" | "number" | "string | number"> {
  const types: ReturnType<typeof argumentsOf> = new Map();
  for (const { arg, type } of placeholders(message)) {
    const side = SIDE_ARGUMENT.exec(arg)?.[1];
    if (side?.toLowerCase() === "side") types.set("side", "Stone");
    if (side || type === "select") continue;
    types.set(arg, type === "argument" ? (types.get(arg) ?? "string | number") : "number");
  }
  return types;
}
