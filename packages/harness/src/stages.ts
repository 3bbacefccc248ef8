// The optimiser's work on one function. No stage is kept: the optimiser runs again to print the one that is asked for.
import { Fault, type IrFunction } from "@phiddle/ir";
import { printFunction, printModule } from "@phiddle/llvm";
import { optimize, type Remark } from "@phiddle/optimizer";
import type {
  FunctionRequest,
  PipelineView,
  RemarkView,
  StageRequest,
  StageSummary,
  StageView,
} from "@phiddle/protocol";
import { failure } from "@phiddle/source";
import { chooseEntryPoint } from "./entry-point.ts";

function visitStages(request: FunctionRequest, visit: (pass: string, fn: IrFunction) => void): readonly Remark[] {
  const {
    optimizerInput: module,
    fn: { name: entry },
  } = chooseEntryPoint(request);
  const options = { roots: [entry], reassociate: request.reassociate };
  visit("input", optimize(module, { ...options, passes: [] }).module.functions.get(entry)!);
  return optimize(module, { ...options, onChange: (pass, fn) => fn.name === entry && visit(pass, fn) }).remarks;
}

/** Inlining and unrolling copy a loop, and each copy may get the same remark. */
function describeRemarks(remarks: readonly Remark[]): RemarkView[] {
  const distinct = new Map<string, RemarkView>();
  for (const { kind, message, origin } of remarks) {
    if (!origin) continue;
    const asksToReorder = message.endsWith("allow reordering?");
    distinct.set(`${origin.start} ${message}`, { kind, message, span: origin, asksToReorder });
  }
  return [...distinct.values()].toSorted((a, b) => a.span.start - b.span.start);
}

export function viewPipeline(request: FunctionRequest): PipelineView {
  try {
    const stages: StageSummary[] = [];
    const remarks = visitStages(request, (pass, fn) => stages.push({ pass, instructions: fn.instructions().length }));
    return { status: "ok", diagnostics: [], stages, remarks: describeRemarks(remarks) };
  } catch (error) {
    return failure(request.source, error);
  }
}

interface StageTexts {
  before?: string;
  after?: string;
  module?: string;
}

function printTexts(request: StageRequest): StageTexts {
  const texts: StageTexts = {};
  let index = 0;
  visitStages(request, (_, fn) => {
    if (index === request.stage - 1) texts.before = printFunction(fn);
    if (index === request.stage) Object.assign(texts, { after: printFunction(fn), module: printModule(fn.module) });
    index++;
  });
  if (!texts.after) throw new Fault("invalid", `there is no stage ${request.stage}; the last is ${index - 1}`);
  return texts;
}

export function viewStage(request: StageRequest): StageView {
  try {
    return { status: "ok", diagnostics: [], ...printTexts(request) };
  } catch (error) {
    return failure(request.source, error);
  }
}

/** The whole module at a stage; -1 is the last. */
export function printStage(request: FunctionRequest, stage: number): string {
  let count = 0;
  if (stage < 0) visitStages(request, () => count++);
  return printTexts({ ...request, stage: stage < 0 ? count + stage : stage }).module!;
}
