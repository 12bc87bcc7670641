// What is asked of the server without a socket.

import { codedError } from "../api/error.ts";

const ANSWER_WITHIN_MS = 15_000;

/** Gives the answer's text. Rejects with the server's code, or `unreachable`. */
export async function post(server: URL, route: "rooms" | "clubs" | "export", body: object): Promise<string> {
  let code = "unreachable";
  try {
    const request = { method: "POST", body: JSON.stringify(body), signal: timeoutSignal(ANSWER_WITHIN_MS) };
    const response = await fetch(new URL(`api/${route}`, server), request);
    // `text()` would drop the byte order mark, by which a spreadsheet knows UTF-8.
    if (response.ok) return new TextDecoder("utf-8", { ignoreBOM: true }).decode(await response.arrayBuffer());
    code = (await response.json()).code ?? code;
  } catch {
    // No answer, or a proxy's error page.
  }
  throw codedError(code, `the server did not grant api/${route}`);
}

/** `AbortSignal.timeout` is newer than the oldest browsers that the game runs in. */
export function timeoutSignal(ms: number): AbortSignal {
  const controller = new AbortController();
  setTimeout(() => controller.abort(), ms);
  return controller.signal;
}
