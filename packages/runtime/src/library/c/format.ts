// `printf`'s formats, as glibc prints them.
import { Fault, floatFromBits } from "@phiddle/ir";
import type { Host, Pointer } from "../../host.ts";
import { checkOutputLength } from "../../limits.ts";
import { isNull, longBits, pointerBits, readString, writeInt } from "../c-data.ts";
import { FLOAT_STYLES } from "./float-text.ts";

/** The source of a format's arguments: a call's own, or a `va_list`, which needs the width of each integer. */
export interface FormatArguments {
  int(bits: number): bigint;
  doubleBits(): bigint;
  pointer(): Pointer;
  pointerBits(): bigint;
}

interface FormatDirective {
  readonly flags: string;
  readonly width: number;
  readonly precision: number | undefined;
  readonly length: string;
  readonly conversion: string;
}

const DIRECTIVE = /%([-+ #0']*)(\*|\d*)(?:\.(\*|\d*))?(hh|ll|[hlqjzZtL]?)(.?)/gs;
const RADIXES: Readonly<Record<string, number>> = { d: 10, i: 10, u: 10, o: 8, x: 16, b: 2 };

function readDirective(match: RegExpExecArray, args: FormatArguments): FormatDirective {
  const [, flags = "", widthText = "", precisionText, length = "", conversion = ""] = match;
  const amount = (text: string): number => Number(text === "*" ? BigInt.asIntN(32, args.int(32)) : text);
  const width = amount(widthText);
  const precision = precisionText === undefined ? -1 : amount(precisionText);
  return {
    flags: width < 0 ? `${flags}-` : flags,
    width: Math.abs(width),
    precision: precision < 0 ? undefined : precision,
    length,
    conversion,
  };
}

/** Zeros go between the prefix and the body. */
function pad({ flags, width }: FormatDirective, prefix: string, body: string, allowsZeros = false): string {
  checkOutputLength(width);
  if (flags.includes("-")) return (prefix + body).padEnd(width);
  if (allowsZeros && flags.includes("0")) return prefix + body.padStart(width - prefix.length, "0");
  return (prefix + body).padStart(width);
}

function signText({ flags }: FormatDirective, isBelowZero: boolean): string {
  if (isBelowZero) return "-";
  return ["+", " "].find((flag) => flags.includes(flag)) ?? "";
}

function intBits(host: Host, length: string): number {
  if (length === "l") return longBits(host);
  if (/^[zZt]$/.test(length)) return pointerBits(host);
  return { "": 32, h: 16, hh: 8 }[length] ?? 64;
}

function formatInt(directive: FormatDirective, letter: string, bits: number, passed: bigint): string {
  const { flags, precision } = directive;
  const isSigned = letter === "d" || letter === "i";
  const value = isSigned ? BigInt.asIntN(bits, passed) : BigInt.asUintN(bits, passed);
  const magnitude = value === 0n ? "" : (value < 0n ? -value : value).toString(RADIXES[letter]);
  let digits = magnitude.padStart(precision ?? 1, "0");
  let prefix = isSigned ? signText(directive, value < 0n) : "";
  if (flags.includes("#") && letter === "o" && !digits.startsWith("0")) digits = `0${digits}`;
  if (flags.includes("#") && "xb".includes(letter) && value !== 0n) prefix = `0${letter}`;
  return pad(directive, prefix, digits, precision === undefined);
}

function formatFloat(directive: FormatDirective, letter: keyof typeof FLOAT_STYLES, bits: bigint): string {
  const value = floatFromBits("double", bits);
  const sign = signText(directive, BigInt.asIntN(64, bits) < 0n);
  if (!Number.isFinite(value)) return pad(directive, sign, Number.isNaN(value) ? "nan" : "inf");
  const digits = FLOAT_STYLES[letter](Math.abs(value), directive.precision, directive.flags.includes("#"));
  return pad(directive, letter === "a" ? `${sign}0x` : sign, digits, true);
}

/** `undefined` if the directive is not for a number. */
function formatNumber(host: Host, directive: FormatDirective, args: FormatArguments): string | undefined {
  const { conversion, length, precision = 0 } = directive;
  const letter = conversion.toLowerCase();
  let text: string;
  checkOutputLength(precision);
  if (/^[diuoxXbB]$/.test(conversion)) {
    const bits = intBits(host, length);
    text = formatInt(directive, letter, bits, args.int(Math.max(32, bits)));
  } else if (Object.hasOwn(FLOAT_STYLES, letter) && length !== "L") {
    text = formatFloat(directive, letter as keyof typeof FLOAT_STYLES, args.doubleBits());
  } else {
    return undefined;
  }
  return letter === conversion ? text : text.toUpperCase();
}

function formatString(host: Host, directive: FormatDirective, string: Pointer): string {
  const { precision } = directive;
  if (!isNull(string)) return pad(directive, "", readString(host, string, precision));
  // C leaves it undefined, and passes count on that. The interpreter faults here, and WebAssembly goes on as glibc
  // does.
  host.read(string, 1);
  return pad(directive, "", precision === undefined || precision >= "(null)".length ? "(null)" : "");
}

function formatPointer(directive: FormatDirective, bits: bigint): string {
  if (bits === 0n) return pad(directive, "", "(nil)");
  return formatInt({ ...directive, flags: `${directive.flags}#` }, "x", 64, bits);
}

/** `undefined` for a directive that we lack. */
function formatOne(host: Host, directive: FormatDirective, args: FormatArguments, written: number): string | undefined {
  const isWide = directive.length === "l";
  switch (directive.conversion) {
    case "%":
      return "%";
    case "c":
      return isWide ? undefined : pad(directive, "", String.fromCharCode(Number(args.int(32) & 0xffn)));
    case "s":
      return isWide ? undefined : formatString(host, directive, args.pointer());
    case "p":
      return formatPointer(directive, args.pointerBits());
    case "n":
      writeInt(host, args.pointer(), intBits(host, directive.length), BigInt(written));
      return "";
    default:
      return formatNumber(host, directive, args);
  }
}

export function format(host: Host, template: string, args: FormatArguments): string {
  let text = "";
  let consumed = 0;
  for (const match of template.matchAll(DIRECTIVE)) {
    text += template.slice(consumed, match.index);
    consumed = match.index + match[0].length;
    const formatted = formatOne(host, readDirective(match, args), args, text.length);
    if (formatted === undefined) throw new Fault("unsupported", `the format '${match[0]}' is not supported`);
    text += formatted;
    checkOutputLength(text.length);
  }
  return text + template.slice(consumed);
}
