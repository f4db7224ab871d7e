/** Importing this readies the API for use while the site is built. */

import { readFileSync } from "node:fs";
import { init } from "../src/api/index.js";

await init(readFileSync("www/wasm/mirstep_bg.wasm"));
