/** SGF of up to this many characters is read within a frame or two, and so on the page's own thread. */
export const SMALL_SGF = 60_000;
/** How long the reader may be silent: one large tree is read with no word of progress. */
export const READING_MS = 120_000;
