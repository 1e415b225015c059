import { render } from "preact";
import loadEngine from "smartnim-web";
import { App } from "./app";
import { Session } from "./session";

function unpackEngine(): Promise<ArrayBuffer> {
  const text = atob(document.getElementById("engine")?.textContent ?? "");
  const packed = new Blob([new Uint8Array(text.length).map((_, index) => text.charCodeAt(index))]);
  return new Response(packed.stream().pipeThrough(new DecompressionStream("gzip"))).arrayBuffer();
}

await loadEngine({ module_or_path: await unpackEngine() });
render(<App session={new Session()} />, document.getElementById("app") ?? document.body);
document.getElementById("apologies")?.remove();
// For tools/measure.js: a task queued from a frame runs once that frame is painted.
requestAnimationFrame(() => setTimeout(() => performance.mark("playable")));
