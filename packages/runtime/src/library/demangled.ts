// The mangled names of the library's functions and variables, for a text that has been through a demangler.
import { MANGLED_STRING } from "./cxx/string.ts";

const STRING = "std::__cxx11::basic_string<char, std::char_traits<char>, std::allocator<char>>";
const NODE = "std::_Rb_tree_node_base";
const MANGLED_NODE = "St18_Rb_tree_node_base";
const LIST = "std::__detail::_List_node_base";
const MANGLED_LIST = "_ZNSt8__detail15_List_node_base";

/** `size` is short for `unsigned long`. */
const STRING_MEMBERS = {
  "_M_create(size&, size)": "9_M_createERmm",
  "_M_construct(size, char)": "12_M_constructEmc",
  "_M_mutate(size, size, char const*, size)": "9_M_mutateEmmPKcm",
  "_M_append(char const*, size)": "9_M_appendEPKcm",
  [`_M_assign(${STRING} const&)`]: "9_M_assignERKS4_",
  "_M_replace(size, size, char const*, size)": "10_M_replaceEmmPKcm",
  "_M_replace_aux(size, size, size, char)": "14_M_replace_auxEmmmc",
  "_M_erase(size, size)": "8_M_eraseEmm",
  "reserve(size)": "7reserveEm",
  [`swap(${STRING}&)`]: "4swapERS4_",
  "find(char, size) const": "4findEcm",
  "find(char const*, size, size) const": "4findEPKcmm",
  "compare(char const*) const": "7compareEPKc",
};

const CXX_NAMES = new Map<string, string>([
  ...Object.entries(STRING_MEMBERS).map(([member, ending]): [string, string] => [
    `${STRING}::${member.replaceAll("size", "unsigned long")}`,
    `_ZN${member.endsWith(" const") ? "K" : ""}${MANGLED_STRING}${ending}`,
  ]),
  ...["increment", "decrement"].flatMap((move) =>
    ["*", " const*"].map((pointer): [string, string] => [
      `std::_Rb_tree_${move}(${NODE}${pointer})`,
      `_ZSt18_Rb_tree_${move}P${MANGLED_NODE}`,
    ]),
  ),
  [
    `std::_Rb_tree_insert_and_rebalance(bool, ${NODE}*, ${NODE}*, ${NODE}&)`,
    `_ZSt29_Rb_tree_insert_and_rebalancebP${MANGLED_NODE}S0_RS_`,
  ],
  [`std::_Rb_tree_rebalance_for_erase(${NODE}*, ${NODE}&)`, `_ZSt28_Rb_tree_rebalance_for_eraseP${MANGLED_NODE}RS_`],
  [`${LIST}::_M_hook(${LIST}*)`, `${MANGLED_LIST}7_M_hookEPS0_`],
  [`${LIST}::_M_unhook()`, `${MANGLED_LIST}9_M_unhookEv`],
  [`${LIST}::_M_transfer(${LIST}*, ${LIST}*)`, `${MANGLED_LIST}11_M_transferEPS0_S1_`],
  [`${LIST}::_M_reverse()`, `${MANGLED_LIST}10_M_reverseEv`],
  [`${LIST}::swap(${LIST}&, ${LIST}&)`, `${MANGLED_LIST}4swapERS0_S1_`],
  [
    "std::__detail::_Prime_rehash_policy::_M_need_rehash(unsigned long, unsigned long, unsigned long) const",
    "_ZNKSt8__detail20_Prime_rehash_policy14_M_need_rehashEmmm",
  ],
  ["std::terminate()", "_ZSt9terminatev"],
  ["std::ios_base::Init::Init()", "_ZNSt8ios_base4InitC1Ev"],
  ["std::ios_base::Init::~Init()", "_ZNSt8ios_base4InitD1Ev"],
  ["std::nothrow", "_ZSt7nothrow"],
]);

const ALLOCATOR =
  /^operator (new|delete)(?:\[\])?\((?:void\*|unsigned (?:long|int)|std::(?:align_val_t|nothrow_t const&)|, )+\)$/;
const FAILURE = /^std::(__throw_\w+|__glibcxx_assert_fail)\(/;
const TYPE_TABLE = /^vtable for __cxxabiv1::(\w+)$/;
const RUST_PATH = /^(?:core|alloc|std|__rustc)(?:\[\w+\])?::[^(]*$/;

const counted = (word: string): string => `${word.length}${word}`;

/** As Rust's newer mangling has it, which puts one more underscore before a word that begins with one. */
function rustName(path: string): string {
  const words = path.replace(/\[\w+\]/g, "").split("::");
  return `_R${words.map((word) => counted(word).replace(/^\d+(?=_)/, "$&_")).join("")}`;
}

/** Exact enough to find what the library has. Any other name is left as it is. */
export function mangled(name: string): string {
  const known = CXX_NAMES.get(name.replaceAll("> >", ">>"));
  if (known) return known;
  const operator = ALLOCATOR.exec(name)?.[1];
  if (operator) return `${operator === "new" ? "_Znwm" : "_ZdlPv"}${name.includes("align") ? "St11align_val_t" : ""}`;
  const [failure, table] = [FAILURE, TYPE_TABLE].map((pattern) => pattern.exec(name)?.[1]);
  if (failure) return `_ZSt${counted(failure)}`;
  if (table) return `_ZTVN10__cxxabiv1${counted(table)}E`;
  return RUST_PATH.test(name) ? rustName(name) : name;
}
