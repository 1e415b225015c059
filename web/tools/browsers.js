// The browsers that the page is built for, and those that the tests and the benchmark drive.

import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

/** The build rewrites what it can for these, and tests/oldest.spec.ts refuses the rest. */
export const OLDEST = { chrome: "108", firefox: "113", safari: "16.4" };

export const pageUrl = new URL("../../dist/smartnim.html", import.meta.url).href;

/**
 * The program that an environment variable names, or else the one of this name on the PATH.
 * @param {string} variable
 * @param {string} name
 */
export function findProgram(variable, name) {
  const folders = (process.env.PATH ?? "").split(delimiter);
  const places = folders.map((folder) => join(folder, name));
  const found = process.env[variable] || places.find(existsSync);
  if (!found) throw new Error(`Put ${name} on the PATH, or set ${variable}.`);
  return found;
}

/** A function, because the build reads this file where there is no browser. */
export const launchOptions = () => ({ executablePath: findProgram("CHROMIUM", "chromium") });
