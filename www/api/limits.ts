/** SGF of up to this many characters is read within a frame or two, and so on the page's own thread. */
export const SMALL_SGF = 60_000;
/** How long the reader may be silent: one large tree is read with no word of progress. */
export const READING_MS = 120_000;
/** How far the table that threads share may grow, in megabytes. A phone may refuse to set more aside. */
export const mostTableMb = (threads: number): number => (threads > 4 ? 1024 : 256);
