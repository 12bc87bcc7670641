import { readFileSync } from "node:fs";
import { build } from "vite";

const FOLDER = `${process.cwd().replaceAll("\\", "/")}/www/game/puzzle`;

/** The modules that read the collection, which takes a bundler. `more` lines are added to its end. */
export async function collection(more = []) {
  const lines = readFileSync(`${FOLDER}/puzzles.txt`, "utf8") + more.join("\n");
  const entry = ["calendar", "collection", "daily"].map((name) => `export * from "${FOLDER}/${name}.ts";`).join("");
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
