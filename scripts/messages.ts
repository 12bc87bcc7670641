// Checks and sorts the catalogues, and writes their types. Given a file of changes, it makes those first.

import { readFileSync } from "node:fs";
import { wrongMessages } from "./messages/check.ts";
import { writeTypes } from "./messages/compile.ts";
import { changeMessages } from "./messages/files.ts";
import { fail } from "./shell.ts";

const [changes] = process.argv.slice(2);

try {
  if (changes) changeMessages(JSON.parse(readFileSync(changes, "utf8")));
  // Before the check: the code that is to use a new message needs its type.
  writeTypes();
  const wrong = wrongMessages();
  if (wrong.length > 0) fail(wrong.join("\n"));
  // Only now, since sorting would hide a key that appears twice.
  changeMessages({});
  console.log("✓ Every message is in order.");
} catch (error) {
  fail((error as Error).message);
}
