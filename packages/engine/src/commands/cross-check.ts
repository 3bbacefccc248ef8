// Holds a WebAssembly run against the interpreter's.
import { Flag, type Instruction } from "@phiddle/ir";
import { withoutNanSigns } from "@phiddle/runtime";
import { INEXACT } from "../compare/judging/vary-floats.ts";
import {
  elementName,
  numberText,
  type CrossCheck,
  type Elements,
  type PlainValue,
  type RunOptions,
  type RunView,
  type Tensor,
} from "../protocol/index.ts";
import { chooseSubject } from "../subject.ts";
import { isFloatDtype } from "../values/dtypes.ts";
import { POINTER_ELSEWHERE } from "../values/views.ts";
import { viewRun } from "./run.ts";

/**
 * Of the largest magnitude in a tensor. Reordering a long sum can lose this much; a miscompile seldom so little.
 * Compare measures what rounding allows instead, by variants that are too slow to follow every run.
 */
const ROUNDING_TOLERANCE = { f16: 5e-2, bf16: 2e-1, f32: 1e-3, f64: 1e-9 };

interface Difference {
  readonly text: string;
  readonly isRounding: boolean;
}

function difference(what: string, compiled: string, interpreted: string, isRounding = false): Difference {
  return { text: `${what} is ${compiled} in WebAssembly, but ${interpreted} in the interpreter`, isRounding };
}

function largestMagnitude(elements: Elements): number {
  let largest = 1;
  for (const element of elements) {
    if (Number.isFinite(element)) largest = Math.max(largest, Math.abs(Number(element)));
  }
  return largest;
}

/** The first that rounding cannot explain, or else the first. Poison and undef allow anything. */
function compareTensors(compiled: Tensor, reference: Tensor): Difference | undefined {
  const { dtype, elements, marks } = reference;
  const tolerance = isFloatDtype(dtype) ? ROUNDING_TOLERANCE[dtype] * largestMagnitude(elements) : -1;
  let first: Difference | undefined;
  for (let index = 0; index < elements.length; index++) {
    const [got, wanted] = [compiled.elements[index]!, elements[index]!];
    if (Object.is(got, wanted) || marks?.[index]) continue;
    const isRounding = Math.abs(Number(got) - Number(wanted)) <= tolerance;
    if (isRounding && first) continue;
    first = difference(elementName(reference, index), numberText(dtype, got), numberText(dtype, wanted), isRounding);
    if (!isRounding) break;
  }
  return first;
}

const isMarked = (value: Tensor | PlainValue): boolean =>
  value.kind === "tensor" ? value.marks !== undefined : /\b(poison|undef)\b/.test(value.text);

function compareValues(
  compiled: Tensor | PlainValue | undefined,
  reference: Tensor | PlainValue,
): Difference | undefined {
  if (compiled?.kind === "tensor" && reference.kind === "tensor") return compareTensors(compiled, reference);
  // In a table, WebAssembly cannot tell such a pointer from a number.
  if (isMarked(reference) || (reference.kind === "plain" && reference.text.includes(POINTER_ELSEWHERE))) {
    return undefined;
  }
  const [got, wanted] = [compiled, reference].map((value) => (value?.kind === "plain" ? value.text : "something else"));
  return got === wanted ? undefined : difference(reference.name, got!, wanted!);
}

function compareOutput(what: string, compiled: string, reference: string): Difference | undefined {
  if (withoutNanSigns(compiled) === withoutNanSigns(reference)) return undefined;
  const [got, wanted] = [compiled.split("\n"), reference.split("\n")];
  const mismatch = wanted.findIndex(
    (line, index) => index >= got.length || withoutNanSigns(line) !== withoutNanSigns(got[index]!),
  );
  const index = mismatch < 0 ? wanted.length : mismatch;
  return difference(
    `line ${index + 1} of ${what}`,
    JSON.stringify(got[index] ?? ""),
    JSON.stringify(wanted[index] ?? ""),
  );
}

function differences(compiled: RunView, reference: RunView): Difference[] {
  if (compiled.status !== "ok") return [difference("the outcome", `'${compiled.status}'`, "a clean end")];
  const compiledValues = new Map(compiled.values.map((value) => [value.name, value]));
  const [got, wanted] = [compiled, reference].map(({ exitCode }) => String(exitCode ?? "absent"));
  return [
    ...reference.values.map((value) => compareValues(compiledValues.get(value.name), value)),
    compareOutput("the output", compiled.stdout, reference.stdout),
    compareOutput("the error output", compiled.stderr, reference.stderr),
    got === wanted ? undefined : difference("the exit code", got!, wanted!),
  ].filter((found) => found !== undefined);
}

function judge(request: RunOptions, found: readonly Difference[]): Pick<CrossCheck, "verdict" | "difference"> {
  if (found.length === 0) return { verdict: "agree" };
  const instructions = chooseSubject(request).program.module.instructions();
  const isInexact = request.reassociate || instructions.some((inst) => inst.flags & (INEXACT | Flag.nsz));
  const unexplained = found.find(({ isRounding }) => !(isRounding && isInexact));
  if (!unexplained) return { verdict: "rounding", difference: found[0]!.text };
  return { verdict: "differ", difference: unexplained.text + possibleCause(instructions, isInexact) };
}

function possibleCause(instructions: readonly Instruction[], isInexact: boolean): string {
  if (isInexact) return ". Floats may be reordered here, which can be the cause";
  if (instructions.some(({ op }) => op === "freeze")) return ". 'freeze' may choose any value, which can be the cause";
  if (instructions.some(({ callee }) => callee?.hasBody && callee.params.some(({ facts }) => facts.noalias))) {
    return ". A call may break a promise of 'noalias', which can be the cause";
  }
  if (instructions.some(({ op }) => op === "ptrtoint")) {
    return ". Each engine has its own addresses, which can be the cause";
  }
  return "";
}

export function crossCheck(request: RunOptions, compiled: RunView): CrossCheck {
  const reference = viewRun({ ...request, engine: "interpreter" });
  const { status, diagnostics, counts, internal } = reference;
  if (internal) return { status, diagnostics, internal, verdict: "fault" };
  if (status !== "ok") return { status, diagnostics, counts, verdict: status === "limit" ? "unfinished" : "fault" };
  const marked = reference.values.some(isMarked) ? reference : undefined;
  return { status, diagnostics, counts, marked, ...judge(request, differences(compiled, reference)) };
}
