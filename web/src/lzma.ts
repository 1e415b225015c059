// Unpacks what `pack` in crates/smartnim-web writes: the length in four bytes, then a raw LZMA stream
// with lc = 3, lp = 0 and pb = 0. Browsers have no such decoder, and the libraries that do would take
// back a sixth of what LZMA saves.
//
// LZMA writes a file as literal bytes and copies of earlier bytes. Every decision in that is one bit,
// read by a range decoder with a probability that adapts to the bits before it.

/** Probabilities of a 0, out of 2048. */
const chances = (count: number): Uint16Array => new Uint16Array(count).fill(1024);

class RangeDecoder {
  private range = 0xffffffff;
  private code: number;
  private at = 9;

  constructor(private readonly input: DataView) {
    this.code = input.getUint32(5);
  }

  bit(model: Uint16Array, index: number): number {
    this.refill();
    const chance = model[index] ?? 0;
    const bound = (this.range >>> 11) * chance;
    if (this.code < bound) {
      this.range = bound;
      model[index] = chance + ((2048 - chance) >> 5);
      return 0;
    }
    this.range -= bound;
    this.code -= bound;
    model[index] = chance - (chance >> 5);
    return 1;
  }

  /** A number whose bits are as likely 0 as 1. */
  plain(bits: number): number {
    let value = 0;
    for (let read = 0; read < bits; read++) {
      this.refill();
      this.range >>>= 1;
      const bit = Number(this.code >= this.range);
      this.code -= bit * this.range;
      value = 2 * value + bit;
    }
    return value;
  }

  /** A number, highest bit first, each bit with a probability for the bits before it. */
  tree(model: Uint16Array, base: number, bits: number): number {
    let node = 1;
    for (let read = 0; read < bits; read++) node = 2 * node + this.bit(model, base + node);
    return node - (1 << bits);
  }

  /** The same, lowest bit first. */
  reversedTree(model: Uint16Array, base: number, bits: number): number {
    const read = this.tree(model, base, bits);
    let value = 0;
    for (let place = 0; place < bits; place++) value = 2 * value + ((read >> place) & 1);
    return value;
  }

  /** The length of a copy, less 2: short, medium or long. */
  length(model: Uint16Array): number {
    if (!this.bit(model, 0)) return this.tree(model, 2, 3);
    return this.bit(model, 1) ? 16 + this.tree(model, 18, 8) : 8 + this.tree(model, 10, 3);
  }

  /** A literal after a copy is modelled on the byte that `expected` it, for as long as they agree. */
  literal(model: Uint16Array, base: number, expected: number | null): number {
    let node = 1;
    for (let agrees = expected !== null, place = 7; place >= 0; place--) {
      const guess = ((expected ?? 0) >> place) & 1;
      const bit = this.bit(model, base + (agrees ? (1 + guess) << 8 : 0) + node);
      node = 2 * node + bit;
      agrees &&= bit === guess;
    }
    return node & 0xff;
  }

  private refill(): void {
    if (this.range >= 1 << 24) return;
    this.range *= 256;
    this.code = this.code * 256 + this.input.getUint8(this.at++);
  }
}

export function unpack(packed: Uint8Array<ArrayBuffer>): Uint8Array<ArrayBuffer> {
  const input = new DataView(packed.buffer);
  const out = new Uint8Array(input.getUint32(0));
  const read = new RangeDecoder(input);
  const [kinds, literals, slots] = [chances(12 * 6), chances(8 * 0x300), chances(4 * 64)];
  const [lowBits, alignment] = [chances(128), chances(16)];
  const [newLengths, repeatLengths] = [chances(274), chances(274)];
  const readDistance = (length: number): number => {
    const slot = read.tree(slots, 64 * Math.min(length, 3), 6);
    if (slot < 4) return slot;
    const bits = (slot >> 1) - 1;
    const base = (2 | (slot & 1)) << bits;
    if (slot < 14) return base + read.reversedTree(lowBits, base - slot, bits);
    return base + 16 * read.plain(bits - 4) + read.reversedTree(alignment, 0, 4);
  };
  // The last four distances, less 1, the latest first.
  const recent = [0, 0, 0, 0];
  // What the last few pieces were. Below 7, the last one was a literal.
  let state = 0;
  const asks = (question: number): number => read.bit(kinds, 6 * state + question);
  for (let at = 0; at < out.length; ) {
    const followsLiteral = state < 7;
    if (!asks(0)) {
      const expected = followsLiteral ? null : (out[at - (recent[0] ?? 0) - 1] ?? 0);
      out[at] = read.literal(literals, 0x300 * ((out[at - 1] ?? 0) >> 5), expected);
      at++;
      state = state < 4 ? 0 : state - (state < 10 ? 3 : 6);
      continue;
    }
    let length = 1;
    if (!asks(1)) {
      length = 2 + read.length(newLengths);
      recent.pop();
      recent.unshift(readDistance(length - 2));
      state = followsLiteral ? 7 : 10;
    } else {
      const which = asks(2) && 1 + (asks(3) && 1 + asks(4));
      const isOneByte = which === 0 && !asks(5);
      recent.unshift(...recent.splice(which, 1));
      if (!isOneByte) length = 2 + read.length(repeatLengths);
      state = followsLiteral ? 8 + Number(isOneByte) : 11;
    }
    const distance = (recent[0] ?? 0) + 1;
    for (const end = at + length; at < end; at++) out[at] = out[at - distance] ?? 0;
  }
  return out;
}
