// The functions that a program may call without defining them.
import { Exit, type HostFunction } from "../host.ts";

const FUNCTIONS = new Map<string, HostFunction>([
  [
    "exit",
    (_host, args) => {
      throw new Exit(Number(args.int()));
    },
  ],
]);

export const findHostFunction = (name: string): HostFunction | undefined => FUNCTIONS.get(name);
