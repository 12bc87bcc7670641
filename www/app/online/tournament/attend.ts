// A player's place in a tournament. It outlasts the tournament's screen, so that they are fetched for each round from any other.

import { Connection } from "../../../game/connection.ts";
import { Tournament } from "../../../game/tournament.ts";
import type { App } from "../../shell/app.ts";
import type { Arrival } from "../room.ts";
import { showRefusal } from "../server.ts";
import { awaited, waitFor } from "../waiting.ts";

export function tournamentAddress(id: string, organising = false): string {
  return `club=${id}${organising ? "&organiser" : ""}`;
}

/** Keeps this browser's player in the tournament. */
export function attend(
  app: App,
  server: URL,
  id: string,
  tournament = attended(id) ?? enterTournament(app, server, id),
): void {
  if (awaited() !== tournament) waitFor(tournament).addEventListener("abort", () => tournament.connection.close());
}

export function attended(id: string): Tournament | undefined {
  const tournament = awaited();
  return tournament instanceof Tournament && tournament.id === id ? tournament : undefined;
}

/** As a visitor or a player; or with its `key`, as the organiser. */
export function enterTournament(app: App, server: URL, id: string, key?: string): Tournament {
  const { repository, router } = app;
  const token = key ?? repository.ticket(id).token;
  let listed = false;
  const tournament: Tournament = new Tournament(id, {
    connect: (listener) =>
      new Connection(server, { type: "hello-club", club: id, token, boards: Boolean(key) }, listener),
    refused: (code) => showRefusal(app, code),
    changed() {
      const { state, connection } = tournament;
      if (!listed && state && (tournament.you || state.organiser)) {
        listed = true;
        repository.ticket(id, { club: state.name ?? "", ...(key && state.organiser ? { key } : { token }) });
      }
      if (connection.refusal === "no-club") repository.ticket(id, { club: undefined });
      app.render();
    },
    paired(room) {
      repository.ticket(room, { token, playing: true });
      if (router.place.params.get("room") !== room) openBoard(app, room);
    },
  });
  return tournament;
}

export function openBoard({ router }: App, room: string): void {
  router.go(`room=${room}`, { data: { fromClub: router.place.name === "club" } satisfies Arrival });
}
