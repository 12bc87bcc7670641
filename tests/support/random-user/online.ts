// A user who plays online, and between moves wanders off, reloads and closes tabs at random.

import { expect } from "@playwright/test";
import { Client, quietMove } from "../../bench/online-client.ts";
import { GamePage } from "../game-page.ts";
import type { Chance } from "./chance.ts";

const SCREENS = ["", "#puzzles", "#games", "#study"];

export class OnlineUser {
  readonly name: string;
  /** "Won" or "Lost", for each game that My games must have. */
  readonly scores: string[] = [];
  tab: GamePage;
  readonly #home: string;
  readonly #chance: Chance;
  readonly #story: string[];

  constructor(name: string, tab: GamePage, chance: Chance, story: string[]) {
    this.name = name;
    this.tab = tab;
    this.#home = new URL(tab.url).origin;
    this.#chance = chance;
    this.#story = story;
  }

  /** Does up to two things that a page should survive. None of them is a way to the board. */
  async fidget(): Promise<void> {
    for (let left = this.#chance.below(3); left > 0; left--) {
      const screen = this.#chance.pick(SCREENS);
      const deed = this.#chance.pick(["reloads", "wanders", "closes the tab", "closes one of two tabs"]);
      this.#story.push(`${this.name} ${deed} ${deed === "reloads" ? "" : screen}`);
      const { page } = this.tab;
      if (deed === "reloads") await this.tab.reload();
      else if (deed === "wanders") await page.evaluate((hash) => Object.assign(location, { hash }), screen);
      else {
        if (deed === "closes the tab") await page.close();
        this.tab = new GamePage(await page.context().newPage(), `${this.#home}/${screen}`);
        await this.tab.open();
        await page.close();
      }
    }
  }

  /** The page must bring them there, or offer to. */
  async reachTurn(room: string): Promise<void> {
    const { page, board } = this.tab;
    await expect(async () => {
      const back = this.tab.button("Back to the room");
      if (await back.isVisible()) await back.click({ timeout: 5000 });
      expect(page.url()).toContain(room);
      await expect(page.locator(".room-seats")).toBeVisible({ timeout: 5000 });
      expect(await board.evaluate((board) => board.interactive)).toBe(true);
    }).toPass({ timeout: 45_000 });
  }

  async expectFiled(): Promise<void> {
    await this.tab.page.goto(`${this.#home}/#games`);
    const rows = this.tab.page.locator("[data-paged] .game small");
    const filed = async () => (await rows.allTextContents()).map((facts) => facts.split(" ")[0]).sort();
    await expect.poll(filed, { message: `${this.name}'s games` }).toEqual(this.scores.toSorted());
  }
}

/** Plays a room's game until somebody resigns. The server must count whoever is to move as present, wherever they are. */
export async function playOut(server, room: string, users: OnlineUser[], chance: Chance): Promise<void> {
  const referee = new Client(server, room);
  await referee.connect();
  await referee.reaches(({ taken }) => taken.first && taken.second);
  const seats = ["first", "second"];
  const players = seats.map((seat) => users.find(({ name }) => name === referee.state.names[seat]));
  const length = 2 + chance.below(2);
  for (let move = 0; move <= length; move++) {
    const player = players[move % 2];
    await player.fidget();
    const waitedFor = () => [referee.state.connected[seats[move % 2]], referee.state.forfeit_in_ms];
    await expect.poll(waitedFor, { message: `${player.name} is present` }).toEqual([true, null]);
    await player.reachTurn(room);
    const { x, y } = quietMove(move);
    if (move < length) await player.tab.click(String.fromCharCode(97 + x) + (15 - y));
    else {
      await players[1 - (move % 2)].fidget();
      await player.tab.resign();
    }
    await expect.poll(() => referee.state.revision).toBe(move + 1);
  }
  expect(referee.state).toMatchObject({ ruling: null, called_off: false });
  for (const [index, player] of players.entries()) player.scores.push(index === length % 2 ? "Lost" : "Won");
  referee.socket.close();
}
