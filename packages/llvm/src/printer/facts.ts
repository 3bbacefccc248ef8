// Facts as attributes, and as metadata. One that does not fit the value's type is left out, which promises less.
import {
  Flag,
  FnAttr,
  laneType,
  type AliasScope,
  type DenormalMode,
  type Facts,
  type Instruction,
  type Type,
} from "@phiddle/ir";
import { FLOAT_CLASSES, wordsFor } from "../keywords.ts";
import type { Writer } from "./writer.ts";

const ACCESS_WORDS = { none: "readnone", read: "readonly", write: "writeonly" };

type OptionalWord = string | false | 0 | undefined;

const joined = (parts: readonly OptionalWord[], lead: string): string =>
  parts.map((part) => (part ? lead + part : "")).join("");

function pointerAttributes(writer: Writer, facts: Facts): OptionalWord[] {
  return [
    facts.noalias && "noalias",
    facts.nonnull && "nonnull",
    facts.access && ACCESS_WORDS[facts.access],
    facts.byval && `byval(${writer.type(facts.byval)})`,
    facts.sret && `sret(${writer.type(facts.sret)})`,
    facts.elementType && `elementtype(${writer.type(facts.elementType)})`,
    facts.dereferenceable && `dereferenceable(${facts.dereferenceable})`,
    facts.dereferenceableOrNull && `dereferenceable_or_null(${facts.dereferenceableOrNull})`,
  ];
}

function signedBounds({ ranges = [] }: Facts, lane: Type): bigint[] {
  return lane.kind === "int" ? ranges.flat().map((bound) => BigInt.asIntN(lane.bits, bound)) : [];
}

/** Each with a space in front. */
export function attributesText(writer: Writer, facts: Facts, type: Type): string {
  const lane = laneType(type);
  const bounds = signedBounds(facts, lane);
  const attributes = [
    type.kind !== "void" && facts.noundef && "noundef",
    type.kind === "int" && facts.extension,
    ...(type.kind === "ptr" ? pointerAttributes(writer, facts) : []),
    lane.kind === "ptr" && facts.align && `align ${facts.align}`,
    bounds.length === 2 && `range(${writer.type(lane)} ${bounds.join(", ")})`,
    lane.kind === "float" && facts.nofpclass && `nofpclass(${wordsFor(facts.nofpclass, FLOAT_CLASSES).join(" ")})`,
  ];
  return joined(attributes, " ");
}

export function resultAttributesText(writer: Writer, facts: Facts, type: Type): string {
  return joined([facts.convention], " ") + attributesText(writer, facts, type);
}

/** Only those that change what a function computes. The rest are promises. */
export function functionAttributesText({ denormals, floatDenormals, fnAttrs = 0 }: Facts): string {
  const modeText = (name: string, mode?: DenormalMode): OptionalWord =>
    mode && `"${name}"="${mode.output},${mode.input}"`;
  const attributes = [
    fnAttrs & FnAttr.nullIsValid && "null_pointer_is_valid",
    modeText("denormal-fp-math", denormals),
    modeText("denormal-fp-math-f32", floatDenormals),
  ];
  return joined(attributes, " ");
}

function loadAttachments(load: Instruction): OptionalWord[] {
  const { facts, type } = load;
  const size = (kind: string, bytes?: number): OptionalWord =>
    type.kind === "ptr" && bytes && `!${kind} !{i64 ${bytes}}`;
  return [
    load.has(Flag.invariant) && "!invariant.load !{}",
    facts.noundef && "!noundef !{}",
    type.kind === "ptr" && facts.nonnull && "!nonnull !{}",
    laneType(type).kind === "float" && facts.nofpclass && `!nofpclass !{i32 ${facts.nofpclass}}`,
    size("align", facts.align),
    size("dereferenceable", facts.dereferenceable),
    size("dereferenceable_or_null", facts.dereferenceableOrNull),
  ];
}

/** Each with a comma in front. */
export function attachmentsText(writer: Writer, inst: Instruction): string {
  const { op, facts, scopes } = inst;
  const lane = laneType(inst.type);
  const bounds = signedBounds(facts, lane).map((bound) => `${writer.type(lane)} ${bound}`);
  const hasRanges = op === "load" ? bounds.length > 0 : (op === "call" || op === "invoke") && bounds.length > 2;
  const scopeList = (kind: string, list: readonly AliasScope[] = []): OptionalWord =>
    list.length > 0 && `!${kind} !{${list.map((scope) => writer.scope(scope)).join(", ")}}`;
  const attachments = [
    hasRanges && `!range !{${bounds.join(", ")}}`,
    ...(op === "load" ? loadAttachments(inst) : []),
    scopeList("alias.scope", scopes?.within),
    // Their declarations are not printed, so renewed scopes would promise too much.
    scopeList(
      "noalias",
      scopes?.apartFrom.filter(({ isRenewed }) => !isRenewed),
    ),
  ];
  return joined(attachments, ", ");
}
