// Runs passes over a copy of a prepared module.
import {
  cloneModule,
  isMarkerOp,
  removeUnreachableBlocks,
  type Block,
  type IrFunction,
  type Module,
} from "@phiddle/ir";
import { CallGraph, reachableFunctions } from "./analysis/call-graph.ts";
import type { Pass, Remark } from "./pass.ts";
import { stagesOf } from "./pipeline.ts";

export interface OptimizeOptions {
  /** The functions that are called from outside. Others go once nothing refers to them. */
  readonly roots: readonly string[];
  /** The names of passes, or `default`, run in order. Without them, the default pipeline runs. */
  readonly passes?: readonly string[];
  /** Float reductions may be reordered though they have no flag for it. */
  readonly reassociate?: boolean;
  /** Leaves out the passes that vectorise. */
  readonly staysScalar?: boolean;
  /** Called after each pass that changed a function. */
  readonly onChange?: (pass: string, fn: IrFunction) => void;
}

interface Optimized {
  readonly module: Module;
  readonly remarks: readonly Remark[];
}

export function optimize(prepared: Module, options: OptimizeOptions): Optimized {
  const { roots, passes = ["default"], reassociate = false, onChange } = options;
  const stages = stagesOf(passes);
  const module = cloneModule(prepared);
  for (const fn of module.definitions()) removeUnreachableBlocks(fn);
  for (const inst of module.instructions()) if (isMarkerOp(inst.op)) inst.erase();
  const calls = new CallGraph(module);
  const finishedLoops = new Set<Block>();
  const remarks: Remark[] = [];

  function runStage(stage: readonly Pass[], fn: IrFunction): void {
    // A pass that found nothing to do will find nothing until another has made a change.
    const idle = new Set<Pass>();
    for (const pass of stage) {
      if (idle.has(pass) || (pass.vectorizes && options.staysScalar)) continue;
      const changed = pass.run(fn, {
        reassociate,
        calls,
        finishedLoops,
        remark(kind, message, origin) {
          if (!fn.isHidden) remarks.push({ pass: pass.name, functionName: fn.name, kind, message, origin });
        },
      });
      if (changed) {
        idle.clear();
        onChange?.(pass.name, fn);
      }
      if (!changed || pass.isIdempotent) idle.add(pass);
    }
  }

  for (const stage of stages) {
    for (const fn of calls.calleesFirst) {
      if (module.functions.has(fn.name)) runStage(stage, fn);
    }
    removeUnusedFunctions(module, roots);
  }
  return { module, remarks };
}

function removeUnusedFunctions(module: Module, roots: readonly string[]): void {
  const used = reachableFunctions(module, roots);
  for (const name of module.functions.keys()) {
    if (!used.has(name)) module.functions.delete(name);
  }
}
