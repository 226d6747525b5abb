// Changes to libc++'s headers, so that a program fares as it would with GCC's library.

/** @typedef {[before: string | RegExp, after: string]} Edit */

/**
 * Replaces each assertion, all of which are switched off, that has these words in its message.
 * @type {(words: string, check: string) => Edit}
 */
const instead = (words, check) => [
  new RegExp(`_LIBCPP_ASSERT_VALID_ELEMENT_ACCESS\\(.*".*${words}.*"\\);`, "g"),
  check,
];

/** @type {Record<string, Edit[]>} The macros are in index-checks.h. */
const EDITS = {
  // GCC's sort takes an operator< that is not const, and many solutions have one.
  "__algorithm/comp.h": [["const _Tp& __lhs, const _Up& __rhs", "_Tp&& __lhs, _Up&& __rhs"]],
  "__vector/vector.h": [
    instead("index out", "__JUDGE_INDEX(__n, __JUDGE_IN_VECTOR(__n))"),
    instead("front", "__JUDGE_END(data(), __JUDGE_IN_VECTOR(0))"),
    instead("pop_back", "__JUDGE_NOT_EMPTY"),
    instead("back", "__JUDGE_END(data(), __JUDGE_IN_VECTOR(-1))"),
  ],
  "__vector/vector_bool.h": [
    instead("index out", "if (__n >= size()) return __JUDGE_BIT(__n);"),
    instead("front", "if (!__begin_) __judge_empty();"),
    instead("back", "__JUDGE_NOT_EMPTY"),
  ],
  deque: [
    instead("index out", "__JUDGE_INDEX(__i, __JUDGE_IN_DEQUE(__i))"),
    instead("pop_", "__JUDGE_NOT_EMPTY"),
    instead("front", "__JUDGE_END(true, __JUDGE_IN_DEQUE(0))"),
    // What was last popped is still there, unless the deque is at the start of a block.
    instead(
      "back",
      "if (empty()) { if (!__JUDGE_IS_PLAIN || __start_ % __block_size == 0) __judge_empty(); }",
    ),
  ],
  array: [instead("out-of-bounds", "__JUDGE_INDEX(__n, __JUDGE_IN_ARRAY(__n))")],
  string: [
    instead("index out", "if (__pos > size()) return *(value_type*)__JUDGE_IN_STRING(__pos);"),
    instead("pop_back", "__JUDGE_NOT_EMPTY"),
    instead("back", "__JUDGE_END(true, __JUDGE_IN_STRING(-1))"),
  ],
  list: [instead("pop_", "__JUDGE_NOT_EMPTY")],
};

/**
 * @param {string} path under /usr
 * @param {Uint8Array} contents
 */
export function editedHeader(path, contents) {
  const edits = EDITS[path.replace("include/c++/v1/", "")];
  if (!edits) {
    return contents;
  }
  const text = edits.reduce((text, [before, after]) => {
    if (text.replace(before, after) === text) {
      throw new Error(`${path} has no ${before}`);
    }
    return text.replace(before, after);
  }, new TextDecoder().decode(contents));
  return new TextEncoder().encode(text);
}
