// <ctype.h> in the "C" locale, and the tables that glibc's macros read.
import type { HostFunction } from "../../host.ts";
import { type HostFunctions, staticBlock, step, writeInt } from "../c-data.ts";
import { allocate } from "./heap.ts";

/** Each class, with its bit in glibc's table. */
const CLASSES: readonly (readonly [string, RegExp, number])[] = [
  ["upper", /[A-Z]/, 0x100],
  ["lower", /[a-z]/, 0x200],
  ["alpha", /[A-Za-z]/, 0x400],
  ["digit", /\d/, 0x800],
  ["xdigit", /[\dA-Fa-f]/, 0x1000],
  ["space", /[ \t-\r]/, 0x2000],
  ["print", /[ -~]/, 0x4000],
  ["graph", /[!-~]/, 0x8000],
  ["blank", /[ \t]/, 0x1],
  ["cntrl", /[^ -~]/, 0x2],
  ["punct", /[!-/:-@[-`{-~]/, 0x4],
  ["alnum", /[\dA-Za-z]/, 0x8],
];

const ASCII_CLASSES = Array.from({ length: 128 }, (_, code) =>
  CLASSES.reduce((bits, [, pattern, bit]) => (pattern.test(String.fromCharCode(code)) ? bits | bit : bits), 0),
);

const CASE_DISTANCE = 32;

/** A negative `char` stands for its unsigned value, but -1 is `EOF`. */
const asUnsigned = (code: number): number => (code >= -128 && code < -1 ? code + 256 : code);
const classesOf = (code: number): number => ASCII_CLASSES[code] ?? 0;
const toLower = (code: number): number => (code >= 65 && code <= 90 ? code + CASE_DISTANCE : asUnsigned(code));
const toUpper = (code: number): number => (code >= 97 && code <= 122 ? code - CASE_DISTANCE : asUnsigned(code));

function onCharacter(compute: (code: number) => number): HostFunction {
  return (_host, args) => BigInt(compute(Number(args.int())));
}

/** Returns the address of a pointer to a table, which takes indices from -128 to 255. */
function tableLocation(name: string, bits: number, entry: (code: number) => number): HostFunction {
  const size = bits / 8;
  return (host) =>
    staticBlock(host, name, () => {
      const table = step(allocate(host, 384 * size), 128 * size);
      for (let code = -128; code < 256; code++) writeInt(host, step(table, code * size), bits, BigInt(entry(code)));
      const location = allocate(host, host.layout.pointerSize);
      host.writePointer(location, table);
      return location;
    });
}

export const CTYPE: HostFunctions = {
  ...Object.fromEntries(CLASSES.map(([name, , bit]) => [`is${name}`, onCharacter((code) => classesOf(code) & bit)])),
  isascii: onCharacter((code) => Number(code >= 0 && code < 128)),
  tolower: onCharacter(toLower),
  toupper: onCharacter(toUpper),
  __ctype_b_loc: tableLocation("classes", 16, classesOf),
  __ctype_tolower_loc: tableLocation("tolower", 32, toLower),
  __ctype_toupper_loc: tableLocation("toupper", 32, toUpper),
};
