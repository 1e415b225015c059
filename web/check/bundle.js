// Packs the script, the styles, the judge and Python into dist/smartnim-check.html.

import { createHash } from "node:crypto";
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { gzipSync } from "node:zlib";
import { buildSync } from "esbuild";
import { notices } from "../tools/notices.js";

/** @param {string} relative to the repository */
const path = (relative) => fileURLToPath(new URL(`../../${relative}`, import.meta.url));

/** @param {string} name */
const fromPyodide = (name) => readFileSync(path(`web/node_modules/pyodide/${name}`));

/** @param {string} entry */
function bundle(entry) {
  const { info } = JSON.parse(fromPyodide("pyodide-lock.json").toString());
  const { outputFiles } = buildSync({
    entryPoints: [path(`web/check/${entry}`)],
    bundle: true,
    minify: true,
    format: "esm",
    charset: "utf8",
    loader: { ".py": "text" },
    define: { LOCK_FILE: JSON.stringify(JSON.stringify({ info, packages: {} })) },
    // Pyodide imports these only under Node.
    external: ["node:*", "ws"],
    write: false,
  });
  return outputFiles.map((file) => file.text.trim()).join("");
}

/** @param {string} text */
const hash = (text) => `'sha256-${createHash("sha256").update(text).digest("base64")}'`;

/**
 * As embedded.ts reads it. Base 64 would make the page 600 kB larger.
 * @param {string | Buffer} content
 */
function packed(content) {
  const gzip = gzipSync(content, { level: 9 });
  const words = Buffer.concat([Buffer.alloc(4), gzip, Buffer.alloc(-gzip.length & 3)]);
  words.writeUInt32BE(gzip.length);
  const digits = Buffer.alloc((words.length / 4) * 5);
  for (let word = 0; word * 4 < words.length; word += 1) {
    let value = words.readUInt32BE(word * 4);
    for (let place = 4; place >= 0; place -= 1) {
      digits[word * 5 + place] = 42 + (value % 85);
      value = Math.floor(value / 85);
    }
  }
  if (/<\/script/i.test(digits.toString())) throw new Error("The digits would end their element.");
  return digits.toString();
}

/** Pyodide's package has no licence files, so those of its parts are kept here. */
function pythonNotices() {
  const folder = path("web/check/licences");
  const texts = readdirSync(folder).map((name) => readFileSync(`${folder}/${name}`, "utf8"));
  return texts.join("\n\n").replace(/-{2,}/g, "-");
}

const [script, style] = [bundle("main.tsx"), bundle("style.css")];

/** @type {Record<string, string>} */
const parts = {
  // The worker inherits this, and so can make no request and run no script that it writes itself.
  policy: [
    "default-src 'none'",
    `script-src ${hash(script)} 'wasm-unsafe-eval'`,
    "worker-src data:",
    `style-src ${hash(style)}`,
    "img-src data:",
    "base-uri 'none'",
    "form-action 'none'",
  ].join("; "),
  style,
  script,
  engine: packed(readFileSync(path("target/page/bindings/smartnim_check_page_bg.wasm"))),
  worker: packed(bundle("worker.ts")),
  python: packed(fromPyodide("pyodide.asm.wasm")),
  library: packed(fromPyodide("python_stdlib.zip")),
  notices: `${notices(path(""), "smartnim-check-page")}\n\n${pythonNotices()}`,
};

const template = readFileSync(path("web/check/page.html"), "utf8");
const page = template.replace(/\/\*(\w+)\*\//g, (whole, name) => parts[name] ?? whole);
mkdirSync(path("dist"), { recursive: true });
writeFileSync(path("dist/smartnim-check.html"), page);
console.log(`dist/smartnim-check.html: ${Buffer.byteLength(page)} bytes`);
