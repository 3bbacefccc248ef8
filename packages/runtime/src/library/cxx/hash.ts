// How many buckets libstdc++'s unordered containers have. Their policy is a `float` load factor and a cached threshold.
import type { Host, Pointer } from "../../host.ts";
import { type HostFunctions, nextSize } from "../c-data.ts";

/** An empty table grows to hold at least this many elements. */
const FIRST_ROOM = 11;

function isPrime(number: number): boolean {
  for (let divisor = 2; divisor * divisor <= number; divisor++) if (number % divisor === 0) return false;
  return number >= 2;
}

function primeFrom(least: number): number {
  while (!isPrime(least)) least++;
  return least;
}

const loadFactorOf = (host: Host, policy: Pointer): number => new Float32Array(host.read(policy, 4).slice().buffer)[0]!;

export const CXX_HASH: HostFunctions = {
  /** Zero if the buckets are enough. */
  "hash.grown_buckets"(host, args) {
    const [load, buckets] = [loadFactorOf(host, args.pointer()), nextSize(host, args)];
    const elements = nextSize(host, args) + nextSize(host, args);
    const needed = Math.max(elements, buckets === 1 ? FIRST_ROOM : 0) / load;
    return needed > buckets ? primeFrom(Math.max(Math.floor(needed) + 1, 2 * buckets)) : 0;
  },
};
