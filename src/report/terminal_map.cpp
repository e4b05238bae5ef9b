#include <fmt/core.h>

#include <algorithm>
#include <gridwork/divup.hpp>
#include <utility>

#include "report/terminal.hpp"
#include "support/text.hpp"

namespace gridwork {
namespace {

using Picture = std::vector<std::string>;

/// How many elements a character stands for along one axis: one if they fit, else whole blocks.
std::int64_t scale_for(std::int64_t extent, std::int64_t block, std::int64_t characters) {
  if (extent <= characters) return 1;
  const std::int64_t unit = block > 0 && block * characters <= extent * 4 ? block : 1;
  return divup(divup(extent, unit), characters) * unit;
}

void paint(std::vector<Picture>& slices, const CoverageMap& map, const Triple& scale,
           const std::vector<IndexRange>& ranges, char symbol) {
  const auto [width, height, depth] = map.size;
  for (const auto& [first, end] : ranges) {
    for (std::int64_t row = first / width; row <= (end - 1) / width; ++row) {
      const std::int64_t left = std::max<std::int64_t>(first - row * width, 0) / scale[0];
      const std::int64_t right = (std::min(end - row * width, width) - 1) / scale[0];
      std::string& line = slices.at(row / height / scale[2]).at(row % height / scale[1]);
      std::fill(line.begin() + left, line.begin() + right + 1, symbol);
    }
  }
}

/// Sets slices side by side, each run of equal ones once.
Picture side_by_side(const std::vector<Picture>& slices, std::int64_t depth, std::int64_t slices_each) {
  constexpr std::size_t kWidest = 72;
  Picture rows(slices[0].size() + 1);
  for (std::size_t first = 0, end = 0; first < slices.size(); first = end) {
    while (end < slices.size() && slices[end] == slices[first]) ++end;
    const std::int64_t from = static_cast<std::int64_t>(first) * slices_each;
    const std::int64_t to = std::min(static_cast<std::int64_t>(end) * slices_each, depth) - 1;
    const auto title = from == to ? fmt::format("slice {}", from) : fmt::format("slices {}-{}", from, to);
    const std::size_t width = std::max(title.size(), slices[0][0].size()) + 3;
    if (rows[0].size() + width > kWidest) {
      rows[0] += "...";
      break;
    }
    rows[0] += fmt::format("{:<{}}", title, width);
    for (std::size_t row = 1; row < rows.size(); ++row)
      rows[row] += fmt::format("{:<{}}", slices[first][row - 1], width);
  }
  return rows;
}

}  // namespace

std::string render_terminal(const CoverageMap& map) {
  const bool strays = map.strays_before + map.strays_after > 0;
  if (map.unwritten) return {};
  if (map.missed.empty() && map.doubled.empty() && map.wrong.empty() && !strays) return {};
  const auto [width, height, depth] = map.size;
  if (width * height * depth == 0) return {};
  const bool is_line = height == 1 && depth == 1;
  const std::int64_t columns = depth > 1 ? 16 : 40;
  const Triple scale{scale_for(width, map.block[0], is_line ? 64 : columns),
                     scale_for(height, map.block[1], depth > 1 ? 9 : 14), divup(depth, std::int64_t{256})};
  std::vector<Picture> slices(divup(depth, scale[2]),
                              Picture(divup(height, scale[1]), std::string(divup(width, scale[0]), '.')));
  if (map.listed_until) paint(slices, map, scale, {{*map.listed_until, width * height * depth}}, '-');
  paint(slices, map, scale, map.wrong, '?');
  paint(slices, map, scale, map.doubled, '2');
  paint(slices, map, scale, map.missed, 'x');

  Picture rows = depth > 1 ? side_by_side(slices, depth, scale[2]) : slices[0];
  const auto marks = [&](std::int64_t count) {
    return std::string(std::min(divup(count, scale[0]), is_line ? 4 : divup(map.size[0], scale[0])), '!');
  };
  if (is_line) rows[0] = marks(map.strays_before) + rows[0] + marks(map.strays_after);
  if (!is_line && map.strays_before > 0) rows.insert(rows.begin(), marks(map.strays_before));
  if (!is_line && map.strays_after > 0) rows.push_back(marks(map.strays_after));

  Picture legend{map.rewritten ? ". written" : ". written once"};
  if (!map.missed.empty()) legend.emplace_back("x never written");
  if (!map.doubled.empty()) legend.emplace_back("2 written again");
  if (!map.wrong.empty()) legend.emplace_back("? wrong value");
  if (map.listed_until) legend.emplace_back("- too many to list");
  if (strays) legend.emplace_back("! out of bounds");
  if (scale[0] * scale[1] > 1) {
    legend.push_back(fmt::format("(a mark is {} {}s)", format_size(scale, is_line ? 1 : 2), map.noun));
  }

  std::string text;
  const bool legend_beside = depth == 1 && !is_line && rows.size() >= legend.size();
  for (std::size_t row = 0; row < rows.size(); ++row) {
    const bool has_entry = legend_beside && row < legend.size();
    const auto line =
        fmt::format("{:<{}}{}", rows[row], divup(width, scale[0]) + 6, has_entry ? legend[row] : "");
    text += fmt::format("    {}\n", trim(line));
  }
  if (legend_beside) return text;
  std::string line;
  for (const auto& entry : legend) {
    if (line.size() + entry.size() > 72) text += fmt::format("    {}\n", trim(std::exchange(line, "")));
    line += entry + "   ";
  }
  return text + fmt::format("    {}\n", trim(line));
}

}  // namespace gridwork
