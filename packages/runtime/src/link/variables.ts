// Defines the external variables that belong to a language's runtime, so that they are not taken for inputs.
import {
  I8,
  intConstant,
  OWN_PREFIX,
  PTR,
  symbolConstant,
  zeroOf,
  type GlobalVariable,
  type Module,
} from "@phiddle/ir";
import { mangled } from "../library/demangled.ts";
import { DESCRIPTORS } from "../library/c/stdio.ts";

/** glibc's names and Apple's. */
const STREAM = /^(?:__)?(stdin|stdout|stderr)p?$/;

/** Zeros will do: the module's handle, C++'s type information for its own types, and the markers of glibc and Rust. */
const TOKEN =
  /^(__dso_handle|_ZTVN10__cxxabiv1\w+|_ZTIP?K?[a-z]|_ZSt7nothrow|__libc_single_threaded|__rust_no_alloc_shim_is_unstable)$/;

function addFile(module: Module, stream: keyof typeof DESCRIPTORS): string {
  const name = OWN_PREFIX + stream;
  const initializer = intConstant(I8, DESCRIPTORS[stream]);
  module.variables.set(name, { name, type: I8, initializer, isConstant: true, align: 16 });
  return name;
}

export function defineVariable(module: Module, variable: GlobalVariable): void {
  const { name, type } = variable;
  const stream = STREAM.exec(name)?.[1] as keyof typeof DESCRIPTORS | undefined;
  if (stream && type === PTR) {
    module.variables.set(name, { ...variable, initializer: symbolConstant(addFile(module, stream)) });
  } else if (TOKEN.test(mangled(name))) {
    module.variables.set(name, { ...variable, initializer: zeroOf(type) });
  }
}
