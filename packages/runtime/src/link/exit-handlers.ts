// `atexit` and `__cxa_atexit`. Handlers wait in a linked list, newest first, and run before the global destructors.
import {
  addHiddenFunction,
  boolConstant,
  Builder,
  DESTRUCTORS,
  functionType,
  I1,
  I32,
  numberOf,
  OWN_PREFIX,
  PTR,
  structType,
  symbolConstant,
  VOID,
  zeroOf,
} from "@phiddle/ir";
import type { IrFunction, Module, Value } from "@phiddle/ir";
import { callFree, callMalloc, callThrough, type IrDefinitions, sizeType } from "./definition.ts";

const LIST = `${OWN_PREFIX}exit_handlers`;
const PROCEDURE = functionType(VOID, []);
const NODE = structType([PTR, PTR, PTR, I1]);
const Field = { next: 0, handler: 1, argument: 2, takesArgument: 3 };

function addRunner(module: Module): IrFunction {
  const fn = addHiddenFunction(module, `${OWN_PREFIX}run_exit_handlers`, PROCEDURE);
  const [loop, pop] = [fn.addBlock(), fn.addBlock()];
  const [withArgument, without, done] = [fn.addBlock(), fn.addBlock(), fn.addBlock()];
  const builder = new Builder(fn.entry);
  builder.jump(loop);

  const pointer = builder.moveTo(loop).load(PTR, symbolConstant(LIST));
  builder.branch(builder.compare("eq", pointer, zeroOf(PTR)), done, pop);

  const node = builder.moveTo(pop).load(NODE, pointer);
  const handler = builder.extractValue(node, Field.handler);
  const argument = builder.extractValue(node, Field.argument);
  builder.store(builder.extractValue(node, Field.next), symbolConstant(LIST));
  callFree(builder, pointer);
  builder.branch(builder.extractValue(node, Field.takesArgument), withArgument, without);

  callThrough(builder.moveTo(withArgument), handler, VOID, [argument]);
  builder.jump(loop);
  callThrough(builder.moveTo(without), handler, VOID, []);
  builder.jump(loop);
  builder.moveTo(done).ret();
  return fn;
}

function addList(module: Module): void {
  const align = module.layout.alignOf(PTR);
  module.variables.set(LIST, { name: LIST, type: PTR, initializer: zeroOf(PTR), isConstant: false, align });
  const destructors = module.functions.get(DESTRUCTORS) ?? addHiddenFunction(module, DESTRUCTORS, PROCEDURE);
  if (!destructors.entry.isFinished) new Builder(destructors.entry).ret();
  Builder.before(destructors.entry.first!).call(addRunner(module), []);
}

function register(builder: Builder, [handler, argument]: readonly Value[]): Value {
  const { module } = builder.fn;
  if (!module.variables.has(LIST)) addList(module);
  const pointer = callMalloc(builder, numberOf(sizeType(module), module.layout.allocSize(NODE)));
  const next = builder.load(PTR, symbolConstant(LIST));
  const fields = [next, handler!, argument ?? zeroOf(PTR), boolConstant(argument !== undefined)];
  fields.forEach((field, index) => builder.store(field, builder.gep(NODE, pointer, [0, index])));
  builder.store(pointer, symbolConstant(LIST));
  return zeroOf(I32);
}

export const EXIT_HANDLERS: IrDefinitions = {
  atexit: { types: () => [functionType(I32, [PTR])], build: register },
  __cxa_atexit: { types: () => [functionType(I32, [PTR, PTR, PTR])], build: register },
};
