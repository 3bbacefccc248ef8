// LLVM IR in the editor: its glossary and its highlighting.
import { COMMON_WORDS, Glossary } from "./glossary.ts";
import { BRACKETS, type SourceSyntax } from "./grammar.ts";

/** Instructions, flags, attributes and types. */
const LLVM_WORDS = `${COMMON_WORDS}
define = A function with a body.
declare = A function whose body is elsewhere.
ret = Returns to the caller.
br = Jumps to a block, or to one of two by an i1. Branching on poison is undefined behaviour.
switch = Jumps to the block of the case that matches, or else to the default.
indirectbr = Jumps to a block by its address.
call = Calls a function.
invoke = Calls a function, and goes to one block if it returns and to another if it throws.
callbr = Calls inline assembly that may jump to a block.
landingpad catchswitch catchpad cleanuppad = Receives an exception that is unwinding.
resume catchret cleanupret = Leaves the code that handles an exception.
unreachable = Reaching this is undefined behaviour.
add = Adds integers, wrapping on overflow.
sub = Subtracts integers, wrapping on overflow.
mul = Multiplies integers, keeping the low bits.
udiv urem = Unsigned quotient (udiv) or remainder (urem). A zero divisor is undefined behaviour.
sdiv = Signed division, towards zero. A zero divisor, or the minimum over -1, is undefined behaviour.
srem = Signed remainder, with the dividend's sign. Undefined wherever sdiv is.
shl = Shifts left. A count of the width or more gives poison.
lshr ashr = Shifts right, filling with zeros (lshr) or the sign (ashr). A count of the width or more gives poison.
and or xor = Combines two integers bit by bit.
fneg = Flips the sign bit of a float.
fadd fsub fmul fdiv = IEEE 754 arithmetic, rounded to nearest, ties to even.
frem = The remainder of floats with the dividend's sign, as C's fmod.
icmp fcmp = Compares integers or pointers (icmp), or floats (fcmp), giving an i1 for each lane.
phi = Takes the value that is paired with the block that control came from.
select = Picks one of two values by an i1. Poison in the other does no harm.
freeze = Turns poison or undef into some fixed value, and passes on any other.
extractelement insertelement = Reads one lane, or gives a vector with one replaced. An index out of range gives poison.
shufflevector = Picks lanes from two vectors by a constant mask.
extractvalue insertvalue = Reads a member of a struct or array value, or gives a copy with one replaced.
alloca = Reserves uninitialised stack memory until the function returns.
load = Reads a value from memory.
store = Writes a value to memory.
getelementptr = Computes an address from a base and indices, scaled by the type. It reads no memory.
fence = Orders memory accesses between threads.
cmpxchg = Atomically stores if memory holds the expected value. Gives the old value, and whether it stored.
atomicrmw = Atomically combines a value with memory, and gives the old contents.
va_arg = Takes the next variadic argument.
trunc = Drops the high bits of an integer.
zext sext = Widens an integer with zeros (zext) or copies of the sign (sext).
fptrunc fpext = Rounds a float to a narrower type (fptrunc), or widens it exactly (fpext).
fptoui fptosi = A float to an unsigned or signed integer, towards zero. Poison if it does not fit.
uitofp sitofp = An unsigned or signed integer to the nearest float.
ptrtoint ptrtoaddr = A pointer's address, as an integer.
inttoptr = Makes a pointer from an address.
bitcast = Reads the same bits as another type of the same size.
addrspacecast = Converts a pointer to another address space.
inbounds = Poison if the address leaves the object that the base points into. One past the end is allowed.
nusw = Poison if the signed offset overflows, or the address wraps.
disjoint = Poison if the operands share a set bit, so this is also an add.
nneg = Poison if the operand is negative.
samesign = Poison if the operands differ in sign.
volatile = The access may not be removed, or reordered with other volatile ones.
atomic unordered monotonic acquire release acq_rel seq_cst = Says how an indivisible access is ordered between threads.
tail musttail notail = The call may (tail), must (musttail) or must not (notail) reuse the caller's frame.
align = The address is a multiple of this many bytes.
noalias = Memory that is changed during the call is not reached both through this pointer and through an unrelated one.
nocapture captures = Limits what may be kept of the pointer after the call.
noundef = Undef or poison here is undefined behaviour.
nonnull = A null pointer here becomes poison.
dereferenceable dereferenceable_or_null = This many bytes can be read through the pointer, if it is not null.
readonly writeonly readnone memory = Limits what memory is read or written.
range nofpclass = A value outside the range, or in one of the excluded float classes, becomes poison.
byval = The callee gets its own copy of what the pointer points to.
sret = Points to where the result is to be written.
signext zeroext = The calling convention widens the value with its sign (signext) or zeros (zeroext).
immarg = The argument must be a constant.
nounwind = Never throws.
noreturn = Never returns.
willreturn mustprogress = Does not run forever (willreturn), or not without a visible effect (mustprogress).
nofree nosync norecurse = Does not free memory (nofree), talk to other threads (nosync), or call itself (norecurse).
speculatable = May be called where the program would not have called it.
alwaysinline noinline inlinehint optnone optsize = Guides the optimiser, and leaves the meaning alone.
internal private = Seen only inside this module.
dso_local = Resolves within the same linked program or library.
unnamed_addr local_unnamed_addr = Only the contents matter, not the address.
global constant = A variable of the module, which may (global) or may not (constant) be written.
poison = The result of a broken promise. It spreads, and is undefined behaviour in a branch or an address.
undef = Any bits, which may differ at each use.
zeroinitializer = Zero in every member.
half bfloat float double fp128 = A float of 16 (half, bfloat), 32 (float), 64 (double) or 128 bits.
ptr = An address in memory.
void = No value.
label = The type of a block's name.
`;

/** Without the types that end their names. */
const LLVM_INTRINSICS = `
abs fabs = The absolute value.
smin smax umin umax = The lesser or greater of two signed (s) or unsigned (u) integers.
scmp ucmp = -1, 0 or 1, as the first integer is less than, equal to or greater than the second.
minnum maxnum minimumnum maximumnum = The lesser or greater float. A quiet NaN loses to a number.
minimum maximum = The lesser or greater float. NaN wins, and -0 is less than +0.
fma = a * b + c with one rounding.
fmuladd = a * b + c, fused or not as the target likes.
sqrt sin cos tan asin acos atan atan2 sinh cosh tanh exp exp2 exp10 log log2 log10 pow ldexp frexp copysign = As the C function of this name, but it never sets errno.
powi = A float to an integer power.
floor ceil trunc = Rounds to a whole number: down (floor), up (ceil) or towards zero (trunc).
round lround llround = Rounds to the nearest whole number, ties away from zero.
roundeven rint nearbyint lrint llrint = Rounds to the nearest whole number, ties to even.
is.fpclass = Whether a float is in one of the classes of the mask.
fptosi.sat fptoui.sat = A float to an integer, clamped to its range. NaN gives 0.
ctpop = Counts the set bits.
ctlz cttz = Counts leading (ctlz) or trailing (cttz) zeros. If the flag is true, 0 gives poison.
bswap bitreverse = Reverses the bytes (bswap) or the bits.
fshl fshr = Shifts two integers as one, by a count modulo the width. With equal operands it rotates.
sadd.sat uadd.sat ssub.sat usub.sat sshl.sat ushl.sat = Clamps to the type's range instead of wrapping.
sadd.with.overflow uadd.with.overflow ssub.with.overflow usub.with.overflow smul.with.overflow umul.with.overflow = Gives the wrapped result, and whether it overflowed.
memcpy = Copies bytes between ranges that are the same or do not overlap.
memmove = Copies bytes between ranges that may overlap.
memset = Fills memory with one byte.
lifetime.start lifetime.end = Marks where a stack object begins or ceases to be usable.
assume = A false condition is undefined behaviour.
expect = Gives its first operand, and hints at its likely value.
trap = Stops the program.
dbg = Tells a debugger about a source variable.
vector.reduce = Combines all lanes into one value. Float sums and products go in order, unless reassoc is set.
masked.load masked.store = Accesses consecutive elements, only in the lanes that the mask enables.
masked.gather masked.scatter = Accesses memory through a pointer for each lane that the mask enables.
matrix.multiply matrix.transpose = Works on matrices that are held in vectors, column by column.
matrix.column.major.load matrix.column.major.store = Accesses a matrix whose columns lie a stride apart.
va_start va_end va_copy = Begins, ends or copies a walk over variadic arguments.
stacksave stackrestore = Saves the top of the stack, or frees the allocas made since.
`.replaceAll(/^.+?(?= = )/gm, (names) => names.replaceAll(/\S+/g, "@llvm.$&"));

const glossary = new Glossary(LLVM_WORDS + LLVM_INTRINSICS);

/** Types are appended to an intrinsic's name, so its longest known prefix counts. */
function explain(word: string, before: string): string | undefined {
  return word.startsWith("@llvm.") ? glossary.explainPrefix(word) : glossary.explain(word, before);
}

const OPCODES = `
  ret br switch indirectbr invoke callbr resume catchswitch catchret cleanupret unreachable
  fneg add fadd sub fsub mul fmul udiv sdiv fdiv urem srem frem shl lshr ashr and or xor
  extractelement insertelement shufflevector extractvalue insertvalue
  alloca load store fence cmpxchg atomicrmw getelementptr
  trunc zext sext fptrunc fpext fptoui fptosi uitofp sitofp ptrtoint ptrtoaddr inttoptr bitcast addrspacecast
  gep icmp fcmp phi select freeze call va_arg landingpad catchpad cleanuppad`;
const TYPES = "void half bfloat float double fp128 x86_fp80 ppc_fp128 ptr label token metadata opaque vscale x";
const CONSTANTS = "true false null none undef poison zeroinitializer";

const words = (text: string): string[] => text.trim().split(/\s+/);

export const llvm: SourceSyntax = {
  words: glossary.words,
  explain,
  configuration: {
    comments: { lineComment: ";" },
    brackets: BRACKETS,
    colorizedBracketPairs: [],
    wordPattern: /[%@]"[^"]*"|%[-\w$.#]+|[%@!#]?[-\w$.]+/,
  },
  tokens: {
    opcodes: words(OPCODES),
    types: words(TYPES),
    constants: words(CONSTANTS),
    // Alive2's names may hold a `#`.
    identifier: /(?:[-\w$.#]+|"[^"]*")/,
    tokenizer: {
      root: [
        [/;.*/, "comment"],
        [/^\s*@identifier:/, "label"],
        // A label between the margins of a pasted table.
        [/@identifier:(?=\s*(?:[;|]|$))/, "label"],
        [/(label)(\s+)(%@identifier)/, ["type", "", "label"]],
        [/%@identifier/, "local"],
        [/[@]@identifier/, "global"],
        // Debug records, attachments, alignments and whole definitions of metadata recede behind the code.
        [/#dbg_\w+\(.*|(?:tail )?call void [@]llvm\.dbg\..*/, "metadata"],
        [/^(?:![-\w$.]+|attributes #\d+) = .*/, "metadata"],
        [/,\s*(?:align \d+|![-\w$.]+)|[!#][-\w$.]*/, "metadata"],
        [/c?"[^"]*"?/, "string"],
        [/[usf]?0x[KLMHR]?[\da-fA-F]+|[-+]?\d+(?:\.\d*)?(?:[eE][-+]?\d+)?/, "number"],
        [/i\d+\b/, "type"],
        [
          /[a-zA-Z_][\w.]*/,
          { cases: { "@opcodes": "opcode", "@types": "type", "@constants": "number", "@default": "keyword" } },
        ],
      ],
    },
  },
};
