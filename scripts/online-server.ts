// A gomoku-server on loopback with a database of its own, for tests and benchmarks.

import { type ChildProcess, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import type { State } from "../www/api/protocol.ts";
import { EXE, run, TARGET_FOLDER } from "./shell.ts";

/** A room's state, with what `/api/games` adds for its ticket. */
type Summary = State & Record<"you" | "color" | "turn" | "result", string | null>;

export function programPath(profile: "debug" | "release"): string {
  return join(TARGET_FOLDER, profile, `gomoku-server${EXE}`);
}

/** Builds the optimised server, and returns its path. */
export function buildServer(): string {
  run("cargo", ["build", "--release", "--package", "gomoku-server"]);
  return programPath("release");
}

export class Server {
  /** With a closing slash. It stays the same through a restart. */
  url = "http://127.0.0.1:0/";
  /** All that the server has printed. */
  log = "";
  readonly #folder = mkdtempSync(join(tmpdir(), "gomoku-server-"));
  readonly data = join(this.#folder, "rooms.db");
  #process: ChildProcess | undefined;

  /** The default program is the one that `cargo test` leaves behind. */
  constructor(
    private readonly flags: string[] = [],
    private readonly program = programPath("debug"),
  ) {}

  get pid(): number | undefined {
    return this.#process?.pid;
  }

  async start(...moreFlags: string[]): Promise<this> {
    const place = ["--listen", new URL(this.url).host, "--data", this.data];
    const child = spawn(this.program, [...place, ...this.flags, ...moreFlags]);
    this.#process = child;
    const abandon = () => child.kill("SIGKILL");
    process.once("exit", abandon);
    child.once("exit", () => process.off("exit", abandon));
    this.url = await new Promise((resolve, reject) => {
      child.stderr.on("data", (text) => (this.log += text));
      child.on("error", reject).on("close", () => reject(new Error(`gomoku-server ended:\n${this.log}`)));
      createInterface(child.stdout).on("line", (line) => {
        this.log += `${line}\n`;
        const entry = JSON.parse(line);
        if (entry.message === "listening") resolve(entry.url);
      });
    });
    return this;
  }

  /** Resolves to the exit code, which is null if the signal killed it. */
  async stop(signal: NodeJS.Signals = "SIGTERM"): Promise<number | null> {
    const child = this.#process;
    if (child?.kill(signal)) await once(child, "close");
    return child?.exitCode ?? null;
  }

  /** Ends the server and deletes its database. */
  async remove(): Promise<void> {
    await this.stop("SIGKILL");
    rmSync(this.#folder, { recursive: true });
  }

  post(body: unknown, headers: Record<string, string> = {}, route = "rooms"): Promise<Response> {
    const text = typeof body === "string" ? body : JSON.stringify(body);
    return fetch(`${this.url}api/${route}`, { method: "POST", body: text, headers });
  }

  /** Makes a room, and returns its id and its link. */
  createRoom(body: object = {}): Promise<{ room: string; url: string }> {
    return this.#ask("rooms", body);
  }

  /** Makes a tournament, and returns its id and its two links. */
  createTournament(body: object = {}): Promise<{ club: string; url: string; organiser_url: string }> {
    return this.#ask("clubs", body);
  }

  /** What a list of games shows for these tickets. */
  async listGames(tickets: { room: string; token?: string }[]): Promise<(Summary | null)[]> {
    return (await this.#ask<{ rooms: (Summary | null)[] }>("games", { tickets })).rooms;
  }

  async #ask<Answer>(route: string, body: object): Promise<Answer> {
    const response = await this.post(body, {}, route);
    if (!response.ok) throw new Error(await response.text());
    return response.json();
  }
}
