// The picture module: diagrams, GIFs, pages to print and HTML to embed. Not public.

import instantiate from "../../build/wasm/picture/picture.js";
import { createLoader } from "./loader.ts";

export { type Embed, embeds, Pictures, type Subject, worksheet } from "../../build/wasm/picture/picture.js";

const loader = createLoader(() => new URL("../../build/wasm/picture/picture_bg.wasm", import.meta.url), instantiate);

export const loadPictures = loader.init;
