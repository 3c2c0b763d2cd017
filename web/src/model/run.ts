/** A simulation that grows. Shards of one seed add up exactly, so each core deals its own. */
import { CORES, type Core } from "../core/client";
import { distribution, mergeCounts, type Result } from "../core/results";
import type { Counts } from "../core/routines";
import type { Values } from "../core/values";

/** Long enough to see each step. */
export const MILLISECONDS_A_STEP = 200;

const SMALLEST_SHARD = 20_000;
const LARGEST_SHARD = 50_000_000;

/** 100, 300, 1000 and so on. */
export function growingSizes(from: number, to: number): number[] {
  const sizes = Array.from({ length: 24 }, (_, i) => (i % 2 ? 3 : 1) * 10 ** (i >> 1));
  return sizes.filter((size) => size >= from && size <= to);
}

export class Run {
  dealt = 0;
  private counts: Counts | undefined;

  constructor(
    private readonly core: Core,
    private readonly asked: Values,
    private readonly seed: number,
  ) {}

  /** Deals on until there are so many. `onShard` hears how many there are by then. */
  async growTo(size: number, onShard?: (dealt: number) => void): Promise<Result> {
    const even = Math.ceil((size - this.dealt) / CORES);
    const shardSize = Math.min(Math.max(even, SMALLEST_SHARD), LARGEST_SHARD);
    const shards: Counts[] = [];
    let next = this.dealt;
    const dealShards = async () => {
      while (next < size) {
        const shard = { skip: next, n: Math.min(shardSize, size - next), seed: this.seed };
        next += shard.n;
        shards.push(await this.core.call("simulate", { ...this.asked, ...shard }));
        this.dealt += shard.n;
        onShard?.(this.dealt);
      }
    };
    await Promise.all(Array.from({ length: CORES }, dealShards));
    const [first, ...others] = this.counts ? [this.counts, ...shards] : shards;
    if (!first) throw new RangeError("a run cannot shrink");
    this.counts = { ...first, ...(await mergeCounts(this.core, first, ...others)) };
    const whole = { n: size, skip: 0, dealt: this.asked.given ? size : undefined };
    return distribution("simulated", this.asked, { ...this.counts, ...whole });
  }
}
