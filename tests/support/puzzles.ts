import { readFileSync } from "node:fs";
import { build } from "vite";

const FOLDER = `${process.cwd().replaceAll("\\", "/")}/www/game/puzzle`;

/** The module that reads the collection, which takes a bundler. */
export async function collection() {
  const lines = readFileSync(`${FOLDER}/puzzles.txt`, "utf8");
  const entry = `export * from "${FOLDER}/collection.ts";`;
  const sources = { entry, "./puzzles.txt?raw": `export default ${JSON.stringify(lines)};` };
  const given = {
    name: "given",
    enforce: "pre",
    resolveId: (id) => (id in sources ? `\0${Object.keys(sources).indexOf(id)}` : null),
    load: (id) => (id.startsWith("\0") ? Object.values(sources)[id.slice(1)] : null),
  };
  const rolldownOptions = { input: "entry", preserveEntrySignatures: "strict" };
  const options = { configFile: false, logLevel: "silent", plugins: [given], build: { write: false, rolldownOptions } };
  const [{ code }] = (await build(options)).output;
  return import(`data:text/javascript,${encodeURIComponent(code)}`);
}

/** The course's positions in their order, each with its step and the first right line. */
export const EXAMPLES = readFileSync(`${FOLDER}/course.txt`, "utf8")
  .trim()
  .split("\n")
  .map((line) => {
    const [step, goal, rule, size, turn, black, white, , answer] = line.split(" ");
    return { step, goal, rule, size: Number(size), turn, black, white, answer: answer.match(/[a-z]\d+/g) };
  });
