// Complex multiplication and division, which recover infinities from NaNs as Annex G of the C standard asks.
import { floatToBits } from "@phiddle/ir";
import type { HostFunction } from "../../host.ts";
import { type HostFunctions, step, writeInt } from "../c-data.ts";
import { withSign } from "./exact.ts";

type Complex = readonly [real: number, imaginary: number];

const isInfinite = (z: Complex): boolean => z.some((part) => Math.abs(part) === Infinity);
const isLost = (z: Complex): boolean => z.every(Number.isNaN);
const mapParts = ([x, y]: Complex, change: (part: number) => number): Complex => [change(x), change(y)];
const scale = (z: Complex, by: number): Complex => mapParts(z, (part) => part * by);
const product = ([a, b]: Complex, [c, d]: Complex): Complex => [a * c - b * d, a * d + b * c];
const conjugate = ([x, y]: Complex): Complex => [x, -y];

/** Annex G's recovery step: an infinite number becomes its direction, and the NaNs of any other become zeros. */
function tame(z: Complex): Complex {
  if (isInfinite(z)) return mapParts(z, (part) => withSign(Math.abs(part) === Infinity ? 1 : 0, part));
  return mapParts(z, (part) => (Number.isNaN(part) ? 0 : part));
}

function multiply(left: Complex, right: Complex): Complex {
  const plain = product(left, right);
  const overflows = left.some((part) => isInfinite(scale(right, part)));
  const isReallyInfinite = isLost(plain) && (isInfinite(left) || isInfinite(right) || overflows);
  return isReallyInfinite ? scale(product(tame(left), tame(right)), Infinity) : plain;
}

/** Smith's method, which keeps the intermediate values in range. */
function quotient([a, b]: Complex, [c, d]: Complex): Complex {
  if (Math.abs(c) < Math.abs(d)) return quotient([b, -a], [d, -c]);
  if (Number.isFinite(c) && Math.abs(c) > Number.MAX_VALUE / 2) return quotient([a / 2, b / 2], [c / 2, d / 2]);
  const ratio = d / c;
  return mapParts([b * ratio + a, b - a * ratio], (part) => part / (d * ratio + c));
}

/** Doubles have the range to divide floats by the textbook formula. */
function floatQuotient(left: Complex, right: Complex): Complex {
  const [c, d] = right;
  return mapParts(product(left, conjugate(right)), (part) => part / (c * c + d * d));
}

function recoverQuotient(plain: Complex, left: Complex, right: Complex): Complex {
  if (!isLost(plain)) return plain;
  if (right.every((part) => part === 0)) return scale(left, withSign(Infinity, right[0]));
  if (isInfinite(left) && right.every(Number.isFinite)) return scale(product(tame(left), conjugate(right)), Infinity);
  if (isInfinite(right) && left.every(Number.isFinite)) return scale(product(left, conjugate(tame(right))), 0);
  return plain;
}

/** Takes four doubles, and writes two where its last argument points. */
function throughPointer(compute: (left: Complex, right: Complex) => Complex): HostFunction {
  return (host, args) => {
    const result = compute([args.float(), args.float()], [args.float(), args.float()]);
    const to = args.pointer();
    result.forEach((part, index) => writeInt(host, step(to, 8 * index), 64, floatToBits("double", part)));
  };
}

/** `link` wraps these, since a host function cannot return a pair. */
export const COMPLEX: HostFunctions = {
  "complex.mul": throughPointer(multiply),
  "complex.divdc": throughPointer((left, right) => recoverQuotient(quotient(left, right), left, right)),
  "complex.divsc": throughPointer((left, right) => recoverQuotient(floatQuotient(left, right), left, right)),
};
