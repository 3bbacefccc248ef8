// The blobs at the end of a file, in `{-# dialect_resources: { builtin: { name: "0x..." } } #-}`.
import type { Attribute } from "../tree/attributes.ts";
import { isStatic, product, type MlirType } from "../tree/types.ts";
import { denseOfHex, isRunnableNumber } from "./numbers.ts";

/** A blob opens with four bytes that give its alignment. */
const ENTRY = /(?:"([^"\r\n]*)"|(?<![\w$.-])([\w$.-]+))\s*:\s*"0x[\da-fA-F]{8}([\da-fA-F]*)"/g;

/** The hexadecimal digits of each, by its name. */
export function findBlobs(text: string): Map<string, string> {
  const start = text.search(/^[ \t]*\{-#/m);
  const entries = start < 0 ? [] : [...text.slice(start).matchAll(ENTRY)];
  return new Map(entries.map(([, quoted, bare, digits]) => [quoted ?? bare!, digits!]));
}

/** Nothing if the blob is missing, or does not hold elements of this type. */
export function denseResource(digits: string | undefined, type: MlirType): Attribute | undefined {
  if (digits === undefined || !("shape" in type) || !isStatic(type.shape) || !isRunnableNumber(type.element)) {
    return undefined;
  }
  const count = product(type.shape);
  const dense = denseOfHex(digits, type, count);
  return dense?.bytes || dense?.elements.length === count ? dense : undefined;
}
