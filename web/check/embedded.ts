/** The bytes that bundle.js has packed into the element with this id: gzip, in base 85. */
export function unpack(id: "engine" | "worker" | "python" | "library"): Promise<ArrayBuffer> {
  const element = document.getElementById(id);
  const digits = new TextEncoder().encode(element?.textContent ?? "");
  const words = new DataView(new ArrayBuffer((digits.length / 5) * 4));
  for (let word = 0; word * 5 < digits.length; word += 1) {
    let value = 0;
    for (let place = 0; place < 5; place += 1) {
      value = value * 85 + (digits[word * 5 + place] ?? 0) - FIRST_DIGIT;
    }
    words.setUint32(word * 4, value);
  }
  // The first word is the length, since the last may be padded.
  const packed = new Blob([new Uint8Array(words.buffer, 4, words.getUint32(0))]);
  return new Response(packed.stream().pipeThrough(new DecompressionStream("gzip"))).arrayBuffer();
}

const FIRST_DIGIT = 42;
