// The compiled part of libstdc++'s `std::list`: a ring of nodes, one of which is the list's own header.
import type { Host, Pointer } from "../../host.ts";
import { type HostFunctions, isSame } from "../c-data.ts";
import { follow, point } from "./nodes.ts";

const [NEXT, PREVIOUS] = [0, 1];

function join(host: Host, first: Pointer, second: Pointer): void {
  point(host, first, NEXT, second);
  point(host, second, PREVIOUS, first);
}

function insertBefore(host: Host, position: Pointer, first: Pointer, last: Pointer): void {
  join(host, follow(host, position, PREVIOUS), first);
  join(host, last, position);
}

/** Moves the nodes from `first` up to `end`. */
function transfer(host: Host, position: Pointer, first: Pointer, end: Pointer): void {
  if (isSame(position, end) || isSame(first, end)) return;
  const last = follow(host, end, PREVIOUS);
  join(host, follow(host, first, PREVIOUS), end);
  insertBefore(host, position, first, last);
}

export const CXX_LIST: HostFunctions = {
  _ZNSt8__detail15_List_node_base7_M_hookEPS0_(host, args) {
    const node = args.pointer();
    insertBefore(host, args.pointer(), node, node);
  },
  _ZNSt8__detail15_List_node_base9_M_unhookEv(host, args) {
    const node = args.pointer();
    join(host, follow(host, node, PREVIOUS), follow(host, node, NEXT));
  },
  _ZNSt8__detail15_List_node_base11_M_transferEPS0_S1_: (host, args) =>
    transfer(host, args.pointer(), args.pointer(), args.pointer()),
  _ZNSt8__detail15_List_node_base10_M_reverseEv(host, args) {
    const header = args.pointer();
    let node = header;
    do {
      const next = follow(host, node, NEXT);
      point(host, node, NEXT, follow(host, node, PREVIOUS));
      point(host, node, PREVIOUS, next);
      node = next;
    } while (!isSame(node, header));
  },
  _ZNSt8__detail15_List_node_base4swapERS0_S1_(host, args) {
    const [one, other] = [args.pointer(), args.pointer()];
    if (isSame(one, other)) return;
    const [firstOfOne, firstOfOther] = [follow(host, one, NEXT), follow(host, other, NEXT)];
    transfer(host, one, firstOfOther, other);
    if (!isSame(firstOfOne, one)) transfer(host, other, firstOfOne, isSame(firstOfOther, other) ? one : firstOfOther);
  },
};
