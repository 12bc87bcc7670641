import { catalogueOf } from "../../scripts/messages/compile.ts";
import { languages } from "../../scripts/messages/files.ts";

/** Every language in www/locales, by its tag: a function from whether the board is paper to all of its text. */
export const CATALOGUES = Object.fromEntries(
  languages().map((tag) => {
    let text = null;
    const words = (paper) => {
      text ??= catalogueOf(tag);
      return text.on(paper);
    };
    return [tag, words];
  }),
);
