/** Sends requests to a pool of workers, so that the main thread only draws. */
import packedCore from "built:core";
import workerSource from "built:worker";

import type { Routines } from "./routines";
import { Failure, type OpenFile, refusalOf, type Values } from "./values";
import type { Reply, Request } from "./worker";

export const CORES = Math.min(navigator.hardwareConcurrency || 2, 32);

/** Two more than a simulation takes, so that nothing else waits for it. */
const MOST_WORKERS = CORES + 2;

/** Work that is no longer wanted may finish within this time, which saves starting a worker. */
const MILLISECONDS_OF_GRACE = 100;

async function compileCore(): Promise<WebAssembly.Module> {
  const packed = new Blob([packedCore]).stream().pipeThrough(new DecompressionStream("gzip"));
  return WebAssembly.compile(await new Response(packed).arrayBuffer());
}

const module = compileCore();
const workerAddress = URL.createObjectURL(new Blob([workerSource], { type: "text/javascript" }));
const idle: Worker[] = [];
const waiting: (() => void)[] = [];
let busy = 0;

async function takeWorker(): Promise<Worker> {
  const core = await module;
  while (busy === MOST_WORKERS) await new Promise<void>((resolve) => waiting.push(resolve));
  busy++;
  let worker = idle.pop();
  if (!worker) {
    worker = new Worker(workerAddress);
    worker.postMessage(core);
  }
  return worker;
}

function releaseWorker(worker: Worker, isSound: boolean): void {
  if (isSound) idle.push(worker);
  else worker.terminate();
  busy--;
  waiting.shift()?.();
}

/** Ending its worker is the one way to stop a routine. */
function exchange(worker: Worker, request: Request, signal: AbortSignal): Promise<Reply> {
  return new Promise((resolve) => {
    const breakOff = (cause: unknown) => resolve({ refusal: refusalOf(cause), isBroken: true });
    const stop = () => setTimeout(breakOff, MILLISECONDS_OF_GRACE);
    signal.addEventListener("abort", stop);
    worker.onerror = (event) => breakOff(event.message);
    worker.onmessage = ({ data }: MessageEvent<Reply>) => {
      signal.removeEventListener("abort", stop);
      resolve(data);
    };
    worker.postMessage(request);
  });
}

/** The core, for one piece of work. Its calls fail once the signal is given. */
export class Core {
  constructor(readonly signal: AbortSignal = new AbortController().signal) {}

  call<Name extends keyof Routines>(
    routine: Name,
    values: Values = {},
    files?: readonly OpenFile[],
  ): Promise<Routines[Name]> {
    return this.send({ routine, values, files }) as Promise<Routines[Name]>;
  }

  open(chosen: File[], encoding: string): Promise<OpenFile[]> {
    return this.send({ chosen, encoding }) as Promise<OpenFile[]>;
  }

  async pause(milliseconds: number): Promise<void> {
    await new Promise((resolve) => setTimeout(resolve, milliseconds));
    this.signal.throwIfAborted();
  }

  private async send(request: Request): Promise<unknown> {
    const worker = await takeWorker();
    const reply = this.signal.aborted
      ? { found: null }
      : await exchange(worker, request, this.signal);
    releaseWorker(worker, "found" in reply || !reply.isBroken);
    this.signal.throwIfAborted();
    if ("refusal" in reply) throw new Failure(reply.refusal);
    return reply.found;
  }
}

/** Undefined if the core refuses. */
export async function unlessRefused<Found>(work: Promise<Found>): Promise<Found | undefined> {
  try {
    return await work;
  } catch (error) {
    if (error instanceof Failure && error.refusal.phrase) return undefined;
    throw error;
  }
}
