// Packs the script, the styles and the WebAssembly module into dist/smartnim.html.

import { createHash } from "node:crypto";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { gzipSync } from "node:zlib";
import zopfli from "@gfx/zopfli";
import { buildSync } from "esbuild";
import { OLDEST } from "./browsers.js";
import { notices } from "./notices.js";

/** @param {string} relative to the repository */
const path = (relative) => fileURLToPath(new URL(`../../${relative}`, import.meta.url));

/**
 * @param {string} entry
 * @param {import("esbuild").BuildOptions} options
 */
function bundle(entry, options = {}) {
  const { outputFiles } = buildSync({
    entryPoints: [path(entry)],
    bundle: true,
    minify: true,
    format: "esm",
    charset: "utf8",
    target: Object.entries(OLDEST).map(([browser, version]) => browser + version),
    ...options,
    write: false,
  });
  return outputFiles.map((file) => file.text.trim()).join("");
}

/** @param {string} text */
const hash = (text) => `'sha256-${createHash("sha256").update(text).digest("base64")}'`;

const start = bundle("web/src/start.js", { format: "iife", target: "es5" });
const script = bundle("web/src/main.tsx");
const style = bundle("web/src/styles/index.css");
const engine = readFileSync(path("target/page/bindings/smartnim_web_bg.wasm"));
// Zopfli writes ordinary gzip, a few percent shorter than zlib's.
const packedWasm = Buffer.from(await zopfli.gzipAsync(engine, { numiterations: 10 }));

/** @type {Record<string, string>} */
const parts = {
  // The browser itself then refuses any request, and any script but these two.
  policy: [
    "default-src 'none'",
    `script-src ${hash(start)} ${hash(script)} 'wasm-unsafe-eval'`,
    `style-src ${hash(style)}`,
    "img-src data:",
    "base-uri 'none'",
    "form-action 'none'",
  ].join("; "),
  style,
  start,
  // Base64 hides the module's patterns from a server's gzip, so it is compressed first.
  engine: packedWasm.toString("base64"),
  script,
  notices: notices(path("")),
};

const template = readFileSync(path("web/src/page.html"), "utf8");
const page = template.replace(/\/\*(\w+)\*\//g, (whole, name) => parts[name] ?? whole);
mkdirSync(path("dist"), { recursive: true });
writeFileSync(path("dist/smartnim.html"), page);
console.log(
  `dist/smartnim.html: ${Buffer.byteLength(page)} bytes, ${gzipSync(page).length} gzipped`,
);
