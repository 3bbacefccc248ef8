import { expect, test } from "vitest";
import { Random } from "../../../test/random.ts";
import * as ir from "../../index.ts";
import { accepts, IntrinsicCall } from "./intrinsic.ts";
import { INTRINSICS } from "./table.ts";

const SCALARS = [ir.I1, ir.I8, ir.I16, ir.I32, ir.I64, ir.F16, ir.F32, ir.F64, ir.PTR];
const TYPES = [...SCALARS, ...[1, 2, 4].flatMap((length) => SCALARS.map((lane) => ir.vectorType(length, lane)))];

/** Its types are mostly akin to one another, as those of a valid call are. */
function randomCall(arity: number, random: Random): IntrinsicCall {
  const [first, second] = [random.pick(TYPES), random.pick(TYPES)];
  const akin = [first, first, second, ir.laneType(first)];
  const types = [...akin, ir.withLaneType(first, ir.I1), ir.PTR, ir.I32];
  const args = Array.from({ length: arity }, () => random.pick(types)).map((type) =>
    type.kind === "int" ? ir.intConstant(type, random.pick([-1, 0, 1, 2])) : ir.zeroOf(type),
  );
  return new IntrinsicCall(random.pick([...akin, ir.VOID, ir.structType([first, random.pick(types)])]), args, 0);
}

/** Its `main` returns what the call gives. */
function moduleCalling(name: string, { type, args }: IntrinsicCall): ir.Module {
  const module = new ir.Module();
  const params = args.map((arg) => arg.type);
  const callee = module.addFunction(name, ir.functionType(type, params));
  const builder = new ir.Builder(module.addFunction("main", ir.functionType(type, [])).addBlock());
  const result = builder.call(callee, args);
  builder.ret(type === ir.VOID ? undefined : result);
  return module;
}

test("whatever types an intrinsic accepts, it expands into valid IR", () => {
  const random = new Random(1);
  let expansions = 0;
  for (const intrinsic of INTRINSICS) {
    const name = intrinsic.name.startsWith("xla.") ? intrinsic.name : `llvm.${intrinsic.name}`;
    const arity = intrinsic.params === "any" ? 1 : intrinsic.params.length;
    const calls = Array.from({ length: 500 }, () => randomCall(arity, random));
    for (const call of calls.filter((each) => accepts(intrinsic, each)).slice(0, 8)) {
      const module = moduleCalling(name, call);
      const problems = ir.prepare(module, ["main"]).definitions().flatMap(ir.verifyFunction);
      expect(problems, `${name} as ${ir.typeText(module.functions.get(name)!.type)}`).toEqual([]);
      expansions++;
    }
  }
  expect(expansions).toBeGreaterThan(500);
});
