// Writes the custom-elements manifest, which editors read, from the tables in the element's reference.

import { readFileSync, writeFileSync } from "node:fs";

const REFERENCE = "docs/embedding.md";

type Row = [name: string, ...cells: string[]];

export function buildManifest(): void {
  const reference = readFileSync(REFERENCE, "utf8");
  const rows = (heading: string): Row[] => tableUnder(reference, heading);
  const typed = ([name, type, description]: Row) => ({ name, type: { text: type }, description });
  const described = ([name, description]: Row) => ({ name, description });

  const attributes = rows("Attributes").map(typed);
  const fields = new Map([...attributes, ...rows("Properties").map(typed)].map((field) => [field.name, field]));
  const element = {
    kind: "class",
    name: "GomokuBoard",
    tagName: "gomoku-board",
    customElement: true,
    description: "A five-in-a-row board: a game, a replay or a diagram.",
    attributes: attributes.map((attribute) => ({ ...attribute, fieldName: attribute.name })),
    members: [...[...fields.values()].map((field) => ({ kind: "field", ...field })), ...rows("Methods").map(method)],
    events: rows("Events").map(([name, detail, description]) =>
      typed([name, `CustomEvent<${detail}>`, `${description}`]),
    ),
    cssProperties: rows("Colours").map(described),
    cssParts: rows("Parts").map(described),
  };
  const declaration = { name: element.name };
  const exports = [
    { kind: "js", name: element.name, declaration },
    { kind: "custom-element-definition", name: element.tagName, declaration },
  ];
  const modules = [{ kind: "javascript-module", path: "dist/gomoku-board.js", declarations: [element], exports }];
  writeFileSync("dist/custom-elements.json", `${JSON.stringify({ schemaVersion: "2.1.0", modules }, null, 2)}\n`);
}

function method([signature, returns, description]: Row): object {
  const [name, ...parameters] = signature.match(/\w+/g) ?? [];
  return {
    kind: "method",
    name,
    parameters: parameters.map((name) => ({ name })),
    return: { type: { text: returns } },
    description,
  };
}

/** The rows of a section's table. A cell that is all code loses its backticks. */
function tableUnder(markdown: string, heading: string): Row[] {
  const section = markdown.split(/^#+ /m).find((section) => section.split(/\r?\n/)[0] === heading);
  const lines = section?.match(/^\|.*\|/gm)?.slice(2);
  if (!lines) throw new Error(`${REFERENCE} has no table under "${heading}"`);
  const plain = (cell: string): string =>
    cell
      .trim()
      .replace(/^`([^`]*)`$/, "$1")
      .replaceAll("\\|", "|");
  return lines.map((line) => line.slice(2, -2).split(" | ").map(plain) as Row);
}
