import { render } from "preact";
import loadEngine from "smartnim-web";
import { App } from "./app";
import { Session } from "./session";

async function unpackEngine(): Promise<ArrayBuffer> {
  const text = atob(document.getElementById("engine")?.textContent ?? "");
  const bytes = new Uint8Array(text.length).map((_, index) => text.charCodeAt(index));
  const unpacked = new Response(bytes).body?.pipeThrough(new DecompressionStream("gzip"));
  return new Response(unpacked).arrayBuffer();
}

await loadEngine({ module_or_path: await unpackEngine() });
render(<App session={new Session()} />, document.getElementById("app") ?? document.body);
document.getElementById("unsupported")?.remove();
// For tools/measure.js: a task queued from a frame runs once that frame is painted.
requestAnimationFrame(() => setTimeout(() => performance.mark("playable")));
