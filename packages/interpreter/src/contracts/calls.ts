// Opens the monitors that a call's contract needs, and checks the call as a whole against its function attributes.
import { Fault, FnAttr, type Instruction, type IrFunction, type Note } from "@phiddle/ir";
import type { Pointer } from "@phiddle/runtime";
import type { Allocation, MemoryAccess } from "../memory/allocations.ts";
import { allocationName, bytesText } from "../memory/faults.ts";
import { holds } from "../memory/memory.ts";
import type { State } from "../state.ts";
import { type Lane, worstTaint } from "../values/lanes.ts";
import { AccessHistory, type SavedMonitor } from "./access-history.ts";
import { scopedCallMonitor } from "./alias-scopes.ts";
import { ArgumentMonitor } from "./arguments.ts";
import { attrsOf, type Contract, isAlwaysMonitored, type PossibleAliases } from "./contracts.ts";
import { ACCESS, fnAttrsOf, Use } from "./memory-effects.ts";
import { type Monitor, Watch } from "./monitors.ts";
import { accessFault, hideBytes } from "./violations.ts";

export type ArgumentLanes = readonly (readonly Lane[])[];

const noteOn = ({ origin }: IrFunction): Note => ({ message: "its attributes are here", origin });

function violation(callee: IrFunction, text: string): Fault {
  return new Fault("ub", `'@${callee.name}' ${text}`, undefined, [noteOn(callee)]);
}

/** Checks a call's memory effects on other memory than its arguments' and its own, and on the outside world. */
class EffectsMonitor implements Monitor {
  readonly depth: number;
  readonly watches: number;
  readonly #state: State;
  readonly #contract: Contract;
  readonly #argumentTags: readonly number[];
  /** Later allocations are the call's own. */
  readonly #lastId: number;
  readonly #writes = new AccessHistory();

  constructor(state: State, contract: Contract, argumentTags: readonly number[]) {
    const { forbidden } = contract;
    this.#state = state;
    this.#contract = contract;
    this.#argumentTags = argumentTags;
    this.#lastId = state.memory.allocations.lastId;
    this.depth = state.depth + 1;
    this.watches = (forbidden & Use.read ? Watch.reads : Watch.none) | (forbidden & ACCESS ? Watch.writes : Watch.none);
  }

  onAccess(access: MemoryAccess): void {
    const { allocation, provenance, isWrite } = access;
    const { callee, forbidden } = this.#contract;
    if (allocation.isReadOnly || !this.#isOther(allocation, provenance)) return;
    const rule = `the memory effects of '@${callee.name}'`;
    if (!isWrite) {
      const isUnwritten = (at: number): boolean => this.#writes.siteOf(allocation, at, true) === undefined;
      hideBytes(this.#state, access, `${allocationName(allocation)} was read, against ${rule}`, isUnwritten);
    } else if (forbidden & Use.write && !this.#isErrno(allocation)) {
      throw accessFault(`write against ${rule}`, access, noteOn(callee));
    } else this.#writes.record(access, 1, 0, () => false);
  }

  onFree(block: Allocation, provenance: number): void {
    const { callee, forbidden, fnAttrs } = this.#contract;
    if (!(forbidden & Use.free) || !this.#isOther(block, provenance)) return;
    const rule = fnAttrs & FnAttr.noFree ? "'nofree'" : "its memory effects";
    throw violation(callee, `frees ${allocationName(block)} that it did not allocate, against ${rule}`);
  }

  onEffect(effect: string): void {
    if (this.#contract.forbidden & Use.effect)
      throw violation(this.#contract.callee, `${effect}, against its memory effects`);
  }

  onReturn(result: readonly Lane[]): readonly Lane[] {
    for (const tag of this.#argumentTags) this.#state.memory.allocations.tags.retire(tag, "any");
    return result;
  }

  save(): SavedMonitor {
    return this.#writes.save();
  }

  #isOther({ id, isGuessed }: Allocation, provenance: number): boolean {
    const { tags } = this.#state.memory.allocations;
    const mayBeBased = (tag: number): boolean =>
      tags.isBasedOn(provenance, tag) || (isGuessed && tags.idOf(tag) === id);
    return id <= this.#lastId && !this.#argumentTags.some(mayBeBased);
  }

  #isErrno({ id }: Allocation): boolean {
    const errno = this.#state.hostState.get("errno") as Pointer | undefined;
    return (this.#contract.fnAttrs & FnAttr.mayWriteErrno) !== 0 && errno?.allocation === id;
  }
}

function checkAllocation(state: State, { callee, call }: Contract, args: ArgumentLanes, block: Lane): void {
  const sizes = callee.returnAttrs.allocSize ?? call?.attrs.allocSize ?? [];
  const size = sizes.reduce((product, index) => product * Number(args[index]?.[0]?.bits ?? 0), 1);
  const allocation = state.memory.allocations.get(block.provenance);
  if (sizes.length > 0 && allocation && !holds(allocation, Number(block.bits), size)) {
    throw violation(callee, `returns less than the ${bytesText(size)} of its 'allocsize'`);
  }
  const align = args[callee.params.findIndex((param) => attrsOf(param, call).allocAlign)]?.[0]?.bits;
  if (align && block.bits % align !== 0n)
    throw violation(callee, `returns a pointer that lacks its 'allocalign' of ${align}`);
}

function checkResult(state: State, contract: Contract, args: ArgumentLanes, result: readonly Lane[]): void {
  const { callee, call, fnAttrs } = contract;
  if (fnAttrs & FnAttr.noReturn) throw violation(callee, "returns, but is 'noreturn'");
  if (fnAttrs & FnAttr.noCreateUndefOrPoison && worstTaint(result) && !worstTaint(args.flat())) {
    throw violation(callee, "makes poison or undef of defined arguments, but is 'nocreateundeforpoison'");
  }
  const param = callee.params.find((each) => each.type === callee.type.returns && attrsOf(each, call).returned);
  const differs = (lane: Lane, at: number): boolean =>
    !lane.taint && !result[at]!.taint && lane.bits !== result[at]!.bits;
  if (param && args[param.id]!.some(differs)) {
    throw violation(callee, `returns another value than '%${param.name ?? param.id}', which is 'returned'`);
  }
  if (callee.type.returns.kind === "ptr" && !result[0]!.taint) checkAllocation(state, contract, args, result[0]!);
}

/** The calls in progress, innermost first, each with its attributes and those of the instruction that made it. */
function* activeCalls(state: State): Generator<{ fn: IrFunction; fnAttrs: number }> {
  for (let depth = state.depth; depth > 0; depth--) {
    const { fn } = state.siteAt(depth).owner;
    if (!fn.isHidden) yield { fn, fnAttrs: fnAttrsOf(fn, depth > 1 ? state.siteAt(depth - 1).inst : undefined) };
  }
}

/**
 * The fault for a run in which no call in progress will return, if one of them is `willreturn`. `reason` is a clause.
 */
export function brokenWillReturn(state: State, reason: string): Fault | undefined {
  const call = [...activeCalls(state)].find(({ fnAttrs }) => fnAttrs & FnAttr.willReturn);
  return call && violation(call.fn, `is 'willreturn', but ${reason}`);
}

/** The stack allocations of the current call. */
function ownStack({ stack, depth }: State): Allocation[] {
  return stack
    .slice(stack.findLastIndex((entry) => entry.depth < depth) + 1)
    .flatMap((entry) => (entry.depth === depth ? [entry.allocation] : []));
}

const TAIL_VIOLATION = "a 'tail' call uses its caller's stack";

/** Checks a `tail` call of an intrinsic such as `memcpy`, which has become an operation. */
export function checkTailAccess(state: State, access: MemoryAccess): void {
  const { allocation } = access;
  if (allocation.kind === "stack" && ownStack(state).includes(allocation)) throw accessFault(TAIL_VIOLATION, access);
}

function watchCallerStack(state: State, call: Instruction, args: ArgumentLanes): void {
  const { allocations } = state.memory;
  const passed = args.flat().map(({ provenance }) => allocations.get(provenance));
  const onAccess = (access: MemoryAccess): void => {
    throw accessFault(TAIL_VIOLATION, access, { message: "the call is here", origin: call.origin });
  };
  for (const allocation of ownStack(state)) {
    if (!allocations.hasEscaped(allocation) && !passed.includes(allocation)) continue;
    state.monitors.open({ depth: state.depth + 1, allocation, watches: Watch.all, onAccess });
  }
}

function hasAlias(
  { memory: { allocations } }: State,
  allocation: Allocation,
  rivals: PossibleAliases,
  args: ArgumentLanes,
): boolean {
  const pointsThere = ({ provenance }: Lane): boolean => allocations.tags.idOf(provenance) === allocation.id;
  return (
    (rivals.inMemory && allocations.hasEscaped(allocation)) || rivals.args.some((at) => args[at]!.some(pointsThere))
  );
}

/**
 * Call it just before a call begins, once `byval` arguments are copied. Returns the arguments, tagged for the monitors.
 */
export function openMonitors(state: State, contract: Contract, given: ArgumentLanes): ArgumentLanes {
  const { callee, call } = contract;
  const { monitors } = state;
  const { allocations } = state.memory;
  if (contract.mayRecurse && [...activeCalls(state)].some(({ fn }) => fn === callee)) {
    throw violation(callee, "is called within itself, but is 'norecurse'");
  }
  if (contract.watchesCallerStack) watchCallerStack(state, call!, given);
  if (contract.isScoped && callee.hasBody) monitors.open(scopedCallMonitor(state));
  if (contract.checksResult) {
    const onReturn = (result: readonly Lane[]): readonly Lane[] => (
      checkResult(state, contract, given, result),
      result
    );
    monitors.open({ depth: state.depth + 1, watches: Watch.none, onReturn });
  }

  const args = given.slice();
  if (contract.forbidden !== 0) {
    const tagged = (lane: Lane): Lane =>
      lane.provenance === 0 ? lane : { ...lane, provenance: allocations.tags.add(lane.provenance, undefined) };
    given.forEach((lanes, at) => (args[at] = lanes.map(tagged)));
    const tags = args.flat().map(({ provenance }) => provenance);
    monitors.open(new EffectsMonitor(state, contract, tags.filter(Boolean)));
  }
  for (const paramContract of contract.params) {
    const { param, aliases } = paramContract;
    args[param.id] = args[param.id]!.map((lane) => {
      const allocation = lane.taint ? undefined : allocations.get(lane.provenance);
      const isAliased =
        allocation !== undefined && aliases !== undefined && hasAlias(state, allocation, aliases, given);
      if (!allocation || !(isAliased || isAlwaysMonitored(paramContract))) return lane;
      return {
        ...lane,
        provenance: monitors.open(new ArgumentMonitor(state, contract, paramContract, lane, isAliased)).tag,
      };
    });
  }
  return args;
}
