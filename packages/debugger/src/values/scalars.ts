// The spellings of one lane.
import type { Lane } from "@phiddle/interpreter";
import { floatFromBits, isRunnableFormat, laneBits, type Type } from "@phiddle/ir";
import { numberText, type ValueView } from "@phiddle/protocol";
import { dtypeOf } from "@phiddle/protocol/buffers";
import type { Pointers } from "./pointers.ts";

export type Spelling = Pick<ValueView, "text" | "details">;

const hexText = (bits: bigint, width = 0): string => `0x${bits.toString(16).padStart(Math.ceil(width / 4), "0")}`;

export function scalarText(lane: Lane, type: Type, pointers: Pointers, isUnsigned = false): string {
  const { bits, taint } = lane;
  if (taint?.poison) return "poison";
  if (type.kind === "ptr") return taint ? "undef" : pointers.text(lane);
  const width = laneBits(type);
  if (taint?.undef === BigInt.asUintN(width, -1n)) return "undef";
  if (taint) return `${hexText(bits, width)} with undef bits ${hexText(taint.undef, width)}`;
  if (type.kind === "int") return String(width === 1 ? bits === 1n : isUnsigned ? bits : BigInt.asIntN(width, bits));
  if (type.kind !== "float" || !isRunnableFormat(type.format)) return hexText(bits, width);
  return numberText(dtypeOf(type)!, floatFromBits(type.format, bits));
}

export function scalarDetails({ bits, taint }: Lane, type: Type): Spelling["details"] {
  if (taint) return [];
  if (type.kind === "ptr") return [{ label: "address", text: hexText(bits) }];
  const width = laneBits(type);
  if (type.kind !== "int") return [{ label: "bits", text: hexText(bits, width) }];
  return [
    { label: "signed", text: String(BigInt.asIntN(width, bits)) },
    { label: "unsigned", text: String(bits) },
    { label: "hex", text: hexText(bits, width) },
  ];
}
