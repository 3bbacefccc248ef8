// Puts a loop of *rounds*, each of several iterations, in front of a counted loop of one block. The original loop always
// runs the last iteration, so the code after it needs no change.
import { type Builder, CloneMap, Flag, I32, type Instruction, intConstant, type Loop, type Value } from "@phiddle/ir";
import type { CountedExit } from "../analysis/trip-count.ts";
import { builderBefore } from "../cfg/loop-form.ts";
import { copyInstruction } from "./copy.ts";
import { Expander } from "./expander.ts";
import { emitMinTripCount } from "./trip-count.ts";

/** What stands for an instruction in one copy of the body, if not a copy of it. Rounds count from 0. */
type Substitution = (inst: Instruction, copy: number, round: Value, builder: Builder) => Value | undefined;

export function emitRounds(loop: Loop, counted: CountedExit, copies: number, substitute?: Substitution): void {
  const { header } = loop;
  const preheader = loop.preheader!;
  const entry = preheader.terminator;
  const builder = builderBefore(loop);
  const code = new Expander(builder);
  const beforeLast = code.binary("add", emitMinTripCount(counted, code), -1);
  const rounds = code.binary("sdiv", beforeLast, copies);
  const [body, resume] = [builder.fn.addBlock("unrolled"), builder.fn.addBlock("unrolled.done")];
  builder.branch(code.compare("sgt", rounds, 0), body, resume);
  entry.erase();

  const phis = header.phis();
  const left = builder.moveTo(body).phi(I32, [[rounds, preheader]]);
  const firsts = phis.map((phi) => builder.phi(phi.type, [[phi.incoming(preheader), preheader]]));
  const round = builder.phi(I32, [[intConstant(I32, 0), preheader]]);
  let nexts: readonly Value[] = firsts;
  for (let copy = 0; copy < copies; copy++) {
    const map = new CloneMap();
    for (const [index, phi] of phis.entries()) map.values.set(phi, nexts[index]!);
    for (const inst of header.instructions().slice(phis.length, -1)) {
      map.values.set(inst, substitute?.(inst, copy, round, builder) ?? copyInstruction(inst, builder, map));
    }
    nexts = phis.map((phi) => map.value(phi.incoming(header)));
  }
  round.addIncoming(builder.binary("add", round, intConstant(I32, 1), Flag.nuw | Flag.nsw), body);
  firsts.forEach((first, index) => first.addIncoming(nexts[index]!, body));
  const fewer = builder.binary("add", left, intConstant(I32, -1));
  left.addIncoming(fewer, body);
  builder.branch(builder.compare("ne", fewer, intConstant(I32, 0)), body, resume);

  builder.moveTo(resume);
  phis.forEach((phi, index) => {
    const start = builder.phi(phi.type, [[phi.incoming(preheader), preheader]]);
    start.addIncoming(nexts[index]!, body);
    phi.removeIncoming(preheader);
    phi.addIncoming(start, resume);
  });
  builder.jump(header);
}
