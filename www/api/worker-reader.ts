import { Reader } from "./reader.ts";
import { serve } from "./remote-host.ts";
import { loader } from "./records-module.ts";

serve((module) => loader.init(module).then(() => new Reader()));
