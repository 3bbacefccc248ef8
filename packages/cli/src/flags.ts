// Turns the text of flags into the values of a request. The engine judges whether they fit their parameters.
import { readFileSync } from "node:fs";
import type { BufferValue, JsonValue } from "@phiddle/engine/protocol";
import { InvalidArgumentError } from "commander";
import { DataFile, type InputFlags } from "./data-files.ts";
import { reasonOf } from "./errors.ts";
import { printable } from "./terminal.ts";

/** The reader of such files says what to do with an .npz. Any other file is JSON. */
const DATA_FILE = /\.(?:np[yz]|csv|tsv|txt|bin|raw)$/i;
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
  return { ...earlier, [name]: parseDataFile(value) ?? (parseJson(value) as BufferValue) };
}

/** The text that `--arg` reads as this value. */
export const argumentText = (value: JsonValue): string =>
  typeof value === "string" && /^-?(?:[a-z]+|\d+)$/.test(value) ? value : JSON.stringify(value);

function parseDataFile(text: string): DataFile | undefined {
  if (text.startsWith("@")) return DATA_FILE.test(text) ? new DataFile(text.slice(1)) : undefined;
  if (FILE_NAME.test(text)) throw new InvalidArgumentError("To read a file, put @ before its name.");
  return undefined;
}

function parseValue(text: string): JsonValue {
  if (/^(?:[@[{"]|true$|false$)/.test(text)) return parseJson(text);
  if (/^(?:-?\d+|0x[\da-f]+)$/i.test(text) && text !== "-0") {
    return Number.isSafeInteger(Number(text)) ? Number(text) : BigInt(text).toString();
  }
  const number = Number(text);
  if (Object.is(number, -0)) return "-0";
  // What is left is a word, such as `nan` or `null`.
  return text.trim() !== "" && Number.isFinite(number) ? number : text;
}

function parseJson(text: string): JsonValue {
  const json = text.startsWith("@") ? readText(text.slice(1)) : text;
  try {
    return JSON.parse(json);
  } catch (error) {
    // Python writes these words, which JSON lacks.
    const advice = /NaN|Infinity/.test(json) ? ' Write "nan", "inf" and "-inf" as strings.' : "";
    throw new InvalidArgumentError(`It cannot be read as JSON in UTF-8: ${printable(reasonOf(error))}.${advice}`);
  }
}

function readText(path: string): string {
  try {
    return new TextDecoder().decode(readFileSync(path));
  } catch (error) {
    throw new InvalidArgumentError(`It cannot be read: ${reasonOf(error)}.`);
  }
}
