import { Reader } from "./reader.ts";
import { loader } from "./records-module.ts";
import { serve } from "./worker-host.ts";

serve((module) => loader.init(module).then(() => new Reader()));
