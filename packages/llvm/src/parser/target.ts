// The `target` lines, which give the module's data layout.
import { DataLayout, isLayoutText } from "@phiddle/ir";
import type { Entity } from "./outline.ts";
import { Reader } from "./reader.ts";

export function readTarget(reader: Reader): { key: string; value: string } {
  reader.advance();
  const key = reader.text;
  reader.advance();
  reader.expect("=");
  const { origin } = reader;
  const value = reader.expectName("string", `the ${key}, in double quotes`);
  if (key === "datalayout" && !isLayoutText(value)) throw reader.error("this is not a valid data layout", origin);
  return { key, value };
}

export function readLayout(reader: Reader, entities: readonly Entity[]): DataLayout {
  const target = new Map<string, string>();
  for (const { start, end } of entities.filter(({ kind }) => kind === "target")) {
    reader.seek(start, end);
    const { key, value } = readTarget(reader);
    target.set(key, value);
  }
  return new DataLayout(target.get("datalayout"), target.get("triple"));
}
