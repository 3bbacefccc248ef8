// Turns the text of flags into the values of a request. The engine judges whether they fit their parameters.
import { parseRange, RANGE_HELP, type BufferValue, type JsonValue } from "@phiddle/protocol";
import { InvalidArgumentError } from "commander";
import { DataFile, type InputFlags, parseJson } from "./data-files.ts";
import { reasonOf } from "../errors.ts";
import { printable } from "../output/terminal.ts";

const FILE_NAME = /\.[a-z]+$/i;

export function parseSeconds(text: string): number {
  const seconds = Number(text);
  if (seconds > 0 && Number.isFinite(seconds)) return seconds;
  throw new InvalidArgumentError("Give a number of seconds above 0.");
}

export function parseDump(text: string): number {
  if (/^\d+$/.test(text)) return Number(text);
  throw new InvalidArgumentError("Give the number that `phiddle check` lists beside the dump.");
}

/** The flag may be repeated. */
export function parseNamedRange(text: string, earlier: Record<string, string> = {}): Record<string, string> {
  const [, name, range = ""] = /^(.+)=(.+)$/.exec(text) ?? [];
  if (name && parseRange(range)) return { ...earlier, [name]: range };
  throw new InvalidArgumentError(`Write it as n=1..100. ${RANGE_HELP}`);
}

export function parseTrials(text: string): number {
  if (/^[1-9]\d*$/.test(text)) return Number(text);
  throw new InvalidArgumentError("Give a whole number above 0.");
}

export function parseStage(text: string): number {
  if (/^\d+$/.test(text)) return Number(text);
  if (text === "last") return -1;
  throw new InvalidArgumentError("Give a number from 0, or 'last'.");
}

export function parsePort(text: string): number {
  if (/^\d+$/.test(text) && Number(text) < 2 ** 16) return Number(text);
  throw new InvalidArgumentError("Give a number up to 65535, or 0 for any free port.");
}

export const parseFunction = (text: string): string => text.replace(/^@/, "");

/** The page's address, without any fragment. */
export function parseBase(text: string): string {
  if (/^https?:/.test(text) && URL.canParse(text)) return new URL(text).href.replace(/#.*/, "");
  throw new InvalidArgumentError("Give the page's whole address, such as https://example.org/phiddle/.");
}

export function addArgument(text: string, earlier: InputFlags["arg"] = []): InputFlags["arg"] {
  return [...earlier, text === "_" ? null : (parseDataFile(text) ?? parseValue(text))];
}

export function addGlobal(text: string, earlier: InputFlags["global"] = {}): InputFlags["global"] {
  const [, name, value] = /^@?([^=]+)=(.+)$/s.exec(text) ?? [];
  if (name === undefined || value === undefined) throw new InvalidArgumentError("Write it as NAME=VALUE.");
  return { ...earlier, [name]: parseDataFile(value) ?? (parseInlineJson(value) as BufferValue) };
}

/** The text that `--arg` reads as this value. */
export const argumentText = (value: JsonValue): string =>
  typeof value === "string" && /^-?(?:[a-z]+|\d+)$/.test(value) ? value : JSON.stringify(value);

function parseDataFile(text: string): DataFile | undefined {
  if (text.startsWith("@")) return new DataFile(text.slice(1));
  if (FILE_NAME.test(text)) throw new InvalidArgumentError("To read a file, put @ before its name.");
  return undefined;
}

function parseValue(text: string): JsonValue {
  if (/^(?:[[{"]|true$|false$)/.test(text)) return parseInlineJson(text);
  if (/^(?:-?\d+|0x[\da-f]+)$/i.test(text) && text !== "-0") {
    return Number.isSafeInteger(Number(text)) ? Number(text) : BigInt(text).toString();
  }
  const number = Number(text);
  if (Object.is(number, -0)) return "-0";
  // What is left is a word, such as `nan` or `null`.
  return text.trim() !== "" && Number.isFinite(number) ? number : text;
}

function parseInlineJson(text: string): JsonValue {
  try {
    return parseJson(text);
  } catch (error) {
    throw new InvalidArgumentError(printable(reasonOf(error)));
  }
}
