// The browser that the tests and the benchmark drive: $CHROMIUM, or `chromium` on the PATH.

import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

const onPath = (process.env.PATH ?? "").split(delimiter).map((folder) => join(folder, "chromium"));

export const launchOptions = { executablePath: process.env.CHROMIUM ?? onPath.find(existsSync) };

export const pageUrl = new URL("../../dist/smartnim.html", import.meta.url).href;
