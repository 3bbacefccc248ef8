// MLIR in the editor: its glossary and its highlighting.
import { COMMON_WORDS, Glossary } from "./glossary.ts";
import { BRACKETS, type SourceSyntax } from "./grammar.ts";
import { llvm } from "./llvm.ts";

/** The ops that we run, and the types. */
const MLIR_WORDS = `${COMMON_WORDS}
affine.for = A loop with affine bounds and a constant step. The upper bound is excluded.
affine.if = Runs a region if its operands lie in an integer set.
affine.parallel scf.parallel scf.forall = A loop nest whose iterations may run in any order.
affine.yield scf.yield vector.yield memref.atomic_yield memref.alloca_scope.return scf.reduce.return = Ends a region, and hands values to the op around it.
affine.apply = Evaluates an affine map. Its mod and floordiv round down.
affine.min affine.max = The least or greatest result of an affine map.
affine.delinearize_index affine.linearize_index = Splits a flat index into coordinates, or joins them into one.
affine.load affine.store memref.load memref.store = Reads or writes one element of a memref. The indices must be in bounds.
affine.vector_load affine.vector_store vector.load vector.store = Reads or writes a vector of consecutive elements.
affine.prefetch memref.prefetch = Hints that an element will be needed.
affine.dma_start affine.dma_wait = Starts a copy between memrefs, or waits for it.
arith.addi index.add = Adds integers, wrapping on overflow.
arith.subi index.sub = Subtracts integers, wrapping on overflow.
arith.muli index.mul = Multiplies integers, keeping the low bits.
arith.divsi arith.divui index.divs index.divu = Signed (s) or unsigned (u) division, towards zero. A zero divisor is undefined behaviour.
arith.remsi arith.remui index.rems index.remu = Signed (s) or unsigned (u) remainder. A signed one has the dividend's sign.
arith.ceildivsi arith.ceildivui index.ceildivs index.ceildivu = Divides integers, rounding up.
arith.floordivsi index.floordivs = Divides signed integers, rounding down.
arith.shli index.shl = Shifts left. A count of the width or more gives poison.
arith.shrsi arith.shrui index.shrs index.shru = Shifts right, filling with the sign (s) or zeros (u).
arith.andi arith.ori arith.xori index.and index.or index.xor = Combines two integers bit by bit.
arith.minsi arith.minui arith.maxsi arith.maxui index.mins index.minu index.maxs index.maxu = The lesser or greater of two signed (s) or unsigned (u) integers.
arith.mulsi_extended arith.mului_extended = The low and high halves of the full product.
arith.addui_extended = The wrapped sum, and its carry.
arith.negf = Flips the sign of a float.
arith.addf arith.subf arith.mulf arith.divf = IEEE 754 arithmetic, rounded to nearest, ties to even.
arith.remf = The remainder of floats, with the dividend's sign.
arith.minimumf arith.maximumf = The lesser or greater float. NaN wins, and -0 is less than +0.
arith.minnumf arith.maxnumf = The lesser or greater float. NaN loses to a number.
arith.extsi arith.extui = Widens an integer with its sign (s) or zeros (u).
arith.trunci = Drops the high bits of an integer.
arith.extf arith.truncf = Widens a float (extf), or rounds it to a narrower type (truncf).
arith.sitofp arith.uitofp = A signed or unsigned integer to the nearest float.
arith.fptosi arith.fptoui = A float to a signed or unsigned integer, towards zero.
arith.bitcast vector.bitcast = Reads the same bits as another type.
arith.index_cast index.casts = Converts between index and an integer, extending the sign.
arith.index_castui index.castu = Converts between index and an integer, extending with zeros.
arith.cmpi arith.cmpf index.cmp = Compares by a predicate, giving an i1 for each element.
arith.constant index.constant index.bool.constant = A value that is written in the text.
arith.select = Picks one of two values by an i1.
index.sizeof = The width of index, in bits.
module builtin.module = Holds functions and globals, and is the scope of their names.
builtin.unrealized_conversion_cast = Stands for a conversion that a later pass is to remove.
cf.assert = Stops with a message if the condition is false.
cf.br = Jumps to a block, passing its arguments.
cf.cond_br cf.switch = Jumps to the block that a value chooses, passing its arguments.
func.func = A function. With no body, it is a declaration.
return func.return = Returns to the caller.
call func.call func.call_indirect = Calls a function, by its name or through a value.
func.constant = A function, as a value.
linalg.generic = A nest of loops. At each point its maps pick an element of each operand, and its body computes the new outputs.
linalg.index = The counter of one of the loops of the op around it.
linalg.yield = Ends a body, and gives the new element of each output.
linalg.map = Computes each element of the output from the same element of each input.
linalg.reduce = Combines the elements along some dimensions, starting from what the output holds.
linalg.fill = Sets every element of the output to one value.
linalg.copy = Copies each element, cast to the type of the output.
linalg.transpose = Reorders dimensions: dimension i of the output is dimension permutation[i] of the input.
linalg.broadcast = Repeats the input along the listed dimensions of the output.
linalg.dot linalg.matvec linalg.vecmat linalg.matmul = Adds a product of vectors or matrices to the output. The inputs are cast to its element type first.
linalg.matmul_transpose_a linalg.matmul_transpose_b linalg.batch_matmul_transpose_a linalg.batch_matmul_transpose_b = Adds a matrix product to the output, with the first (a) or second (b) factor transposed.
linalg.batch_matmul linalg.batch_matvec linalg.batch_vecmat = Adds a product to the output for each index of the first dimension.
linalg.batch_reduce_matmul = Adds the products of a whole batch of matrices to one output.
linalg.mmt4d linalg.batch_mmt4d = A product of tiled matrices, the second of them transposed.
linalg.quantized_matmul linalg.quantized_batch_matmul = A matrix product that first subtracts a zero point from each factor.
linalg.contract = Adds up products of two inputs over the loops that the output's map leaves out.
linalg.add linalg.sub linalg.mul linalg.div linalg.div_unsigned linalg.max linalg.min linalg.powf = Combines two inputs element by element. Integers are signed unless the name says otherwise.
linalg.abs linalg.ceil linalg.erf linalg.exp linalg.floor linalg.log linalg.negf linalg.reciprocal linalg.round linalg.rsqrt linalg.sqrt linalg.square linalg.tanh = Applies this function to each float of the input.
linalg.select = Takes each element from the second input where the first is true, and else from the third.
linalg.elementwise linalg.elemwise_unary linalg.elemwise_binary = Applies the function that its attribute names to each element.
linalg.conv_* = Slides a filter over the input, and adds the products to the output. The name gives the layouts.
linalg.depthwise_conv_* = A convolution that filters each channel apart from the others.
linalg.pooling_* = The sum, greatest or least in a sliding window. The second input gives only the window's size.
linalg.softmax = Exponentiates, and scales so that the elements along one dimension add up to 1.
linalg.pack linalg.unpack = Cuts dimensions into tiles that become inner dimensions, or joins the tiles again.
math.absf math.absi = The absolute value.
math.ceil math.floor math.trunc = Rounds to a whole number: up (ceil), down (floor) or towards zero (trunc).
math.round math.roundeven = Rounds to the nearest whole number, ties away from zero (round) or to even.
math.sqrt math.rsqrt math.cbrt = The square root (sqrt), its reciprocal (rsqrt), or the cube root.
math.sin math.cos math.tan math.sincos math.asin math.acos math.atan math.atan2 = Trigonometry, in radians.
math.sinh math.cosh math.tanh math.asinh math.acosh math.atanh = A hyperbolic function, or its inverse.
math.exp math.exp2 math.expm1 = e to the x (exp), 2 to the x (exp2), or exp(x) - 1, accurate near 0.
math.log math.log2 math.log10 math.log1p = The logarithm to base e, 2 or 10. log1p is log(1 + x), accurate near 0.
math.erf math.erfc = The error function (erf), or 1 minus it.
math.powf math.fpowi math.ipowi = Raises the first operand to the power of the second.
math.copysign = The first operand's magnitude with the second's sign.
math.fma vector.fma = a * b + c with one rounding.
math.clampf = Keeps a float between two bounds.
math.isnan math.isinf math.isnormal math.isfinite = Whether a float is of this class.
math.ctlz math.cttz math.ctpop = Counts leading zeros (ctlz), trailing zeros (cttz) or set bits.
memref.alloc memref.alloca = Reserves uninitialised memory on the heap (alloc) or the stack.
memref.dealloc memref.realloc = Frees a heap memref (dealloc), or resizes it and keeps its contents.
memref.alloca_scope = Frees the allocas of its region when that ends.
memref.assume_alignment = Promises that a memref is aligned to this many bytes.
memref.atomic_rmw memref.generic_atomic_rmw = Reads, changes and writes one element atomically.
memref.cast memref.memory_space_cast vector.type_cast = The same memory, under another type.
memref.collapse_shape memref.expand_shape = A view with dimensions merged (collapse) or split (expand).
memref.copy = Copies the elements to a memref of the same shape.
memref.dim memref.rank = The size of one dimension (dim), or the number of them.
memref.extract_aligned_pointer_as_index = The address of a memref's buffer.
memref.extract_strided_metadata = A memref's buffer, offset, sizes and strides.
memref.global memref.get_global = Defines a buffer of the module (global), or gives its memref.
memref.reinterpret_cast memref.reshape memref.view = A view of the same buffer with a new shape. Nothing is copied.
memref.subview = A view of a part, by offsets, sizes and strides. Nothing is copied.
memref.transpose vector.transpose = Permutes the dimensions.
scf.for = A loop from a lower bound up to, but not including, an upper one.
iter_args = Values that each iteration hands to the next. The last ones are the loop's results.
scf.while scf.condition = The first region ends in scf.condition, which goes on to the second or leaves the loop.
scf.if scf.index_switch = Runs the region that a value chooses, and gives what it yields.
scf.execute_region = Runs its region once.
scf.reduce = Combines a value from each iteration of scf.parallel.
scf.forall.in_parallel = Ends the body of scf.forall.
ub.poison = A poison value.
ub.unreachable = Reaching this is undefined behaviour.
vector.transfer_read vector.transfer_write = Moves a slice between memory and a vector. Out of bounds, it reads padding and writes nothing.
vector.maskedload vector.maskedstore = Accesses consecutive elements, only in the lanes that the mask enables.
vector.gather vector.scatter = Accesses memory at an index for each lane that the mask enables.
vector.expandload vector.compressstore = Moves the enabled lanes from or to elements that are packed together.
vector.mask = Applies a mask to the op inside it.
vector.constant_mask vector.create_mask = A mask that is true below a bound in each dimension.
vector.broadcast vector.splat = Repeats a value to fill a vector.
vector.contract = Multiplies and accumulates over shared dimensions, as in a matrix product.
vector.outerproduct = Multiplies each lane of one vector by each of another.
vector.interleave vector.deinterleave = Alternates the lanes of two vectors, or parts them again.
vector.extract vector.extractelement vector.extract_strided_slice = Reads an element or a part of a vector.
vector.insert vector.insertelement vector.insert_strided_slice = Gives a vector with an element or a part replaced.
vector.from_elements vector.to_elements = Builds a vector from scalars, or takes it apart.
vector.reduction vector.multi_reduction = Combines the elements along dimensions, as by add or max.
vector.scan = The running combination along one dimension.
vector.print = Prints a value.
vector.shape_cast = The same elements in the same order, in another shape.
vector.shuffle = Picks from two vectors by constant positions.
vector.step = The vector 0, 1, 2 and so on.
index = An integer for sizes and subscripts, 64 bits wide here.
f16 bf16 f32 f64 = A float of that many bits.
memref = A reference to memory, with a shape and a layout.
vector tensor = A value with a shape, which never changes.
affine_map affine_set = Affine expressions, or constraints, over dimensions and symbols.
`;

const glossary = new Glossary(MLIR_WORDS);

/** An op of the `llvm` dialect means what it does in LLVM IR. */
function explain(word: string, before: string): string | undefined {
  if (word.startsWith("llvm.intr.")) return llvm.explain(word.replace("llvm.intr", "@llvm"), before);
  if (word.startsWith("llvm.")) return llvm.explain(word.slice("llvm.".length), before);
  return glossary.explain(word, before);
}

export const mlir: SourceSyntax = {
  words: glossary.words,
  explain,
  configuration: {
    comments: { lineComment: "//" },
    brackets: BRACKETS,
    colorizedBracketPairs: [],
    wordPattern: /@"[^"]*"|[%^][-\w$.]+|[@!#]?[\w$.]+/,
  },
  tokens: {
    bareOps: ["module", "func", "return", "call"],
    constants: ["true", "false", "unit"],
    identifier: /[\w$.][-\w$.]*/,
    scalarType: /(?:[su]?i\d+|[bt]?f\d+(?:E\w+)?|index|none)\b/,
    containerType: /(?:memref|tensor|vector|complex|tuple)(?=<)/,
    tokenizer: {
      root: [
        [/\/\/.*/, "comment"],
        [/\^@identifier/, "label"],
        [/%@identifier(?:#\d+)?/, "local"],
        [/[@](?:@identifier|"[^"]*")/, "global"],
        [/#@identifier/, "metadata"],
        [/loc\((?:"[^"]*"|[^"()]|\([^()]*\))*\)/, "metadata"],
        [/!@identifier/, "type"],
        [/"\w+\.[\w.]+"(?=\()/, "opcode"],
        [/"(?:[^"\\]|\\.)*"?/, "string"],
        [/(?:(?:\d+|[?*]|\[\d+\])x)*(?:@scalarType|@containerType)/, "type"],
        [/0x[\da-fA-F]+|-?\d+(?:\.\d*)?(?:[eE][-+]?\d+)?/, "number"],
        [/[ds]\d+\b/, "local"],
        [/[a-zA-Z_]\w*\.[\w.$]+/, "opcode"],
        [/[a-zA-Z_][\w$]*/, { cases: { "@bareOps": "opcode", "@constants": "number", "@default": "keyword" } }],
      ],
    },
  },
};
