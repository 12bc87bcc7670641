export type Language = "en" | "zh";

/** Text in every language. English sets the shape, so a missing translation fails the type check. */
export function translations<Text>(text: { en: Text; zh: NoInfer<Text> }): Record<Language, Text> {
  return text;
}

/** The first of these language tags that the game speaks; English if there is none. */
export function pickLanguage(tags: readonly string[]): Language {
  const known = tags.map((tag) => tag.toLowerCase().split(/[-_]/)[0]).find((code) => code === "en" || code === "zh");
  return known ?? "en";
}

/** The language of the nearest `lang` attribute, through shadow roots too, or else the browser's. */
export function languageOf(element: Element): Language {
  const tag = element.closest("[lang]")?.getAttribute("lang");
  if (tag) return pickLanguage([tag]);
  const root = element.getRootNode();
  return root instanceof ShadowRoot ? languageOf(root.host) : pickLanguage(navigator.languages);
}

/** Calls `changed` whenever `languageOf(element)` does, until `signal` aborts. */
export function watchLanguage(element: Element, changed: () => void, signal: AbortSignal): void {
  let language = languageOf(element);
  const check = (): void => {
    const before = language;
    language = languageOf(element);
    if (language !== before) changed();
  };
  const observer = new MutationObserver(check);
  for (let node: Node | undefined = element; node; ) {
    const root: Node = node.getRootNode();
    observer.observe(root, { subtree: true, attributeFilter: ["lang"] });
    node = root instanceof ShadowRoot ? root.host : undefined;
  }
  addEventListener("languagechange", check, { signal });
  signal.addEventListener("abort", () => observer.disconnect());
}
