// The predicates, flags and types that both languages have.
export const COMMON_WORDS = `
eq ne = Equal (eq), or not equal (ne).
slt sle sgt sge = Less (lt, le) or greater (gt, ge), as signed integers.
ult ule ugt uge = Less (lt, le) or greater (gt, ge), as unsigned integers.
oeq one olt ole ogt oge = An ordered comparison: false if either operand is NaN.
ueq une fcmp:ult fcmp:ule fcmp:ugt fcmp:uge = An unordered comparison: true if either operand is NaN.
ord = True if neither operand is NaN.
uno = True if either operand is NaN.
nsw = No signed wrap: poison if the result does not fit as a signed integer.
nuw = No unsigned wrap: poison if the result does not fit as an unsigned integer.
exact = Poison if there is a remainder, or a set bit is shifted out.
fast = All the fast-math flags at once.
nnan = Poison if an operand or the result is NaN.
ninf = Poison if an operand or the result is infinite.
nsz = The sign of a zero does not matter.
arcp = A division may become a multiplication by the reciprocal.
contract = May fuse with a neighbour, as a multiply and an add into one rounding.
afn = A function such as sin or sqrt may be approximated.
reassoc = May be regrouped, as in a vectorised sum, which changes the rounding.
i1 i8 i16 i32 i64 = An integer of that many bits. The operation decides whether it is signed.
`;
