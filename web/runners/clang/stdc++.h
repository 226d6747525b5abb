// Stands in for GCC's <bits/stdc++.h>. It is precompiled, and comes before every C++ program.
#pragma once

// Without lines of its own, inlined library code takes the line of the student's call. It also
// goes unchecked, which keeps compiles short.
#pragma clang attribute push(__attribute__((nodebug)), apply_to = hasType(functionType))
#pragma clang attribute push(__attribute__((no_sanitize("undefined"))), apply_to = function)

#include "index-checks.h"

#include <algorithm>
#include <any>
#include <array>
#include <atomic>
#include <bitset>
#include <cassert>
#include <cctype>
#include <cerrno>
#include <cfenv>
#include <cfloat>
#include <charconv>
#include <chrono>
#include <cinttypes>
#include <climits>
#include <clocale>
#include <cmath>
#include <complex>
#include <cstdarg>
#include <cstddef>
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <ctime>
#include <cwchar>
#include <cwctype>
#include <deque>
#include <exception>
#include <forward_list>
#include <fstream>
#include <functional>
#include <initializer_list>
#include <iomanip>
#include <iostream>
#include <iterator>
#include <limits>
#include <list>
#include <locale>
#include <map>
#include <memory>
#include <mutex>
#include <new>
#include <numeric>
#include <optional>
#include <queue>
#include <random>
#include <ratio>
#include <regex>
#include <set>
#include <sstream>
#include <stack>
#include <stdexcept>
#include <string>
#include <string_view>
#include <thread>
#include <tuple>
#include <type_traits>
#include <typeindex>
#include <typeinfo>
#include <unordered_map>
#include <unordered_set>
#include <utility>
#include <valarray>
#include <variant>
#include <vector>

// Internals of GCC's library that solutions lean on.
namespace std {
template <class Number> constexpr Number __gcd(Number a, Number b) {
    return b == 0 ? a : __gcd<Number>(b, a % b);
}

template <class Number> constexpr Number __lg(Number n) {
    return 63 - __builtin_clzll(n);
}
} // namespace std

#pragma clang attribute pop
#pragma clang attribute pop

// Never called. What it instantiates is stored with the header, instead of made by each compile.
inline void __instantiate_common_templates() {
    using Cell = std::pair<int, int>;
    std::vector<int> numbers(1), filled(1, 0), listed{0};
    std::vector<std::vector<int>> grid(1, std::vector<int>(1));
    std::vector<bool> seen(1, false);
    std::vector<Cell> cells;
    std::deque<Cell> body;
    std::queue<Cell> cell_queue;
    std::queue<int> number_queue;
    std::map<int, int> jumps;
    std::map<int, char> turns;
    std::string word;
    char letter;
    numbers.push_back(0);
    numbers.push_back(numbers[0]);
    cells.push_back({0, 0});
    body.push_back({0, 0});
    body.push_front({0, 0});
    body.pop_back();
    cell_queue.push({0, 0});
    cell_queue.pop();
    number_queue.push(0);
    number_queue.push(numbers[0]);
    number_queue.pop();
    jumps[numbers[0]] = turns[numbers[0]];
    std::cin >> numbers[0] >> letter >> word;
    std::cout << numbers[0] << ' ' << "" << word << std::endl;
}
