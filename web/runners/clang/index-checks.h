// What the containers do with a bad index, once library-edits.mjs has put these calls in them.
// Plain data just outside a container can be read under g++. An object, such as a row, cannot.
#pragma once

// Calls are not merged, so that each keeps its line. `const` keeps them from slowing a loop: the
// optimiser may take it that no variable changes.
#define __JUDGE_LOOKUP [[gnu::const, gnu::cold, clang::nomerge]] void *

using __judge_size = __SIZE_TYPE__;

extern "C" {
[[noreturn, clang::nomerge]] void __judge_empty();
[[gnu::cold, clang::nomerge]] void __judge_refuse_index(__judge_size index, __judge_size size);
__JUDGE_LOOKUP __judge_outside_vector(const void *data, __judge_size index, __judge_size size,
                                      __judge_size capacity, __judge_size element);
__JUDGE_LOOKUP __judge_outside_bits(const void *data, __judge_size index, __judge_size size,
                                    __judge_size capacity);
__JUDGE_LOOKUP __judge_outside_string(const void *data, __judge_size index, __judge_size size,
                                      __judge_size capacity, __judge_size element);
__JUDGE_LOOKUP __judge_outside_deque(__judge_size index, __judge_size size, __judge_size element);
__JUDGE_LOOKUP __judge_outside_array(const void *data, __judge_size index, __judge_size size,
                                     __judge_size element);
}

// These stand in member functions. As macros they leave nothing more to instantiate.
#define __JUDGE_IS_PLAIN __is_trivially_destructible(value_type)

#define __JUDGE_INDEX(index, lookup)                   \
    if ((index) >= size()) {                           \
        if constexpr (__JUDGE_IS_PLAIN)                \
            return *static_cast<value_type *>(lookup); \
        else                                           \
            __judge_refuse_index(index, size());       \
    }

#define __JUDGE_END(can_be_read, lookup)           \
    if (empty()) {                                 \
        if (!__JUDGE_IS_PLAIN || !(can_be_read))   \
            __judge_empty();                       \
        return *static_cast<value_type *>(lookup); \
    }

#define __JUDGE_NOT_EMPTY \
    if (empty())          \
        __judge_empty();

#define __JUDGE_IN_VECTOR(index) \
    __judge_outside_vector(data(), index, size(), capacity(), sizeof(value_type))

#define __JUDGE_IN_STRING(index) \
    __judge_outside_string(data(), index, size(), capacity(), sizeof(value_type))

#define __JUDGE_IN_DEQUE(index) __judge_outside_deque(index, size(), sizeof(value_type))

#define __JUDGE_IN_ARRAY(index) \
    __judge_outside_array((const void *)data(), index, size(), sizeof(value_type))

#define __JUDGE_BIT(index)                                                                         \
    reference(                                                                                     \
        static_cast<__storage_pointer>(__judge_outside_bits(__begin_, index, size(), capacity())), \
        __storage_type(1) << (index) % __bits_per_word)
