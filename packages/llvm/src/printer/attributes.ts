// Prints attributes and metadata. One that does not fit the value's type is left out, which is conservative.
import {
  type AliasScope,
  type Attributes,
  type DenormalMode,
  Flag,
  FnAttr,
  type Instruction,
  laneType,
  type Type,
} from "@phiddle/ir";
import { FLOAT_CLASSES, wordsFor } from "../keywords.ts";
import type { Writer } from "./writer.ts";

const ACCESS_WORDS = { none: "readnone", read: "readonly", write: "writeonly" };

type OptionalWord = string | false | 0 | undefined;

const joined = (parts: readonly OptionalWord[], lead: string): string =>
  parts.map((part) => (part ? lead + part : "")).join("");

function pointerAttributes(writer: Writer, attrs: Attributes): OptionalWord[] {
  return [
    attrs.noalias && "noalias",
    attrs.nonnull && "nonnull",
    attrs.access && ACCESS_WORDS[attrs.access],
    attrs.byval && `byval(${writer.type(attrs.byval)})`,
    attrs.sret && `sret(${writer.type(attrs.sret)})`,
    attrs.elementType && `elementtype(${writer.type(attrs.elementType)})`,
    attrs.dereferenceable && `dereferenceable(${attrs.dereferenceable})`,
    attrs.dereferenceableOrNull && `dereferenceable_or_null(${attrs.dereferenceableOrNull})`,
  ];
}

function signedBounds({ ranges = [] }: Attributes, lane: Type): bigint[] {
  return lane.kind === "int" ? ranges.flat().map((bound) => BigInt.asIntN(lane.bits, bound)) : [];
}

/** Each with a space in front. */
export function attributesText(writer: Writer, attrs: Attributes, type: Type): string {
  const lane = laneType(type);
  const bounds = signedBounds(attrs, lane);
  const attributes = [
    type.kind !== "void" && attrs.noundef && "noundef",
    type.kind === "int" && attrs.extension,
    ...(type.kind === "ptr" ? pointerAttributes(writer, attrs) : []),
    lane.kind === "ptr" && attrs.align && `align ${attrs.align}`,
    bounds.length === 2 && `range(${writer.type(lane)} ${bounds.join(", ")})`,
    lane.kind === "float" && attrs.nofpclass && `nofpclass(${wordsFor(attrs.nofpclass, FLOAT_CLASSES).join(" ")})`,
  ];
  return joined(attributes, " ");
}

export function resultAttributesText(writer: Writer, attrs: Attributes, type: Type): string {
  return joined([attrs.convention], " ") + attributesText(writer, attrs, type);
}

/** Prints only those that change what a function computes. The rest only add undefined behaviour. */
export function functionAttributesText({ denormals, floatDenormals, fnAttrs = 0 }: Attributes): string {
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
  const { attrs, type } = load;
  const size = (kind: string, bytes?: number): OptionalWord =>
    type.kind === "ptr" && bytes && `!${kind} !{i64 ${bytes}}`;
  return [
    load.has(Flag.invariant) && "!invariant.load !{}",
    attrs.noundef && "!noundef !{}",
    type.kind === "ptr" && attrs.nonnull && "!nonnull !{}",
    laneType(type).kind === "float" && attrs.nofpclass && `!nofpclass !{i32 ${attrs.nofpclass}}`,
    size("align", attrs.align),
    size("dereferenceable", attrs.dereferenceable),
    size("dereferenceable_or_null", attrs.dereferenceableOrNull),
  ];
}

/** Each with a comma in front. */
export function attachmentsText(writer: Writer, inst: Instruction): string {
  const { op, attrs, scopes } = inst;
  const lane = laneType(inst.type);
  const bounds = signedBounds(attrs, lane).map((bound) => `${writer.type(lane)} ${bound}`);
  const hasRanges = op === "load" ? bounds.length > 0 : (op === "call" || op === "invoke") && bounds.length > 2;
  const scopeList = (kind: string, list: readonly AliasScope[] = []): OptionalWord =>
    list.length > 0 && `!${kind} !{${list.map((scope) => writer.scope(scope)).join(", ")}}`;
  const attachments = [
    hasRanges && `!range !{${bounds.join(", ")}}`,
    ...(op === "load" ? loadAttachments(inst) : []),
    scopeList("alias.scope", scopes?.within),
    // Scope declarations are not printed, and without them a renewed scope would claim too much.
    scopeList(
      "noalias",
      scopes?.apartFrom.filter(({ isRenewed }) => !isRenewed),
    ),
  ];
  return joined(attachments, ", ");
}
