/** Unpacks and decodes the files that a student has chosen. It runs in a worker. */
import { gunzipSync, unzipSync } from "fflate";

import type { Host } from "./host";
import { Failure, type OpenFile } from "./values";

const MOST_BYTES = 200e6;
const BYTES_OF_MARK = 16;

function refusal(code: string, values: Record<string, string>): Failure {
  return new Failure({ code, values });
}

function checkSize(file: string, bytes: number): void {
  if (bytes > MOST_BYTES) throw refusal("too_large", { file, most: String(MOST_BYTES / 1e6) });
}

function membersOf({ name, bytes }: OpenFile): OpenFile[] {
  let total = 0;
  const members = unzipSync(bytes, {
    filter: (member) => {
      if (member.name === "[Content_Types].xml") throw refusal("not_text", { file: name });
      checkSize(name, (total += member.originalSize));
      return !/(^|\/)(\.|__MACOSX)|\/$/.test(member.name);
    },
  });
  return Object.entries(members).map(([own, bytes]) => ({ name: `${name}/${own}`, bytes }));
}

function unpacked(host: Host, file: OpenFile): OpenFile[] {
  const { name, bytes } = file;
  const { packing } = host.run("packing", { text: bytes.subarray(0, BYTES_OF_MARK) });
  if (packing === undefined) return [file];
  if (packing !== "zip" && packing !== "gzip") throw refusal("not_text", { file: name });
  try {
    if (packing === "zip") return membersOf(file);
    checkSize(name, new DataView(bytes.buffer).getUint32(bytes.length - 4, true));
    return [{ name, bytes: gunzipSync(bytes) }];
  } catch (error) {
    throw error instanceof Failure ? error : refusal("damaged", { file: name });
  }
}

function decoded(host: Host, { name, bytes }: OpenFile, declared: string): OpenFile {
  const text = bytes.subarray(0, BYTES_OF_MARK);
  const { encoding } = host.run("encoding", { name, text, encoding: declared });
  if (typeof encoding !== "string") return { name, bytes };
  // The core goes by the names of iconv, which a browser does not know.
  const marked = bytes[0] === 0xfe ? "utf-16be" : encoding;
  const label = encoding.startsWith("UTF") ? marked : declared;
  try {
    const whole = new TextDecoder(label, { fatal: true }).decode(bytes);
    return { name, bytes: new TextEncoder().encode(whole) };
  } catch {
    throw refusal("wrong_encoding", { file: name, encoding: label });
  }
}

export async function openFiles(host: Host, files: File[], encoding: string): Promise<OpenFile[]> {
  const opened: OpenFile[] = [];
  let total = 0;
  for (const file of files) {
    checkSize(file.name, total + file.size);
    const bytes = new Uint8Array(await file.arrayBuffer());
    for (const part of unpacked(host, { name: file.name, bytes })) {
      total += part.bytes.length;
      opened.push(decoded(host, part, encoding));
    }
  }
  return opened;
}
