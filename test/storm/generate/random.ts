import { createHash } from 'node:crypto';

/** Repeatable choices. Hashing the seed keeps neighbouring seeds unrelated. */
export class Random {
  private state: number;

  constructor(seed: number | string) {
    this.state = createHash('sha256').update(String(seed)).digest().readUInt32BE() || 1;
  }

  private fraction() {
    this.state ^= this.state << 13;
    this.state ^= this.state >>> 17;
    this.state ^= this.state << 5;
    return (this.state >>> 0) / 2 ** 32;
  }

  chance(probability: number) {
    return this.fraction() < probability;
  }

  /** Both ends included. */
  between(low: number, high: number) {
    return low + Math.floor(this.fraction() * (high - low + 1));
  }

  /** Undefined for an empty list. */
  pick<T>(items: readonly T[]): T {
    return items[this.between(0, items.length - 1)];
  }

  some<T>(items: readonly T[], probability: number) {
    return items.filter(() => this.chance(probability));
  }

  shuffled<T>(items: readonly T[]) {
    return items
      .map((item) => ({ item, rank: this.fraction() }))
      .sort((a, b) => a.rank - b.rank)
      .map(({ item }) => item);
  }
}
