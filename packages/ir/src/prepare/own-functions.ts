// Functions that the source does not have. Their names keep them apart from a program's own `sin` or `malloc`.
import { zeroOf } from "../constants.ts";
import { Builder } from "../edit/builder.ts";
import { mapLanes } from "../edit/idioms.ts";
import type { IrFunction, Module, Value } from "../module.ts";
import { callType, F32, F64, type FunctionType, functionType, I32 } from "../types.ts";

export const OWN_PREFIX = "phiddle.";

export function addHiddenFunction(module: Module, name: string, type: FunctionType): IrFunction {
  const fn = module.addFunction(name, type);
  fn.isHidden = true;
  fn.isInternal = true;
  fn.addBlock("entry");
  return fn;
}

/** The C library's function of this name, whatever the program means by it. */
export function declareHostFunction(module: Module, name: string, type: FunctionType): IrFunction {
  return module.functions.get(OWN_PREFIX + name) ?? module.addFunction(OWN_PREFIX + name, type);
}

/** Calls the C library's function on each lane, in the lanes' format. C has no 16-bit floats, so those go through `float`. */
export function callLibmOnLanes(builder: Builder, name: string, args: readonly Value[], flags = 0): Value {
  const call = (lanes: Value[]): Value => {
    const { type } = lanes[0]!;
    if (type !== F32 && type !== F64) {
      return builder.cast("fptrunc", call(lanes.map((lane) => builder.cast("fpext", lane, F32))), type);
    }
    const callee = declareHostFunction(builder.fn.module, type === F32 ? `${name}f` : name, callType(type, lanes));
    return builder.call(callee, lanes, flags);
  };
  return mapLanes(builder, args, call);
}

const MEMORY_AFTER = `${OWN_PREFIX}memory.after`;

export const isMemoryAfter = ({ name, isHidden }: IrFunction): boolean => isHidden && name.startsWith(MEMORY_AFTER);

/**
 * A lower bound, as an `i32`, on the bytes from a pointer on that can be loaded, or stored unchanged, whatever object
 * they belong to. Its body answers zero, and a back end that knows better may answer more.
 */
export function memoryAfter(builder: Builder, pointer: Value): Value {
  const { module } = builder.fn;
  const name = `${MEMORY_AFTER}.${pointer.type.kind === "ptr" ? pointer.type.space : 0}`;
  let fn = module.functions.get(name);
  if (!fn) {
    fn = addHiddenFunction(module, name, functionType(I32, [pointer.type]));
    fn.effect = "pure";
    new Builder(fn.entry).ret(zeroOf(I32));
  }
  return builder.call(fn, [pointer]);
}
