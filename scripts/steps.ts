// Runs a build's steps, which may overlap. It shows how far each has come, and a program's output only if it fails.

import { type ChildProcess, spawn } from "node:child_process";
import { constants, setPriority } from "node:os";
import { inspect } from "node:util";
import { fail } from "./shell.ts";

interface BuildStep {
  title: string;
  started: number;
  progress: string;
}

interface RunOptions {
  /** Gives way to the other steps, so that it uses the cores that they leave idle. */
  yields?: boolean;
  env?: Record<string, string>;
}

/** Runs a program as part of a step, and rejects with its output if it fails. */
export type Run = (program: string, args: string[], options?: RunOptions) => Promise<void>;

/** Has Cargo draw its bar into a pipe, from which the count is read. */
const CARGO_PROGRESS = { CARGO_TERM_PROGRESS_WHEN: "always", CARGO_TERM_PROGRESS_WIDTH: "80" };
const BAR = /^ *Building \[.*?\] (\d+\/\d+).*\r/gm;

/** Its message says all, so it is shown without a stack trace. */
class StepFailure extends Error {
  override stack = "";
}

const running = new Set<BuildStep>();
const children = new Set<ChildProcess>();
const { stdout } = process;

process.on("exit", () => {
  for (const child of children) child.kill();
});
process.on("uncaughtException", (error) => fail(error instanceof StepFailure ? error.message : inspect(error)));
// A log gets a line now and then, and a terminal one line that changes.
setInterval(showProgress, stdout.isTTY ? 250 : 15_000).unref();

export async function step(title: string, work: (run: Run) => unknown): Promise<void> {
  const step = { title, started: Date.now(), progress: "" };
  running.add(step);
  if (stdout.isTTY) showProgress();
  else console.log(`… ${title}`);
  try {
    await work((program, args, options) => runQuietly(step, program, args, options));
  } finally {
    running.delete(step);
    clearProgress();
  }
  console.log(`✓ ${title} (${seconds(step)})`);
}

/** Gives a function that starts each piece of work once the one before has ended, well or badly. */
export function createQueue(): <T>(work: () => Promise<T>) => Promise<T> {
  let last: Promise<unknown> = Promise.resolve();
  return (work) => {
    const turn = last.then(work);
    last = turn.catch(() => {});
    return turn;
  };
}

function runQuietly(step: BuildStep, program: string, args: string[], { yields, env }: RunOptions = {}): Promise<void> {
  const child = spawn(program, args, {
    stdio: ["ignore", "pipe", "pipe"],
    env: { ...process.env, ...CARGO_PROGRESS, ...env },
  });
  if (yields) lowerPriority(child);
  children.add(child);
  let output = "";
  const read = (text: string): void => {
    output += text;
    step.progress = [...text.matchAll(BAR)].at(-1)?.[1] ?? step.progress;
  };
  for (const stream of [child.stdout, child.stderr]) stream.setEncoding("utf8").on("data", read);
  child.on("error", (error) => read(error.message));
  return new Promise((resolve, reject) => {
    child.on("close", (status) => {
      children.delete(child);
      if (status === 0) return resolve();
      const command = [program, ...args].join(" ");
      reject(new StepFailure(`${output.replace(BAR, "").trim()}\n\n✗ ${step.title} failed: ${command}`));
    });
  });
}

/** A system may refuse, and the build then only takes longer. */
function lowerPriority({ pid }: ChildProcess): void {
  try {
    if (pid) setPriority(pid, constants.priority.PRIORITY_BELOW_NORMAL);
  } catch {}
}

function showProgress(): void {
  if (running.size === 0) return;
  const describe = (step: BuildStep): string => `${step.title} (${step.progress || seconds(step)})`;
  const line = `… ${[...running].map(describe).join(", ")}`;
  clearProgress();
  stdout.write(stdout.isTTY ? line.slice(0, (stdout.columns || 80) - 1) : `${line}\n`);
}

function clearProgress(): void {
  if (stdout.isTTY) stdout.write("\r\x1b[K");
}

function seconds({ started }: BuildStep): string {
  return `${Math.round((Date.now() - started) / 1000)} s`;
}
