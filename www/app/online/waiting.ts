// What the player waits for while looking at other screens: an opponent, a tournament's next round or a rematch.

/** One thing at a time, so that nobody is taken away from a game to another. */
let present: { subject: object; ended: AbortController } | undefined;

/** Ends the wait before this one. The signal aborts when this one ends. */
export function waitFor(subject: object): AbortSignal {
  if (present?.subject !== subject) stopWaiting();
  present ??= { subject, ended: new AbortController() };
  return present.ended.signal;
}

export function awaited(): object | undefined {
  return present?.subject;
}

/** Given a subject, it ends only the wait for that. */
export function stopWaiting(subject = present?.subject): void {
  if (!present || present.subject !== subject) return;
  const { ended } = present;
  present = undefined;
  ended.abort();
}
