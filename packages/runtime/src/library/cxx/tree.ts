// The compiled part of libstdc++'s `std::map` and `std::set`: a red-black tree, as in Cormen et al., chapter 13.
// The header is red. Its parent is the root, whose parent it is, and its children are the least and greatest nodes.
import { type Host, type HostFunction, NULL, type Pointer } from "../../host.ts";
import { type HostFunctions, isNull, isSame, readInt, writeInt } from "../c-data.ts";
import { follow, point } from "./nodes.ts";

const [PARENT, LEFT, RIGHT] = [1, 2, 3];
const opposite = (side: number): number => (side === LEFT ? RIGHT : LEFT);

const isRed = (host: Host, node: Pointer): boolean => !isNull(node) && readInt(host, node, 32) === 0n;
const paint = (host: Host, node: Pointer, colour: "red" | "black"): void =>
  writeInt(host, node, 32, colour === "red" ? 0n : 1n);
const copyColour = (host: Host, to: Pointer, from: Pointer): void => host.copy(to, from, 4);

const parentOf = (host: Host, node: Pointer): Pointer => follow(host, node, PARENT);
const sideOf = (host: Host, parent: Pointer, child: Pointer): number =>
  isSame(follow(host, parent, LEFT), child) ? LEFT : RIGHT;
const isHeader = (host: Host, node: Pointer): boolean =>
  isRed(host, node) && isSame(parentOf(host, parentOf(host, node)), node);

function outermost(host: Host, node: Pointer, side: number): Pointer {
  for (let child = follow(host, node, side); !isNull(child); child = follow(host, node, side)) node = child;
  return node;
}

/** The next node in order on that side, or the header. */
function neighbour(host: Host, node: Pointer, side: number): Pointer {
  if (isHeader(host, node)) return follow(host, node, opposite(side));
  const child = follow(host, node, side);
  if (!isNull(child)) return outermost(host, child, opposite(side));
  for (;;) {
    const parent = parentOf(host, node);
    if (isHeader(host, parent) || sideOf(host, parent, node) !== side) return parent;
    node = parent;
  }
}

function attach(host: Host, parent: Pointer, field: number, child: Pointer): void {
  point(host, parent, field, child);
  if (!isNull(child)) point(host, child, PARENT, parent);
}

function replace(host: Host, header: Pointer, node: Pointer, by: Pointer): void {
  const parent = parentOf(host, node);
  attach(host, parent, isSame(parent, header) ? PARENT : sideOf(host, parent, node), by);
}

/** Moves the node down to that side. */
function rotate(host: Host, header: Pointer, node: Pointer, side: number): void {
  const risen = follow(host, node, opposite(side));
  attach(host, node, opposite(side), follow(host, risen, side));
  replace(host, header, node, risen);
  attach(host, risen, side, node);
}

function insert(host: Host, side: number, node: Pointer, parent: Pointer, header: Pointer): void {
  const isFirst = isSame(parent, header);
  for (const end of [LEFT, RIGHT]) {
    point(host, node, end, NULL);
    if (isFirst || (end === side && isSame(follow(host, header, end), parent))) point(host, header, end, node);
  }
  attach(host, parent, isFirst ? PARENT : side, node);
  paint(host, node, "red");
  insertFixup(host, header, node);
  paint(host, parentOf(host, header), "black");
}

function insertFixup(host: Host, header: Pointer, node: Pointer): void {
  const parent = parentOf(host, node);
  if (isSame(parent, header) || !isRed(host, parent)) return;
  const grandparent = parentOf(host, parent);
  const side = sideOf(host, grandparent, parent);
  const uncle = follow(host, grandparent, opposite(side));
  paint(host, grandparent, "red");
  if (isRed(host, uncle)) {
    paint(host, parent, "black");
    paint(host, uncle, "black");
    return insertFixup(host, header, grandparent);
  }
  if (sideOf(host, parent, node) !== side) rotate(host, header, parent, side);
  paint(host, follow(host, grandparent, side), "black");
  rotate(host, header, grandparent, opposite(side));
}

function erase(host: Host, node: Pointer, header: Pointer): Pointer {
  for (const end of [LEFT, RIGHT]) {
    if (isSame(follow(host, header, end), node)) point(host, header, end, neighbour(host, node, opposite(end)));
  }
  const hasTwoChildren = [LEFT, RIGHT].every((side) => !isNull(follow(host, node, side)));
  const removed = hasTwoChildren ? neighbour(host, node, RIGHT) : node;
  const child = follow(host, removed, isNull(follow(host, removed, LEFT)) ? RIGHT : LEFT);
  const parent = parentOf(host, removed);
  const wasRed = isRed(host, removed);
  replace(host, header, removed, child);
  if (hasTwoChildren) {
    replace(host, header, node, removed);
    for (const side of [LEFT, RIGHT]) attach(host, removed, side, follow(host, node, side));
    copyColour(host, removed, node);
  }
  if (!wasRed) deleteFixup(host, header, child, isSame(parent, node) ? removed : parent);
  return node;
}

/** The paths through `node`, which may be null, are one black node short. */
function deleteFixup(host: Host, header: Pointer, node: Pointer, parent: Pointer): void {
  if (isRed(host, node)) return paint(host, node, "black");
  if (isSame(parent, header)) return;
  const near = sideOf(host, parent, node);
  const far = opposite(near);
  const sibling = (): Pointer => follow(host, parent, far);
  const hasRedNephew = (side: number): boolean => isRed(host, follow(host, sibling(), side));
  if (isRed(host, sibling())) {
    paint(host, sibling(), "black");
    paint(host, parent, "red");
    rotate(host, header, parent, near);
  }
  if (!hasRedNephew(near) && !hasRedNephew(far)) {
    paint(host, sibling(), "red");
    return deleteFixup(host, header, parent, parentOf(host, parent));
  }
  if (!hasRedNephew(far)) rotate(host, header, sibling(), far);
  copyColour(host, sibling(), parent);
  paint(host, parent, "black");
  paint(host, follow(host, sibling(), far), "black");
  rotate(host, header, parent, near);
}

const increment: HostFunction = (host, args) => neighbour(host, args.pointer(), RIGHT);
const decrement: HostFunction = (host, args) => neighbour(host, args.pointer(), LEFT);

export const CXX_TREE: HostFunctions = {
  _ZSt18_Rb_tree_incrementPSt18_Rb_tree_node_base: increment,
  _ZSt18_Rb_tree_incrementPKSt18_Rb_tree_node_base: increment,
  _ZSt18_Rb_tree_decrementPSt18_Rb_tree_node_base: decrement,
  _ZSt18_Rb_tree_decrementPKSt18_Rb_tree_node_base: decrement,
  _ZSt29_Rb_tree_insert_and_rebalancebPSt18_Rb_tree_node_baseS0_RS_: (host, args) =>
    insert(host, args.int() & 1n ? LEFT : RIGHT, args.pointer(), args.pointer(), args.pointer()),
  _ZSt28_Rb_tree_rebalance_for_erasePSt18_Rb_tree_node_baseRS_: (host, args) =>
    erase(host, args.pointer(), args.pointer()),
};
