// The `emit` command: a function or its module as LLVM IR, a Graphviz graph or WebAssembly.
import { toBase64 } from "@exodus/bytes/base64.js";
import { chooseEntryPoint, compileRoots, type EntryPoint, linkRoots } from "@phiddle/harness";
import { type Module, throwIfInvalid } from "@phiddle/ir";
import { printModule } from "@phiddle/llvm";
import { optimize } from "@phiddle/optimizer";
import type { EmitOptions, EmitReply } from "@phiddle/protocol";
import { describeGraph, failure, locate, toDot } from "@phiddle/source";
import type { Compiled } from "@phiddle/wasm";
import { disassemble } from "./pipeline/disassemble.ts";

/** The function that the request names, or else all of the default function's module. */
function rootsOf({ fn, document }: EntryPoint, request: EmitOptions): string[] {
  if (request.function !== undefined) return [fn.name];
  return document.functions.filter(({ module }) => module === fn.module).map(({ name }) => name);
}

function moduleToPrint(entryPoint: EntryPoint, request: EmitOptions): Module {
  const { module } = entryPoint.fn;
  const { passes, reassociate } = request;
  const error = [...module.functions.values(), ...module.variables.values()].find((item) => item.error)?.error;
  if (!passes && !error) return module;
  if (request.function === undefined) throwIfInvalid(error);
  const roots = rootsOf(entryPoint, request);
  const source = (passes && module.lowerForSpeed?.()) ?? module;
  return optimize(linkRoots(source, roots), { roots, passes: passes ?? [], reassociate }).module;
}

function compileRequest(entryPoint: EntryPoint, request: EmitOptions): Compiled {
  const roots = rootsOf(entryPoint, request);
  if (roots.length === 1) return entryPoint.compiled(request.reassociate);
  const { module } = entryPoint.fn;
  return compileRoots(linkRoots(module.lowerForSpeed?.() ?? module, roots), roots, request.reassociate);
}

async function emitForm(entryPoint: EntryPoint, request: EmitOptions): Promise<Partial<EmitReply>> {
  if (request.to === "llvm") return { text: printModule(moduleToPrint(entryPoint, request)) };
  if (request.to === "dot") return { text: toDot(describeGraph(entryPoint.fn, entryPoint.document)) };
  const { bytes, signatures } = compileRequest(entryPoint, request);
  return request.to === "wat"
    ? { text: await disassemble(bytes), signatures }
    : { base64: toBase64(bytes), signatures };
}

export async function emit(request: EmitOptions): Promise<EmitReply> {
  try {
    const entryPoint = chooseEntryPoint(request);
    return {
      status: "ok",
      diagnostics: locate(request.source, entryPoint.warnings),
      ...(await emitForm(entryPoint, request)),
    };
  } catch (error) {
    return failure(request.source, error);
  }
}
