/** What build.ts supplies. */

declare module "built:core" {
  /** The core as WebAssembly, packed by gzip. */
  const bytes: Uint8Array<ArrayBuffer>;
  export default bytes;
}

declare module "built:worker" {
  const source: string;
  export default source;
}
