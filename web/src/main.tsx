import { render } from "preact";
import loadEngine from "smartnim-web";
import { App } from "./app";
import { unpack } from "./lzma";
import { Session } from "./session";

function unpackEngine(): Uint8Array<ArrayBuffer> {
  const text = atob(document.getElementById("engine")?.textContent ?? "");
  return unpack(new Uint8Array(text.length).map((_, index) => text.charCodeAt(index)));
}

await loadEngine({ module_or_path: unpackEngine() });
render(<App session={new Session()} />, document.getElementById("app") ?? document.body);
document.getElementById("apologies")?.remove();
// For tools/measure.js: a task queued from a frame runs once that frame is painted.
requestAnimationFrame(() => setTimeout(() => performance.mark("playable")));
