/** A worker. It gets the compiled core, and then one request at a time. */
import { openFiles } from "./files";
import { Host } from "./host";
import { Failure, type OpenFile, type Refusal, refusalOf, type Values } from "./values";

export type Request =
  | { routine: string; values: Values; files?: readonly OpenFile[] | undefined }
  | { chosen: File[]; encoding: string };

/** A worker that has broken down is of no more use. */
export type Reply = { found: unknown } | { refusal: Refusal; isBroken: boolean };

async function replyTo(host: Host, request: Request): Promise<Reply> {
  try {
    if ("chosen" in request)
      return { found: await openFiles(host, request.chosen, request.encoding) };
    return { found: host.run(request.routine, request.values, request.files) };
  } catch (error) {
    return { refusal: refusalOf(error), isBroken: !(error instanceof Failure) };
  }
}

onmessage = ({ data: module }: MessageEvent<WebAssembly.Module>) => {
  const host = new Host(module);
  onmessage = async ({ data }: MessageEvent<Request>) => postMessage(await replyTo(host, data));
};
