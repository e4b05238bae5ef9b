// The headers that nearly every part includes. Each source still includes what it uses.
#pragma once

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <bit>
#include <cmath>
#include <deque>
#include <filesystem>
#include <functional>
#include <map>
#include <memory>
#include <numeric>
#include <optional>
#include <random>
#include <set>
#include <span>
#include <string>
#include <unordered_map>
#include <vector>

#include "model/causes.hpp"
#include "model/journal.hpp"
#include "model/report.hpp"
#include "model/size_range.hpp"
#include "model/trace.hpp"

// Nothing calls what is in this namespace. clang keeps the templates that it instantiates, so that no part
// does so again. GCC would instantiate them in every part.
#ifdef __clang__
namespace gridwork::precompiled {

inline void use_common_types(std::optional<std::string> text, std::optional<Finding> finding,
                             std::optional<double> number) {
  text = finding->message + ":" + std::to_string(*number);
  finding = Finding{.message = text->starts_with("") ? *text : ""};
  Extents size(1);
  size.resize(2);
  size.push_back(size[0]);
  size = {size.begin(), size.end()};
}

}  // namespace gridwork::precompiled
#endif
