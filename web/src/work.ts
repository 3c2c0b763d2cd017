/** Work that a view starts, shows as it grows, and stops. */
import { useEffect, useRef, useState } from "preact/hooks";

import { Core } from "./core/client";
import { type Refusal, refusalOf } from "./core/values";

export type Status = "idle" | "running" | "stopped" | "timed_out" | "finished" | "failed";

/** `show` adds to what has been found so far. */
export type Job<Found> = (core: Core, show: (more: Partial<Found>) => void) => Promise<void>;

export interface Work<Found> {
  found: Partial<Found>;
  status: Status;
  refusal?: Refusal;
  stop: () => void;
}

interface Options {
  /** The job is stopped after this time. */
  seconds?: number | undefined;
  /** What the job before has found stays in view until this one has something. */
  keeps?: boolean;
}

/** Runs the job anew whenever `key` changes. With no job, there is nothing to show. */
export function useWork<Found>(
  key: unknown,
  job: Job<Found> | undefined,
  { seconds, keeps }: Options = {},
): Work<Found> {
  type State = Omit<Work<Found>, "stop"> & { text?: string };
  const text = JSON.stringify([key, Boolean(job)]);
  const [state, setState] = useState<State>({ found: {}, status: "idle" });
  const stop = useRef<(status: Status) => void>(() => undefined);

  useEffect(() => {
    const controller = new AbortController();
    let latest: State | undefined;
    const update = (changes: Partial<State>) => {
      if (controller.signal.aborted) return;
      latest = { text, found: {}, status: "running", ...latest, ...changes };
      setState(latest);
    };
    const end = (status: Status, changes: Partial<State> = {}) => {
      update({ status, ...changes });
      controller.abort();
    };
    stop.current = end;
    const timer = seconds && setTimeout(end, 1000 * seconds, "timed_out");
    job?.(new Core(controller.signal), (more) => {
      update({ found: { ...latest?.found, ...more } });
    }).then(
      () => end("finished"),
      (error: unknown) => end("failed", { refusal: refusalOf(error) }),
    );
    return () => {
      clearTimeout(timer);
      controller.abort();
    };
  }, [text]);

  const waiting: State = {
    found: keeps && job ? state.found : {},
    status: job ? "running" : "idle",
  };
  return {
    ...(job && state.text === text ? state : waiting),
    stop: () => stop.current("stopped"),
  };
}
