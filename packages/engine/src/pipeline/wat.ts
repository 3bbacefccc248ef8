// The compiled module as text, with the source of each line. The back end marks origins with `nop`s, which are taken out.
import { chooseEntryPoint } from "@phiddle/harness";
import type { Origin } from "@phiddle/ir";
import { optimize } from "@phiddle/optimizer";
import type { FunctionRequest, WatView } from "@phiddle/protocol";
import { failure } from "@phiddle/source";
import { compile } from "@phiddle/wasm";
import { disassemble } from "./disassemble.ts";

/** These go with the marked instruction that follows them. */
const OPERAND = /^\s*(local\.get|\w+\.const) /;
/** These go with the marked instruction before them. */
const SEQUEL = /^\s*(local\.set|local\.tee|drop|br_if|if)\b/;

function followTrail(marked: string, trail: readonly Origin[]): Pick<WatView, "text" | "spans"> {
  const lines: string[] = [];
  const spans: (Origin | undefined)[] = [];
  let marks = 0;
  let operands = 0;
  let origin: Origin | undefined;
  for (const line of marked.split("\n")) {
    if (line.trim() === "nop") {
      origin = trail[marks++];
      spans.fill(origin, spans.length - operands);
      continue;
    }
    lines.push(line);
    spans.push(origin ?? (SEQUEL.test(line) ? spans.at(-1) : undefined));
    operands = OPERAND.test(line) ? operands + 1 : 0;
    origin = undefined;
  }
  return { text: lines.join("\n"), spans };
}

export async function viewWat(request: FunctionRequest): Promise<WatView> {
  try {
    const { fn, optimizerInput } = chooseEntryPoint(request);
    const roots = [fn.name];
    const { module } = optimize(optimizerInput, { roots, reassociate: request.reassociate });
    const trail: Origin[] = [];
    const marked = await disassemble(compile(module, roots, trail).bytes);
    return { status: "ok", diagnostics: [], ...followTrail(marked, trail), bytes: compile(module, roots).bytes };
  } catch (error) {
    return failure(request.source, error);
  }
}
