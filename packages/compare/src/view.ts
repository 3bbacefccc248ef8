// A comparison as the page shows it: each side's text and run, and the elements that differ.
import { toBase64 } from "@exodus/bytes/base64.js";
import { flatten, memrefOf, parametersOf, placeMemref, type Port, spreadFields, viewRun } from "@phiddle/harness";
import { type CompareView, type Inputs, isBuffer, type JsonValue, type SideView } from "@phiddle/protocol";
import { dtypeSize } from "@phiddle/protocol/buffers";
import { inputsFor } from "./report.ts";
import type { Finding } from "./search/search.ts";
import { spreadTypes } from "./sides/descriptors.ts";
import type { CompareSide, CompareSides, SideRun } from "./sides/side.ts";

const SECONDS_IF_ENDLESS = 0.5;

/** An MLIR argument as the arguments of the LLVM IR that it was lowered to, which start at `position`. */
function loweredArguments(value: JsonValue, port: Port, position: number, { side, encoded }: SideRun): JsonValue[] {
  const memref = memrefOf(port);
  if (!memref || !isBuffer(value)) return [flatten(value, port)];
  const { layout } = side.signature.module;
  const { geometry, base } = placeMemref(memref, value.shape, layout);
  const { bytes } = encoded.buffers.find((buffer) => buffer.value === value)!;
  const count = bytes.length / dtypeSize(value.dtype, layout);
  const isBare = memref.kind === "buffer" && memref.isBare;
  const flat = { dtype: value.dtype, shape: [count], base64: toBase64(bytes), offset: base };
  const memory = isBare && !memref.element.shape ? value : flat;
  const fields = spreadFields<JsonValue>({ ...geometry, allocated: { arg: position + 1, offset: base }, data: memory });
  if (side.hasDescriptors) return fields;
  if (isBare) return [memory];
  const parts = fields.slice(1);
  return [
    memref.kind === "buffer" ? parts : [geometry.sizes.length, { dtype: "ptr", shape: [parts.length], data: parts }],
  ];
}

function ownInputs(run: SideRun, finding: Finding): Inputs {
  const { side } = run;
  const inputs = inputsFor(side, finding);
  if (side.signature === side.entryPoint.fn) return inputs;
  const args: JsonValue[] = [];
  parametersOf(side.signature).forEach((port, index) => {
    args.push(...loweredArguments(inputs.args[index]!, port, args.length, run));
  });
  return { ...inputs, args };
}

/** A test's definition holds its CHECK lines, which would drown a diff. */
function withoutComments(text: string): string {
  const lines = text.split(/\r\n?|\n/).filter((line) => !/^\s*(;|\/\/|$)/.test(line));
  return lines.map((line) => line.trimEnd()).join("\n");
}

function viewSide({ request, entryPoint }: CompareSide, finding: Finding | undefined, index: number): SideView {
  const { name, extent } = entryPoint.fn;
  const own = { ...request, function: name };
  const seconds = finding?.runs[index]!.outcome.fault?.status === "limit" ? SECONDS_IF_ENDLESS : undefined;
  const inputs = finding && ownInputs(finding.runs[index]!, finding);
  const engine = finding?.runs[index]!.isCompiled ? "wasm" : "interpreter";
  const run = inputs && viewRun({ ...own, ...inputs, engine, seconds });
  return {
    request: own,
    language: entryPoint.document.language,
    text: withoutComments(entryPoint.document.text.slice(extent?.start, extent?.end)),
    run,
  };
}

/** For each parameter of the signature: the side's own name for it, or for its buffer. */
function ownNames({ signature, entryPoint, hasDescriptors }: CompareSide): string[] {
  const names = parametersOf(entryPoint.fn).map(({ name }) => name);
  if (!hasDescriptors) return names;
  return parametersOf(signature).map((port) => names.splice(0, spreadTypes(port).length).slice(0, 2).at(-1)!);
}

/** For each value that differs, a mask of its differing elements, under each side's name for it. */
function differingElements({ mismatches, inputs, runs: [, secondRun] }: Finding): Record<string, Uint8Array> {
  const secondNames = ownNames(secondRun.side);
  const entries = mismatches.flatMap(({ key, first, indices }) => {
    const marks = new Uint8Array(first.count());
    for (const index of indices) marks[index] = 1;
    const secondName = secondNames[inputs.args.indexOf(key)];
    return [first.name, secondName ?? first.name].map((name) => [name, marks] as const);
  });
  return Object.fromEntries(entries);
}

export function viewFinding(
  sides: CompareSides,
  finding: Finding | undefined,
): Pick<CompareView, "sides" | "differing"> {
  return {
    sides: [viewSide(sides[0], finding, 0), viewSide(sides[1], finding, 1)],
    differing: finding && differingElements(finding),
  };
}
