// The licences of the libraries inside the page, which have to travel with it.

import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";

/**
 * @param {string} root of the repository
 * @param {string} command
 */
const cargo = (root, command) =>
  execFileSync("cargo", `${command} --locked`.split(" "), {
    cwd: root,
    encoding: "utf8",
    maxBuffer: 1 << 26,
  });

/**
 * @param {string} root of the repository
 * @param {string} crate
 * @returns {[string, string][]} the name and folder of each crate that is linked in
 */
function crates(root, crate) {
  const wasm = "wasm32-unknown-unknown";
  const tree = `tree -p ${crate} --target ${wasm} -e normal,no-proc-macro --prefix none`;
  const linked = cargo(root, tree);
  /** @type {{name: string, version: string, source: string | null, manifest_path: string}[]} */
  const packages = JSON.parse(
    cargo(root, `metadata --format-version 1 --filter-platform ${wasm}`),
  ).packages;
  return packages
    .filter(({ name, version, source }) => source && linked.includes(`\n${name} v${version}`))
    .map(({ name, manifest_path }) => [name, dirname(manifest_path)]);
}

/**
 * Where a library offers a choice, the MIT licence is taken.
 * @param {string} folder
 */
function licence(folder) {
  const files = readdirSync(folder).filter((name) => /^licen[cs]e/i.test(name));
  const chosen = files.find((name) => /mit/i.test(name)) ?? files.sort()[0];
  return chosen ? readFileSync(join(folder, chosen), "utf8") : "MIT OR Apache-2.0";
}

/**
 * Text for an HTML comment.
 * @param {string} root of the repository
 * @param {string} crate that the page's WebAssembly module is built from
 */
export function notices(root, crate = "smartnim-web") {
  /** @type {[string, string][]} */
  const libraries = [
    ["smartnim", root],
    ["preact", join(root, "web/node_modules/preact")],
    ...crates(root, crate),
  ];
  /** @type {Map<string, string[]>} */
  const namesByText = new Map();
  for (const [name, folder] of libraries) {
    const text = licence(folder).replace(/\s+/g, " ").replace(/-{2,}/g, "-").trim();
    namesByText.set(text, [...(namesByText.get(text) ?? []), name]);
  }
  return [...namesByText].map(([text, names]) => `${names.join(", ")}: ${text}`).join("\n\n");
}
