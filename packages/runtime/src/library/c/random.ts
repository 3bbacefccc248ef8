// <stdlib.h>: glibc's random numbers.
import type { Host, HostFunction } from "../../host.ts";
import type { HostFunctions } from "../c-data.ts";

/** The generator adds the numbers that came 31 and 3 places earlier. Its state is the last 31, the oldest lowest. */
const LAG = 31n;
const SHORT_LAG = 3n;
const DISCARDED = 310;

const wordAt = (state: bigint, index: bigint): bigint => BigInt.asUintN(32, state >> (32n * index));
const append = (state: bigint, word: bigint): bigint =>
  (state >> 32n) | (BigInt.asUintN(32, word) << (32n * (LAG - 1n)));
const advance = (state: bigint): bigint => append(state, wordAt(state, 0n) + wordAt(state, LAG - SHORT_LAG));

function seeded(seed: bigint): bigint {
  const modulus = 2n ** 31n - 1n;
  let word = BigInt.asIntN(32, seed) || 1n;
  let state = 0n;
  for (let count = 0; count < LAG; count++) {
    state = append(state, word);
    word = (((16807n * word) % modulus) + modulus) % modulus;
  }
  for (let count = 0; count < SHORT_LAG; count++) state = append(state, wordAt(state, 0n));
  for (let count = 0; count < DISCARDED; count++) state = advance(state);
  return state;
}

function rand(host: Host): bigint {
  const state = advance((host.state.get("rand") as bigint | undefined) ?? seeded(1n));
  host.state.set("rand", state);
  return wordAt(state, LAG - 1n) >> 1n;
}

const srand: HostFunction = (host, args) => {
  host.state.set("rand", seeded(args.int()));
};

export const RANDOM: HostFunctions = { rand, srand, random: rand, srandom: srand };
