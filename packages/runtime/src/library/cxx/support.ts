// What C++ programs need of their runtime: `new` and `delete`, guards of statics, and the ways to fail.
import { Fault } from "@phiddle/ir";
import type { HostFunction } from "../../host.ts";
import { type HostFunctions, nextSize, nothing, trap, writeInt } from "../c-data.ts";
import { free, MALLOC_ALIGN } from "../c/heap.ts";

function throwing(name: string): HostFunction {
  return () => {
    throw new Fault("unsupported", `throwing a C++ exception ('${name}') is not supported`);
  };
}

export const CXX: HostFunctions = {
  __cxa_guard_acquire: (host, args) => (host.read(args.pointer(), 1)[0] === 0 ? 1n : 0n),
  __cxa_guard_release: (host, args) => writeInt(host, args.pointer(), 8, 1n),
  __cxa_guard_abort: nothing,
  __cxa_pure_virtual: () => trap("a pure virtual function was called"),
  __cxa_allocate_exception: throwing("__cxa_allocate_exception"),
  __cxa_throw: throwing("__cxa_throw"),
  __cxa_begin_catch: throwing("__cxa_begin_catch"),
  __cxa_end_catch: throwing("__cxa_end_catch"),
  __cxa_rethrow: throwing("__cxa_rethrow"),
  _ZSt9terminatev: () => trap("'std::terminate' was called"),
  // `std::ios_base::Init`, which every file that includes <iostream> makes and destroys.
  _ZNSt8ios_base4InitC1Ev: nothing,
  _ZNSt8ios_base4InitD1Ev: nothing,
};

function operatorNew(isAligned: boolean): HostFunction {
  return (host, args) => host.allocate(nextSize(host, args), isAligned ? nextSize(host, args) : MALLOC_ALIGN);
}

/** The functions that have many mangled names. */
export function findCxxFunction(name: string): HostFunction | undefined {
  if (/^_Zn[wa][jmy](St11align_val_t)?(RKSt9nothrow_t)?$/.test(name)) return operatorNew(name.includes("align_val_t"));
  if (/^_Zd[la]Pv[jmy]?(St11align_val_t)?(RKSt9nothrow_t)?$/.test(name)) {
    return (host, args) => free(host, args.pointer());
  }
  if (name.startsWith("_ZSt21__glibcxx_assert_fail")) return () => trap("an assertion of the C++ library failed");
  const [, length, rest] = /^_ZSt(\d+)(__throw_.*)/.exec(name) ?? [];
  return rest === undefined ? undefined : throwing(`std::${rest.slice(0, Number(length))}`);
}
