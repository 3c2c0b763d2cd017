/** One instance of the C core. ../../host.c is the other half. */
import { Failure, type Numbers, type OpenFile, type Value, type Values } from "./values";

/** Pointers and sizes have 64 bits, and so are bigints. */
interface Exports {
  memory: WebAssembly.Memory;
  _initialize(): void;
  start(): bigint;
  allocate(call: bigint, bytes: bigint): bigint;
  give(
    call: bigint,
    name: bigint,
    shape: Shape,
    data: bigint,
    bytesEach: number,
    rows: bigint,
    columns: bigint,
  ): void;
  giveFile(call: bigint, bytes: bigint, length: bigint): void;
  run(call: bigint, routine: bigint): void;
  finish(call: bigint): void;
}

/** As front_shape has them. */
enum Shape {
  Flag = 1,
  Scalar,
  Vector,
  Matrix,
}

const NOT_SUPPORTED = 52;
const encoder = new TextEncoder();
const decoder = new TextDecoder();

export class Host {
  private readonly core: Exports;
  private call = 0n;
  private results = new Map<string, () => Value>();
  private failure: { code: string; phrase: string } | undefined;

  constructor(module: WebAssembly.Module) {
    // The C library would ask the system for files, a clock and the like. The page gives it none.
    const system: WebAssembly.ModuleImports = {
      environ_sizes_get: () => 0,
      environ_get: () => 0,
      emscripten_notify_memory_growth: () => undefined,
      proc_exit: () => {
        throw new Error("the core has stopped");
      },
    };
    const absent = (name: string) => () => (name.startsWith("__syscall") ? -1 : 1) * NOT_SUPPORTED;
    const calls = new Proxy(system, {
      get: (given, name: string) => given[name] ?? absent(name),
    });
    const imports = { page: this.receivers(), env: calls, wasi_snapshot_preview1: calls };
    this.core = new WebAssembly.Instance(module, imports).exports as unknown as Exports;
    this.core._initialize();
  }

  /** Runs a routine. The argument `read` stands for the `files`. */
  run(routine: string, values: Values, files: readonly OpenFile[] = []): Values {
    this.call = this.core.start();
    if (!this.call) throw new Error("out of memory");
    this.results = new Map();
    for (const [name, value] of Object.entries(values)) {
      if (value !== undefined) this.give(name, value);
    }
    for (const { bytes } of files) {
      this.core.giveFile(this.call, this.copyIn(bytes), BigInt(bytes.length));
    }
    this.core.run(this.call, this.copyText(routine));
    const failure = this.failure;
    const results = failure ? [] : [...this.results].map(([name, read]) => [name, read()] as const);
    this.failure = undefined;
    this.core.finish(this.call);
    if (failure) throw new Failure({ ...failure, values: this.valuesOf(failure.phrase) });
    return Object.fromEntries(results);
  }

  private valuesOf(phrase: string): Record<string, string> {
    const found = this.run("phrase_values", { phrase }) as Record<"names" | "values", string[]>;
    const named = found.names.map((name, i) => [name, found.values[i] ?? ""] as const);
    return Object.fromEntries(named.reverse());
  }

  /** With no memory left it gives 0, and the call has failed. */
  private copyIn(data: ArrayBufferView): bigint {
    const place = this.core.allocate(this.call, BigInt(data.byteLength + 1));
    const bytes = new Uint8Array(data.buffer, data.byteOffset, data.byteLength);
    if (place) new Uint8Array(this.core.memory.buffer).set(bytes, Number(place));
    return place;
  }

  /** A null character would end the text for the core, and hide the rest. */
  private copyText(text: string | null): bigint {
    return text === null ? 0n : this.copyIn(encoder.encode(text.replaceAll("\0", "\ufffd")));
  }

  private give(name: string, value: Value): void {
    const give = (shape: Shape, data: Numbers | BigUint64Array, rows: number, columns = 1) => {
      const bytesEach = data instanceof BigUint64Array ? 0 : data.BYTES_PER_ELEMENT;
      const [key, place] = [this.copyText(name), this.copyIn(data)];
      this.core.give(this.call, key, shape, place, bytesEach, BigInt(rows), BigInt(columns));
    };
    const pointers = (texts: readonly (string | null)[]) =>
      BigUint64Array.from(texts, (text) => this.copyText(text));
    if (typeof value === "boolean") give(Shape.Flag, Float64Array.of(Number(value)), 1);
    else if (typeof value === "number") give(Shape.Scalar, Float64Array.of(value), 1);
    else if (typeof value === "string") give(Shape.Scalar, pointers([value]), 1);
    else if (ArrayBuffer.isView(value)) give(Shape.Vector, value, value.length);
    else if ("data" in value) give(Shape.Matrix, value.data, value.rows, value.columns);
    else give(Shape.Vector, pointers(value), value.length);
  }

  private textAt(place: bigint): string {
    const bytes = new Uint8Array(this.core.memory.buffer, Number(place));
    return place ? decoder.decode(bytes.subarray(0, bytes.indexOf(0))) : "";
  }

  private numbersAt(place: bigint, bytesEach: number, count: number): Numbers {
    const copy = this.core.memory.buffer.slice(Number(place), Number(place) + bytesEach * count);
    if (bytesEach === 1) return new Uint8Array(copy);
    return bytesEach === 4 ? new Int32Array(copy) : new Float64Array(copy);
  }

  private receivers(): WebAssembly.ModuleImports {
    const put = (name: bigint, value: Value) => this.results.set(this.textAt(name), () => value);
    return {
      putNumber: put,
      putText: (name: bigint, text: bigint) => put(name, this.textAt(text)),
      putTexts: (name: bigint, texts: bigint, count: bigint) => {
        const places = new BigUint64Array(this.core.memory.buffer, Number(texts), Number(count));
        put(
          name,
          Array.from(places, (place) => this.textAt(place)),
        );
      },
      putArray: (name: bigint, place: bigint, bytesEach: number, ...shape: [bigint, bigint]) => {
        const [rows, columns] = [Number(shape[0]), Number(shape[1])];
        this.results.set(this.textAt(name), () => {
          const data = this.numbersAt(place, bytesEach, rows * Math.max(1, columns));
          return columns ? { data, rows, columns } : data;
        });
      },
      fail: (code: bigint, phrase: bigint) => {
        this.failure = { code: this.textAt(code), phrase: this.textAt(phrase) };
      },
    };
  }
}
