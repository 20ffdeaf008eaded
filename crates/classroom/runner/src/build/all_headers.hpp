// Stands in for <bits/stdc++.h> where the compiler's library has none.
#pragma once
#include <usual_headers.hpp>
#include <any>
#include <atomic>
#include <cctype>
#include <cerrno>
#include <chrono>
#include <cinttypes>
#include <complex>
#include <cstddef>
#include <cstdio>
#include <ctime>
#include <exception>
#include <forward_list>
#include <fstream>
#include <initializer_list>
#include <iterator>
#include <mutex>
#include <random>
#include <regex>
#include <stdexcept>
#include <string_view>
#include <thread>
#include <type_traits>
#include <utility>
#include <valarray>
#include <variant>
#if __cplusplus > 201703L && __has_include(<numbers>)
#include <numbers>
#endif
#if __cplusplus > 201703L && __has_include(<span>)
#include <span>
#endif
