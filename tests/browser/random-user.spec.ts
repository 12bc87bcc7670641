// A user who does things at random, while tests/support/random-user/invariants.ts watches.
//
// GOMOKU_RANDOM_MINUTES  goes on for this long, with one seed after another
// GOMOKU_RANDOM_SEED     the first of those seeds; alone, the only one
// GOMOKU_RANDOM_STORY    prints the steps of the seeds that pass, too
// GOMOKU_SITE            the folder to serve, in place of dist

import { test } from "@playwright/test";
import { serveSite } from "../support/random-user/site.ts";
import { RandomUser } from "../support/random-user/user.ts";

const { GOMOKU_RANDOM_MINUTES: minutes, GOMOKU_RANDOM_SEED: chosen, GOMOKU_RANDOM_STORY, GOMOKU_SITE } = process.env;
const QUICK = { seeds: [1, 2], steps: 60 };
const LONG_STEPS = 300;

async function wander(browser, seed, steps, end) {
  const site = await serveSite(GOMOKU_SITE);
  const user = new RandomUser(seed, site.url);
  await user.wander(browser, steps, end).finally(site.close);
  if (GOMOKU_RANDOM_STORY) console.log(user.story.join("\n"));
}

if (minutes) {
  test(`a random user finds nothing wrong in ${minutes} minutes`, async ({ browser }) => {
    test.setTimeout((Number(minutes) + 10) * 60_000);
    const end = Date.now() + minutes * 60_000;
    const first = Number(chosen ?? Math.floor(Date.now() / 1000));
    const failed = [];
    let seed = first;
    for (; Date.now() < end; seed++) {
      await wander(browser, seed, LONG_STEPS, end).catch((error) => {
        failed.push(seed);
        console.log(`${error.message}\n`);
      });
    }
    console.log(`Seeds ${first} to ${seed - 1}, of up to ${LONG_STEPS} steps each.`);
    test.expect(failed, "the seeds that failed, whose steps are above").toEqual([]);
  });
} else {
  for (const seed of chosen ? [Number(chosen)] : QUICK.seeds) {
    test(`a random user finds nothing wrong with seed ${seed}`, async ({ browser }) => {
      test.slow();
      await wander(browser, seed, chosen ? LONG_STEPS : QUICK.steps);
    });
  }
}
