// SHA-256, since `crypto.subtle` is missing over plain HTTP.

import { range } from "../lib/dom.js";

const PRIMES = range(312).filter((n) => n > 1 && range(n).every((divisor) => divisor < 2 || n % divisor));

/** @param {number} root */
const fraction = (root) => ((root % 1) * 2 ** 32) | 0;
const START = PRIMES.slice(0, 8).map((prime) => fraction(Math.sqrt(prime)));
const ROUNDS = PRIMES.map((prime) => fraction(Math.cbrt(prime)));

/** @type {(word: number, ...turns: number[]) => number} */
const mix = (word, ...turns) => turns.reduce((mixed, bits) => mixed ^ ((word >>> bits) | (word << (32 - bits))), 0);

/** @type {(state: number[], block: number[]) => number[]} */
function compress(state, block) {
  for (let i = 16; i < 64; i++) {
    const [far, near] = [block[i - 15], block[i - 2]];
    const stirred = (mix(far, 7, 18) ^ (far >>> 3)) + (mix(near, 17, 19) ^ (near >>> 10));
    block[i] = (block[i - 16] + block[i - 7] + stirred) | 0;
  }
  const worked = ROUNDS.reduce(([a, b, c, d, e, f, g, h], constant, i) => {
    const first = h + mix(e, 6, 11, 25) + ((e & f) ^ (~e & g)) + constant + block[i];
    const second = mix(a, 2, 13, 22) + ((a & b) ^ (a & c) ^ (b & c));
    return [(first + second) | 0, a, b, c, (d + first) | 0, e, f, g];
  }, state);
  return state.map((word, i) => (word + worked[i]) | 0);
}

/** In hex. @param {string} text */
export function sha256(text) {
  const bytes = new TextEncoder().encode(text);
  const blocks = Math.ceil((bytes.length + 9) / 64);
  const padded = new Uint8Array(blocks * 64);
  padded.set([...bytes, 0x80]);
  const data = new DataView(padded.buffer);
  data.setUint32(padded.length - 4, bytes.length * 8);
  return range(blocks)
    .map((block) => range(16).map((i) => data.getInt32(block * 64 + i * 4)))
    .reduce(compress, START)
    .map((word) => (word >>> 0).toString(16).padStart(8, "0"))
    .join("");
}
