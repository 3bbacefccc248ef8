// How a C program ends, and `errno`.
import { type Host, type HostFunction, type Pointer, ProgramExit } from "../../host.ts";
import { decodeText, type HostFunctions, staticBlock, trap } from "../c-data.ts";
import { allocateZeroed } from "./heap.ts";

export const errnoOf = (host: Host): Pointer => staticBlock(host, "errno", () => allocateZeroed(host, 4));

const failAssertion = (host: Host, condition: Pointer): never =>
  trap(`assertion failed: ${decodeText(host.readString(condition))}`);

const exit: HostFunction = (_host, args) => {
  throw new ProgramExit(Number(args.int()));
};

export const PROCESS: HostFunctions = {
  exit,
  abort: () => trap("'abort' was called"),
  __assert_fail: (host, args) => failAssertion(host, args.pointer()),
  // Apple's, which names the function, file and line first.
  __assert_rtn(host, args) {
    args.pointer();
    args.pointer();
    args.int();
    failAssertion(host, args.pointer());
  },
  __errno_location: errnoOf,
  __error: errnoOf,
  "host.poll": (host) => host.poll?.(),
};
