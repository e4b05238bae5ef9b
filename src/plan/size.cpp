#include "plan/size.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <vector>

#include "plan/number.hpp"
#include "support/error.hpp"
#include "support/text.hpp"

namespace gridwork::plan {
namespace {

std::vector<std::string> split_at(std::string_view text, char separator) {
  std::vector<std::string> parts;
  for (std::size_t start = 0; start <= text.size();) {
    const std::size_t end = std::min(text.find(separator, start), text.size());
    parts.emplace_back(trim(text.substr(start, end - start)));
    start = end + 1;
  }
  return parts;
}

std::vector<std::string> axis_texts(std::string_view typed, std::string_view what) {
  std::string text = lower_case(trim(typed));
  const std::string ends = text.size() < 2 ? "" : std::string{text.front(), text.back()};
  const bool bracketed = ends == "[]" || ends == "()" || ends == "{}";
  if (bracketed) text = std::string(trim(std::string_view(text).substr(1, text.size() - 2)));
  text = replace_all(replace_all(replace_all(text, "×", "x"), "*", "x"), "\t", " ");
  if (text.find('x') != std::string::npos) return split_at(text, 'x');
  refuse_if_ambiguous(text, bracketed, what);
  if (text.find(',') != std::string::npos) return split_at(text, ',');
  std::vector<std::string> parts = split_at(text, ' ');
  std::erase(parts, "");
  return parts;
}

}  // namespace

void refuse_if_ambiguous(const std::string& text, bool expects_axes, std::string_view what) {
  if (!in_thousands(text)) return;
  const bool short_start = !expects_axes && text.find(',') < 3;
  if (!short_start && text.find(",0") == std::string::npos) return;
  const std::vector<std::string> groups = split_at(text, ',');
  std::string axes = groups[0];
  for (std::size_t i = 1; i < groups.size(); ++i) axes += fmt::format("x{}", std::stoi(groups[i]));
  throw Refusal(fmt::format(
      "the {} '{}' is ambiguous: a comma may separate thousands or axes. Write {} for one axis{}.", what,
      text, replace_all(text, ",", ""),
      groups.size() <= 3 ? fmt::format(", or {} for {} axes", axes, groups.size()) : ""));
}

Extent parse_size(std::string_view text, std::string_view what) {
  const std::vector<std::string> parts = axis_texts(text, what);
  if (parts.empty() || std::find(parts.begin(), parts.end(), "") != parts.end()) {
    throw Refusal(fmt::format("the {} '{}' lacks a number. Write it like 256, 32x8 or 8x8x4.", what, text));
  }
  if (parts.size() > 3) {
    throw Refusal(fmt::format("the {} '{}' has {} axes, and the most is 3", what, text, parts.size()));
  }
  const auto length = [&](std::size_t axis, std::string_view name) {
    if (axis >= parts.size()) return std::int64_t{1};
    return parse_number(parts[axis],
                        parts.size() == 1 ? std::string(what) : fmt::format("{}'s {}", what, name));
  };
  const Extent size{length(0, "width"), length(1, "height"), length(2, "depth")};
  if (!size.valid()) {
    throw Refusal(fmt::format("the {} {} is too large: its product overflows a 64-bit integer", what, text));
  }
  return size;
}

Extent parse_block(std::string_view text, const Device& device) {
  const Extent block = parse_size(text, "block");
  const auto illegal = [&](const std::string& cause) {
    return Refusal(fmt::format("the block {} is illegal: {}", size_text(block), cause));
  };
  if (block.empty()) throw illegal("it needs at least 1 thread on each axis");
  if (block.count() > device.max_threads_per_block) {
    throw illegal(fmt::format("it has {} threads, and the limit is {} in all", block.count(),
                              device.max_threads_per_block));
  }
  // x and y cannot pass their limits without passing the total.
  if (block.z > device.max_block[2]) {
    throw illegal(fmt::format("its z is {}, and the limit for z is {}", block.z, device.max_block[2]));
  }
  return block;
}

int axis_count(Extent size) {
  if (size.z != 1) return 3;
  return size.y != 1 ? 2 : 1;
}

std::string size_text(Extent size, int axes) {
  axes = std::max(axes, axis_count(size));
  std::string text = std::to_string(size.x);
  if (axes > 1) text += fmt::format("x{}", size.y);
  if (axes > 2) text += fmt::format("x{}", size.z);
  return text;
}

}  // namespace gridwork::plan
