// The nodes of libstdc++'s lists and trees, each of which starts with a row of pointer-sized fields.
import type { Host, Pointer } from "../../host.ts";
import { step } from "../c-data.ts";

const fieldOf = (host: Host, node: Pointer, field: number): Pointer => step(node, field * host.layout.pointerSize);

export const follow = (host: Host, node: Pointer, field: number): Pointer =>
  host.readPointer(fieldOf(host, node, field));

export function point(host: Host, node: Pointer, field: number, target: Pointer): void {
  host.writePointer(fieldOf(host, node, field), target);
}
