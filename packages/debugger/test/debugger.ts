// Drives the debugger as the page does, and tells of moments in few words.
import type { DebugRequest, Direction, Moment, Move, StepKind } from "@phiddle/protocol";
import { commands } from "../../engine/src/index.ts";

export const forward = (kind: StepKind): Move => ({ kind, direction: "forward" });
export const backward = (kind: StepKind): Move => ({ kind, direction: "backward" });

export class Debugger {
  moment: Moment;
  readonly #request: Omit<DebugRequest, "step">;

  constructor(request: Omit<DebugRequest, "step">) {
    this.#request = request;
    this.moment = commands.debug({ ...request, step: 0 }, { kind: "stay" });
  }

  move(move: Move, more: Partial<DebugRequest> = {}): this {
    this.moment = commands.debug({ ...this.#request, step: this.moment.step, ...more }, move);
    return this;
  }

  runTo(line: number, direction: Direction = "forward"): this {
    return this.move({ kind: "line", line, direction });
  }

  /** The source line of each frame, outermost first. */
  get lines(): number[] {
    return this.moment.frames.map(({ span }) => this.#request.source.slice(0, span.start).split("\n").length);
  }

  value(name: string): string | undefined {
    return this.moment.values.find((value) => value.name === name)?.text;
  }

  elements(name: string): unknown[] {
    const tensor = this.moment.tensors.find((other) => other.name === name);
    return tensor?.kind === "tensor" ? [...tensor.elements] : [];
  }
}
