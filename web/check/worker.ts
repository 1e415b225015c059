// The worker that holds the judge and Python, for one check. It starts from a data: URL, so it has
// no origin and none of the page's storage, and it inherits the page's ban on every request.

import { loadPyodide } from "pyodide";
import createPyodideModule from "pyodide/pyodide.asm.mjs";
import loadEngine, { check, memory_cap, runner_modules } from "smartnim-check-page";

export interface Parts {
  engine: ArrayBuffer;
  python: ArrayBuffer;
  library: ArrayBuffer;
}

/** `games` also comes whenever the program answers, as a sign of life. */
export type News = { games: number } | { outcome: string } | { error: string };

const SIGUSR1 = 10;
/** As TICK_SECONDS in smartnim_replay.py. */
const TICK_MILLISECONDS = 20;
const NEWS_MILLISECONDS = 100;
const WASM_PAGE_BYTES = 65536;

const trueNow = performance.now.bind(performance);
const tell = (news: News) => postMessage(news);

/** A replay must see the same times as the game that it repeats. */
function setClocks(seed: number): void {
  let looks = 0;
  Date.now = () => 1.7e12 + seed * 1001 + looks++;
  performance.now = () => seed + looks++;
}

/**
 * Python polls this for a signal as it runs. It is meant to be shared with another thread, which a
 * page opened from a file cannot do, so it is a timer that runs when it is read.
 */
function ticker(): Uint8Array {
  let lastTick = 0;
  const get = () => {
    const now = trueNow();
    if (now - lastTick < TICK_MILLISECONDS) return 0;
    lastTick = now;
    return SIGUSR1;
  };
  return Object.defineProperty({}, 0, { get, set: () => {} }) as Uint8Array;
}

/** Python takes a refusal for a MemoryError. */
function capMemory(bytes: number): void {
  const grow = WebAssembly.Memory.prototype.grow;
  WebAssembly.Memory.prototype.grow = function (pages) {
    if (this.buffer.byteLength + pages * WASM_PAGE_BYTES > bytes) throw new RangeError();
    return grow.call(this, pages);
  };
}

async function startPython({ engine, python, library }: Parts): Promise<(text: string) => string> {
  await loadEngine({ module_or_path: engine });
  capMemory(memory_cap());
  // Pyodide asks for its two files by URL.
  globalThis.fetch = async (url) =>
    String(url).endsWith(".wasm")
      ? new Response(python, { headers: { "Content-Type": "application/wasm" } })
      : new Response(library);
  // Where the browser cannot run its module, Pyodide only warns, and then waits for ever.
  const instantiate = WebAssembly.instantiateStreaming;
  WebAssembly.instantiateStreaming = (...given) => {
    const instance = instantiate(...given);
    instance.catch((error) => tell({ error: String(error) }));
    return instance;
  };
  const pyodide = await loadPyodide({
    createPyodideModule,
    indexURL: "file:///",
    lockFileContents: LOCK_FILE,
    jsglobals: Object.create(null),
    env: { HOME: "/home/student", PYTHONHASHSEED: "0", PYTHONWARNINGS: "ignore" },
  });
  pyodide.FS.mkdirTree("/runner");
  for (const [name, text] of JSON.parse(runner_modules())) {
    pyodide.FS.writeFile(`/runner/${name}`, text);
  }
  const makeHost = pyodide.runPython(`
import sys
sys.dont_write_bytecode = True
sys.path[0] = "/runner"
sys.modules.update(js=None, pyodide_js=None)
__import__("smartnim_replay").Host`);
  pyodide.setInterruptBuffer(ticker());
  const host = makeHost(setClocks);
  return host.answer.copy();
}

/** The build fills this in: Pyodide's own description, with no packages to fetch. */
declare const LOCK_FILE: string;

function run(python: (request: string) => string, job: string): string {
  const began = trueNow();
  let [games, lastNews] = [0, 0];
  const answer = (request: string) => {
    if (trueNow() - lastNews > NEWS_MILLISECONDS) {
      lastNews = trueNow();
      tell({ games });
    }
    try {
      return python(request);
    } catch (error) {
      throw String(error);
    }
  };
  const seconds = () => (trueNow() - began) / 1000;
  const countGame = () => tell({ games: ++games });
  Object.assign(globalThis, { smartnimHost: { answer, seconds, countGame } });
  return check(job);
}

let started: ReturnType<typeof startPython> | undefined;

// The first message brings the parts, and the second the job.
self.onmessage = async ({ data }: MessageEvent<Parts | string>) => {
  try {
    if (typeof data !== "string") started = startPython(data);
    const python = await started;
    if (python && typeof data === "string") tell({ outcome: run(python, data) });
  } catch (error) {
    tell({ error: String(error) });
  }
};
