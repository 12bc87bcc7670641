// The course's text, which only its own screen downloads.

import type { CourseMessages } from "../../build/messages.js";
import { type Compiled, makeCatalogue } from "./catalogue.ts";

export type CourseText = CourseMessages["course"];

const COURSE = import.meta.glob<Compiled>("./*.json", { import: "default", query: "?course" });

/** Gives the text for a board of paper, or for one with stones. */
export async function loadCourseText(language: string): Promise<(paper: boolean) => CourseText> {
  const text = makeCatalogue(language, (await COURSE[`./${language}.json`]?.()) as Compiled);
  return (paper) => (text.on(paper) as unknown as CourseMessages).course;
}
