// Opens the monitors that a call's contract needs, and holds the call as a whole to its function attributes.
import { Fault, FnAttr, type Instruction, type IrFunction, type Note } from "@phiddle/ir";
import type { Pointer } from "@phiddle/runtime";
import { type Allocation, type MemoryAccess } from "../memory/allocations.ts";
import { allocationName, bytesText } from "../memory/faults.ts";
import { holds } from "../memory/memory.ts";
import type { State } from "../state.ts";
import { worstTaint, type Lane } from "../values/lanes.ts";
import { AccessHistory, type Saved } from "./access-history.ts";
import { scopedCallMonitor } from "./alias-scopes.ts";
import { ArgumentMonitor } from "./arguments.ts";
import { accessFault, hideBytes } from "./breaches.ts";
import { attrsOf, type Contract, isAlwaysMonitored, type Rivals } from "./contracts.ts";
import { Watch, type Monitor } from "./monitors.ts";
import { ACCESS, fnAttrsOf, Use } from "./uses.ts";

export type Args = readonly (readonly Lane[])[];

const noteOn = ({ origin }: IrFunction): Note => ({ message: "its attributes are here", origin });

function breach(callee: IrFunction, text: string): Fault {
  return new Fault("ub", `'@${callee.name}' ${text}`, undefined, [noteOn(callee)]);
}

/** What a call may do to memory that is neither its arguments' nor its own, and to the world. */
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
    const { barred } = contract;
    this.#state = state;
    this.#contract = contract;
    this.#argumentTags = argumentTags;
    this.#lastId = state.memory.allocations.lastId;
    this.depth = state.depth + 1;
    this.watches = (barred & Use.read ? Watch.reads : Watch.none) | (barred & ACCESS ? Watch.writes : Watch.none);
  }

  onAccess(access: MemoryAccess): void {
    const { allocation, provenance, isWrite } = access;
    const { callee, barred } = this.#contract;
    if (allocation.isReadOnly || !this.#isOther(allocation, provenance)) return;
    const rule = `the memory effects of '@${callee.name}'`;
    if (!isWrite) {
      const isUnwritten = (at: number): boolean => this.#writes.siteOf(allocation, at, true) === undefined;
      hideBytes(this.#state, access, `${allocationName(allocation)} was read, against ${rule}`, isUnwritten);
    } else if (barred & Use.write && !this.#isErrno(allocation)) {
      throw accessFault(`write against ${rule}`, access, noteOn(callee));
    } else this.#writes.record(access, 1, 0, () => false);
  }

  onFree(block: Allocation, provenance: number): void {
    const { callee, barred, fnAttrs } = this.#contract;
    if (!(barred & Use.free) || !this.#isOther(block, provenance)) return;
    const rule = fnAttrs & FnAttr.noFree ? "'nofree'" : "its memory effects";
    throw breach(callee, `frees ${allocationName(block)} that it did not allocate, against ${rule}`);
  }

  onEffect(effect: string): void {
    if (this.#contract.barred & Use.effect)
      throw breach(this.#contract.callee, `${effect}, against its memory effects`);
  }

  onReturn(result: readonly Lane[]): readonly Lane[] {
    for (const tag of this.#argumentTags) this.#state.memory.allocations.tags.spend(tag, "any");
    return result;
  }

  save(): Saved {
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

function checkAllocation(state: State, { callee, call }: Contract, args: Args, block: Lane): void {
  const sizes = callee.returnAttrs.allocSize ?? call?.attrs.allocSize ?? [];
  const size = sizes.reduce((product, index) => product * Number(args[index]?.[0]?.bits ?? 0), 1);
  const allocation = state.memory.allocations.get(block.provenance);
  if (sizes.length > 0 && allocation && !holds(allocation, Number(block.bits), size)) {
    throw breach(callee, `returns less than the ${bytesText(size)} of its 'allocsize'`);
  }
  const align = args[callee.params.findIndex((param) => attrsOf(param, call).allocAlign)]?.[0]?.bits;
  if (align && block.bits % align !== 0n)
    throw breach(callee, `returns a pointer that lacks its 'allocalign' of ${align}`);
}

function checkResult(state: State, contract: Contract, args: Args, result: readonly Lane[]): void {
  const { callee, call, fnAttrs } = contract;
  if (fnAttrs & FnAttr.noReturn) throw breach(callee, "returns, but is 'noreturn'");
  if (fnAttrs & FnAttr.noCreateUndefOrPoison && worstTaint(result) && !worstTaint(args.flat())) {
    throw breach(callee, "makes poison or undef of defined arguments, but is 'nocreateundeforpoison'");
  }
  const param = callee.params.find((each) => each.type === callee.type.returns && attrsOf(each, call).returned);
  const differs = (lane: Lane, at: number): boolean =>
    !lane.taint && !result[at]!.taint && lane.bits !== result[at]!.bits;
  if (param && args[param.id]!.some(differs)) {
    throw breach(callee, `returns another value than '%${param.name ?? param.id}', which is 'returned'`);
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

/** For when none of the calls in progress will return. `reason` is a clause. */
export function brokenWillReturn(state: State, reason: string): Fault | undefined {
  const call = [...activeCalls(state)].find(({ fnAttrs }) => fnAttrs & FnAttr.willReturn);
  return call && breach(call.fn, `is 'willreturn', but ${reason}`);
}

/** The stack allocations of the current call. */
function ownStack({ stack, depth }: State): Allocation[] {
  return stack
    .slice(stack.findLastIndex((entry) => entry.depth < depth) + 1)
    .flatMap((entry) => (entry.depth === depth ? [entry.allocation] : []));
}

const TAIL_BREACH = "a 'tail' call uses its caller's stack";

/** For an intrinsic, which is no call here. */
export function checkTailAccess(state: State, access: MemoryAccess): void {
  const { allocation } = access;
  if (allocation.kind === "stack" && ownStack(state).includes(allocation)) throw accessFault(TAIL_BREACH, access);
}

function spareStack(state: State, call: Instruction, args: Args): void {
  const { allocations } = state.memory;
  const passed = args.flat().map(({ provenance }) => allocations.get(provenance));
  const onAccess = (access: MemoryAccess): void => {
    throw accessFault(TAIL_BREACH, access, { message: "the call is here", origin: call.origin });
  };
  for (const allocation of ownStack(state)) {
    if (!allocations.hasEscaped(allocation) && !passed.includes(allocation)) continue;
    state.monitors.open({ depth: state.depth + 1, allocation, watches: Watch.all, onAccess });
  }
}

function hasRival({ memory: { allocations } }: State, allocation: Allocation, rivals: Rivals, args: Args): boolean {
  const pointsThere = ({ provenance }: Lane): boolean => allocations.tags.idOf(provenance) === allocation.id;
  return (
    (rivals.inMemory && allocations.hasEscaped(allocation)) || rivals.args.some((at) => args[at]!.some(pointsThere))
  );
}

/** For a call that is about to begin, with its copies made. Gives the arguments with the tags that the monitors look for. */
export function openMonitors(state: State, contract: Contract, given: Args): Args {
  const { callee, call } = contract;
  const { monitors } = state;
  const { allocations } = state.memory;
  if (contract.mayRecurse && [...activeCalls(state)].some(({ fn }) => fn === callee)) {
    throw breach(callee, "is called within itself, but is 'norecurse'");
  }
  if (contract.sparesStack) spareStack(state, call!, given);
  if (contract.isScoped && callee.hasBody) monitors.open(scopedCallMonitor(state));
  if (contract.checksResult) {
    const onReturn = (result: readonly Lane[]): readonly Lane[] => (
      checkResult(state, contract, given, result),
      result
    );
    monitors.open({ depth: state.depth + 1, watches: Watch.none, onReturn });
  }

  const args = given.slice();
  if (contract.barred !== 0) {
    const tagged = (lane: Lane): Lane =>
      lane.provenance === 0 ? lane : { ...lane, provenance: allocations.tags.add(lane.provenance, undefined) };
    given.forEach((lanes, at) => (args[at] = lanes.map(tagged)));
    const tags = args.flat().map(({ provenance }) => provenance);
    monitors.open(new EffectsMonitor(state, contract, tags.filter(Boolean)));
  }
  for (const promises of contract.params) {
    const { param, rivals } = promises;
    args[param.id] = args[param.id]!.map((lane) => {
      const allocation = lane.taint ? undefined : allocations.get(lane.provenance);
      const isRivalled = allocation !== undefined && rivals !== undefined && hasRival(state, allocation, rivals, given);
      if (!allocation || !(isRivalled || isAlwaysMonitored(promises))) return lane;
      return {
        ...lane,
        provenance: monitors.open(new ArgumentMonitor(state, contract, promises, lane, isRivalled)).tag,
      };
    });
  }
  return args;
}
