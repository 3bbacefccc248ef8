// The values to try for a function's integers and dynamic dimensions, the likeliest first.
import { type IrFunction, uniformInt } from "@phiddle/ir";
import { isBuffer } from "@phiddle/protocol";
import { parseBuffer } from "@phiddle/protocol/schema";
import { memrefOf, type SourceMemref } from "../../values/memrefs.ts";
import { parametersOf } from "../../values/ports.ts";
import { spreadArraysOf } from "../analysis/abi.ts";
import { chooseIntegers, type InputConfig, LARGEST_LENGTH, OPERANDS, SIZES } from "../generate/config.ts";
import { dynamicRank, statedSizes } from "../generate/memrefs.ts";
import type { GivenInputs } from "../given.ts";

type SizeConfig = Omit<InputConfig, "data">;

const MAX_CONSTANTS = 12;
/** A loop nest of this size ends within a trial's step budget. */
export const SMALL_SIZE = 8;
/** Integers that are subscripts or offsets must be less than the sizes. */
const SUBSCRIPTS = [[3, 2, 1], [1], [0]];

/** The constants that the function compares with, each with its two neighbours. */
export function comparedConstants(fn: IrFunction): bigint[] {
  const tests = fn.instructions().filter(({ op }) => op === "icmp" || op === "switch");
  const constants = tests.flatMap(({ operands }) => operands.map(uniformInt)).filter((value) => value !== undefined);
  return [...new Set(constants)].slice(0, MAX_CONSTANTS).flatMap((value) => [value, value + 1n, value - 1n]);
}

/** Those of the compared constants that may be lengths. */
export function comparedLengths(fn: IrFunction): number[] {
  return comparedConstants(fn)
    .map(Number)
    .filter((size) => size > 1 && size <= LARGEST_LENGTH);
}

const memrefsOf = (fn: IrFunction): (SourceMemref | undefined)[] => parametersOf(fn).map(memrefOf);

export const hasBuffers = (fn: IrFunction): boolean =>
  fn.params.some(({ type }) => type.kind === "ptr") || memrefsOf(fn).some(Boolean);

/** The parameters that have dynamic sizes. */
export const resizableParams = (fn: IrFunction): number[] =>
  memrefsOf(fn).flatMap((memref, id) => (memref && dynamicRank(memref) > 0 ? [id] : []));

/** Whether the types give every size, so that other inputs would hardly make a long run shorter. */
export const hasFixedSize = (fn: IrFunction): boolean =>
  fn.source !== undefined && resizableParams(fn).length === 0 && fn.params.every(({ type }) => type.kind !== "int");

function sizeConfig(fn: IrFunction, size: number, integers: readonly number[] = [size]): SizeConfig {
  return { size, integers: chooseIntegers(fn, integers) };
}

/** A dynamic size often has to match a given or a static one, or to cover a loop's constant bound. */
function memrefSizeConfigs(fn: IrFunction, memrefs: readonly SourceMemref[], { args = [] }: GivenInputs): SizeConfig[] {
  const givenSizes = args.flatMap((arg) => (isBuffer(arg) ? parseBuffer(arg, "an argument").shape : []));
  const stated = [...givenSizes, ...memrefs.flatMap(statedSizes)].filter((size) => size !== "?" && size > 1);
  const first = memrefs.some((memref) => dynamicRank(memref) > 1) ? SMALL_SIZE : SIZES[0]!;
  const likeliest = [...new Set([...stated.slice(0, MAX_CONSTANTS).map(Number), first])];

  return [
    ...likeliest.map((size) => sizeConfig(fn, size)),
    ...SUBSCRIPTS.flatMap((integers) => likeliest.map((size) => sizeConfig(fn, size, integers))),
    ...resizableParams(fn).map((larger) => ({ ...sizeConfig(fn, SMALL_SIZE), larger })),
    ...[...SIZES, ...comparedLengths(fn)].map((size) => sizeConfig(fn, size)),
    ...SUBSCRIPTS.flatMap((integers) => SIZES.map((size) => sizeConfig(fn, size, integers))),
  ];
}

/** A slice may hold a matrix, whose side another integer gives. */
function squareSlices(fn: IrFunction): SizeConfig[] {
  const lengths = spreadArraysOf(fn).flatMap(({ extents }) => (extents.length === 1 ? extents : []));
  if (lengths.length === 0) return [];
  const integers = fn.params.map((param) => BigInt(lengths.includes(param) ? SMALL_SIZE ** 2 : SMALL_SIZE));
  return [{ size: SMALL_SIZE, integers }];
}

export function sizeConfigsOf(fn: IrFunction, given: GivenInputs): SizeConfig[] {
  const memrefs = memrefsOf(fn).filter((memref) => memref !== undefined);
  if (memrefs.length > 0) return memrefSizeConfigs(fn, memrefs, given);
  const uniform = SIZES.map((size) => sizeConfig(fn, size));
  const unequal = sizeConfig(fn, SIZES[0]!, OPERANDS);
  return hasBuffers(fn) ? [...uniform.toSpliced(1, 0, ...squareSlices(fn)), unequal] : [unequal, ...uniform];
}
