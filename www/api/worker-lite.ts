import instantiate, { LiteEngine } from "../../build/wasm/lite/lite.js";
import { serve } from "./worker-host.ts";

serve(async (module) => {
  await instantiate({ module_or_path: module });
  return new LiteEngine();
});
