import { spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

/** Ends the script with a message instead of a stack trace. */
export function fail(message: string): never {
  console.error(`\n${message}`);
  process.exit(1);
}

/** Runs a program with its output shown, and ends the script if it fails. */
export function run(program: string, args: string[], env: Record<string, string> = {}): void {
  const { status, error } = spawnSync(program, args, { stdio: "inherit", env: { ...process.env, ...env } });
  if (status !== 0) fail(`Failed: ${program} ${args.join(" ")}${error ? `\n${error.message}` : ""}`);
}

/** Runs a program from an npm package. Going through Node works on Windows too. */
export function runPackage(script: string, args: string[], env: Record<string, string> = {}): void {
  run(process.execPath, [join("node_modules", script), ...args], env);
}

/** What a program prints, or undefined if it is missing or fails. */
export function output(program: string, args: string[]): string | undefined {
  const { status, stdout } = spawnSync(program, args, { encoding: "utf8" });
  return status === 0 ? stdout.trim() : undefined;
}

/** The full path of the first of these programs that is on `PATH`. */
export function which(...programs: string[]): string | undefined {
  const folders = (process.env.PATH ?? "").split(delimiter);
  const suffix = process.platform === "win32" ? ".exe" : "";
  return programs.flatMap((name) => folders.map((folder) => join(folder, name + suffix))).find(existsSync);
}

export function prependToPath(folder: string): void {
  process.env.PATH = `${folder}${delimiter}${process.env.PATH}`;
}
