/**
 * Runs in each page before its own scripts. It reports presses and notices to `randomUserHears`, and counts the work
 * under way, so that the test waits for that work and not for a time.
 */
export function probe(seed) {
  if (!location.protocol.startsWith("http")) return;
  // What is `brief` is waited for after each step. What is `slow`, such as the engine's thought, overlaps later steps.
  const work = { brief: new Set(), slow: new Set() };
  const later = setTimeout.bind(window);
  const begin = (kind, token = {}) => {
    work[kind].add(token);
    return () => work[kind].delete(token);
  };
  const end = (token) => work.brief.delete(token) || work.slow.delete(token);
  const wrap = (owner, name, after) => {
    const original = owner[name];
    owner[name] = function (...args) {
      const result = original.apply(this, args);
      after.call(this, result, ...args);
      return result;
    };
  };

  const promising = [
    [window, ["fetch"]],
    [Blob.prototype, ["arrayBuffer", "text"]],
    [Response.prototype, ["arrayBuffer", "text", "json"]],
    [WebAssembly, ["compile", "compileStreaming", "instantiate", "instantiateStreaming"]],
  ];
  const follow = (promise) => {
    const done = begin("brief");
    promise.then(done, done);
  };
  for (const [owner, names] of promising) for (const name of names) wrap(owner, name, follow);
  const until = (events) => (target) => {
    const done = begin("brief");
    for (const event of events) target.addEventListener(event, done);
  };
  wrap(IDBFactory.prototype, "open", until(["success", "error"]));
  wrap(IDBDatabase.prototype, "transaction", until(["complete", "abort"]));
  wrap(HTMLHeadElement.prototype, "appendChild", (link) => link.rel === "stylesheet" && until(["load", "error"])(link));

  wrap(Worker.prototype, "postMessage", function () {
    const isReader = this.url.includes("reader");
    begin(isReader ? "brief" : "slow", this);
    if (!isReader) randomUserHears("engine");
  });
  wrap(Worker.prototype, "terminate", function () {
    end(this);
  });
  window.Worker = class extends Worker {
    constructor(url, options) {
      super(url, options);
      this.url = String(url);
      this.addEventListener("message", ({ data }) => data.type === "progress" || end(this));
    }
  };

  // Filing's pause is left out, since it changes nothing that is stored. So are the long waits of notices and watchdogs.
  const FILING_MS = 500;
  wrap(window, "setTimeout", (timer, _act, ms = 0) => {
    if (ms !== FILING_MS && ms <= 2000) later(begin(ms <= 50 ? "brief" : "slow", timer), ms);
  });
  wrap(window, "clearTimeout", (_, timer) => end(timer));

  // Ids and the computer's choices follow the seed, and differ in each page.
  const loads = Number(localStorage.getItem("random-user:loads")) + 1;
  localStorage.setItem("random-user:loads", loads);
  let state = Math.imul(seed, 0x85ebca6b) ^ Math.imul(loads, 0xc2b2ae35);
  const bits = () => {
    state = (state + 0x6d2b79f5) | 0;
    const mixed = Math.imul(state ^ (state >>> 16), 0x21f0aaad);
    return Math.imul(mixed ^ (mixed >>> 15), 0x735a2d97) >>> 0;
  };
  Math.random = () => bits() / 2 ** 32;
  crypto.getRandomValues = (array) => {
    const bytes = new Uint8Array(array.buffer, array.byteOffset, array.byteLength);
    bytes.set(bytes.map(() => bits() >>> 24));
    return array;
  };

  const CONTROLS = "nav a, button, summary, select, textarea, input";
  const describe = (control) => ({
    name: (control.ariaLabel ?? (control.labels?.[0] ?? control).textContent).replace(/\s+/g, " ").trim(),
    type: control.localName === "input" ? control.type : control.localName,
    group: control.closest("[role=group]")?.ariaLabel ?? control.closest("ul")?.className ?? "",
    dialog: control.closest("dialog")?.querySelector("h2").textContent ?? "",
    notice: control.closest(".notice")?.querySelector("p").textContent ?? "",
    screen: /^#(\w*)/.exec(location.hash)?.[1] ?? "play",
    isText: control.matches("textarea:not([readonly]), input[type=text]"),
  });
  // On the document, it hears only the clicks that the shell lets through.
  const onClick = (event) => {
    const control = event.target.closest?.(CONTROLS);
    // The test reads English alone.
    if (control?.closest(".languages")) event.stopPropagation();
    else if (control) randomUserHears("press", { ...describe(control), isTap: event.detail > 0 });
  };
  document.addEventListener("click", onClick, true);
  addEventListener("pointerdown", ({ target }) => target.matches("gomoku-board") && randomUserHears("board"), true);

  let notices = [];
  new MutationObserver(() => {
    const shown = [...document.querySelectorAll(".notice p, .problem")].map((notice) => notice.textContent);
    for (const notice of shown) if (!notices.includes(notice)) randomUserHears("notice", notice);
    notices = shown;
  }).observe(document, { subtree: true, childList: true, characterData: true });

  window.randomUser = {
    work,
    follow,
    describe,
    /** Those that a player could use now. */
    controls: () =>
      [...(document.querySelector("dialog[open]") ?? document).querySelectorAll(CONTROLS)].filter(
        (control) =>
          control.checkVisibility({ visibilityProperty: true }) &&
          !control.matches(":disabled, [aria-disabled=true], [inert] *"),
      ),
    /** Resolves once a frame has passed with no brief work. */
    async settled() {
      await document.querySelector("gomoku-board").ready;
      for (let isIdle = false; !isIdle; ) {
        const wasIdle = work.brief.size === 0;
        await new Promise((done) => requestAnimationFrame(() => later(done)));
        isIdle = wasIdle && work.brief.size === 0;
      }
    },
  };
}
