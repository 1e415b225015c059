// Runs checks in workers. A program changes its interpreter for good, so each check has its own.

import { unpack } from "./embedded";
import type { Job } from "./engine";
import type { News } from "./worker";

/** A message's key, and what goes into it. */
export interface Problem {
  key: string;
  detail?: string;
}

export type Result = { outcome: string } | Problem;

/**
 * Python stops an endless loop itself, unless it is inside one call of its library. The silence is
 * counted in looks, which do not go on while the computer sleeps.
 */
const LOOK_MILLISECONDS = 1000;
const MOST_SILENT_LOOKS = 60;

function dataUrl(script: ArrayBuffer): Promise<string> {
  const reader = new FileReader();
  reader.readAsDataURL(new Blob([script], { type: "text/javascript" }));
  return new Promise((resolve) => {
    reader.onload = () => resolve(String(reader.result));
  });
}

interface Started {
  worker: Worker;
  /** Settles only if the worker fails, which it may do before it has a job. */
  failure: Promise<Problem>;
}

async function startWorker(): Promise<Started> {
  const [script, engine, python, library] = await Promise.all([
    unpack("worker").then(dataUrl),
    unpack("engine"),
    unpack("python"),
    unpack("library"),
  ]);
  const worker = new Worker(script, { type: "module" });
  const failure = new Promise<Problem>((resolve) => {
    worker.onerror = (error) => resolve({ key: "desk-broken", detail: error.message ?? "Worker" });
    worker.addEventListener("message", ({ data }: MessageEvent<News>) => {
      if ("error" in data) resolve({ key: "desk-broken", detail: String(data.error) });
    });
  });
  worker.postMessage({ engine, python, library }, [engine, python, library]);
  return { worker, failure };
}

export class Checker {
  /** Python starts while the student chooses a file or reads a report. */
  private spare: Promise<Started> | undefined = startWorker();
  private end: ((result: Result) => void) | undefined;

  /** Stops any check that is running, and begins this one. */
  async check(job: Job, showGames: (games: number) => void): Promise<Result> {
    this.stop();
    const starting = this.spare ?? startWorker();
    this.spare = undefined;
    let end: (result: Result) => void = () => {};
    const ended = new Promise<Result>((resolve) => {
      end = resolve;
    });
    this.end = end;
    // However slowly Python starts, that is not the program's doing.
    let silentLooks = -Infinity;
    const watch = setInterval(() => {
      silentLooks += 1;
      if (silentLooks > MOST_SILENT_LOOKS) end({ key: "desk-stuck" });
    }, LOOK_MILLISECONDS);
    starting.then(
      ({ worker, failure }) => {
        ended.then(() => worker.terminate());
        failure.then(end);
        worker.onmessage = ({ data }: MessageEvent<News>) => {
          silentLooks = 0;
          if ("games" in data) showGames(Number(data.games));
          else if ("outcome" in data) end({ outcome: String(data.outcome) });
        };
        worker.postMessage(JSON.stringify(job));
      },
      (error) => end({ key: "desk-broken", detail: String(error) }),
    );
    const result = await ended;
    clearInterval(watch);
    if (this.end === end) this.spare = startWorker();
    return result;
  }

  stop(): void {
    this.end?.({ key: "desk-stopped" });
  }
}
