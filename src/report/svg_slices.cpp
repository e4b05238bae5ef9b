#include <fmt/core.h>

#include <set>

#include "report/svg_picture.hpp"
#include "support/text.hpp"

namespace gridwork::svg {
namespace {

constexpr std::size_t kMostPanels = 9;

/// Stretches of slices that look alike and lie in one slab of blocks; if there are many, the first, those at
/// the focus, and the last.
std::vector<IndexRange> slices_to_draw(const Picture& picture) {
  const std::int64_t depth = picture.extent[2];
  const std::int64_t slab = picture.reach[2] > 0 ? picture.block[2] : 1;
  const auto look = [&](std::int64_t z) {
    const Panel panel{{0, 0, z}, {picture.extent[0], picture.extent[1]}, {0, 0}, {2, 2}};
    return std::tuple(z / slab, z < picture.size[2], draw_layers(picture, panel));
  };
  std::set<IndexRange> chosen;
  const auto choose = [&](std::int64_t z) {
    IndexRange alike{z, z + 1};
    const auto own = look(z);
    while (alike[0] > 0 && look(alike[0] - 1) == own) --alike[0];
    while (alike[1] < depth && look(alike[1]) == own) ++alike[1];
    chosen.insert(alike);
    return alike;
  };
  if (picture.focus) choose(std::min((*picture.focus)[2], depth - 1));
  choose(picture.size[2] - 1);
  choose(depth - 1);
  for (std::int64_t z = 0; z < depth && chosen.size() < kMostPanels;) z = choose(z)[1];
  return {chosen.begin(), chosen.end()};
}

std::string span_text(std::int64_t first, std::int64_t end) {
  return end - first == 1 ? std::to_string(first) : fmt::format("{}–{}", first, end - 1);
}

}  // namespace

void draw_slices(const Picture& picture, Sheet& sheet) {
  const auto slices = slices_to_draw(picture);
  const std::int64_t rows_of_blocks = picture.reach[1] / picture.block[1];
  const std::int64_t last_row = rows_of_blocks * (picture.reach[2] / picture.block[2]);
  const bool long_captions = (picture.folded ? last_row : picture.extent[2]) > 1000;
  const std::size_t columns = slices.size() <= 4 || long_captions ? 2 : 3;
  const double pitch = (kCardWidth - 2 * kMargin + 8) / static_cast<double>(columns);
  const double gap = picture.folded ? 12 + digits_width(last_row) : 12;
  const std::array count{static_cast<double>(picture.extent[0]), static_cast<double>(picture.extent[1])};
  const double cell = std::min({(pitch - gap) / count[0], 130 / count[1], 30.0});
  Panel panel{{}, {picture.extent[0], picture.extent[1]}};
  for (const int axis : {0, 1}) panel.cell.at(axis) = std::max(cell, std::min(24 / count.at(axis), 8.0));

  std::int64_t shown = 0;
  double top = sheet.bottom;
  for (std::size_t at = 0; at < slices.size(); ++at) {
    const auto [first, end] = slices[at];
    if (at % columns == 0) top = sheet.bottom;
    shown += end - first;
    panel.first[2] = first;
    panel.corner = {kMargin + pitch * static_cast<double>(at % columns),
                    top + (picture.numbers_blocks ? 39 : 24)};
    const bool after_gap = at > 0 && slices[at - 1][1] != first;
    sheet.body +=
        label(panel.corner[0], top + 18, "b", (after_gap ? "… z = " : "z = ") + span_text(first, end));
    if (const std::int64_t slab = first / picture.block[2]; picture.numbers_blocks) {
      const auto blocks = picture.folded
                              ? "blockIdx.y " + span_text(slab * rows_of_blocks, (slab + 1) * rows_of_blocks)
                              : fmt::format("blockIdx.z {}", slab);
      sheet.body += label(panel.corner[0], top + 33, "n", first < picture.reach[2] ? blocks : "no block");
    }
    sheet.body += draw_panel(picture, panel) + (picture.folded ? draw_block_numbers(picture, panel, 1) : "");
    sheet.bottom = panel.edge(1) + 6;
  }
  sheet.notes.emplace_back("In each slice x runs to the right and y runs down.");
  if (shows_threads(picture, panel)) sheet.notes.emplace_back("Each cell holds its threadIdx: x,y.");
  if (panel.cell[0] != panel.cell[1]) sheet.notes.emplace_back("The two axes have different scales.");
  if (shown < picture.extent[2])
    sheet.notes.push_back(
        fmt::format("Left out at the dots: {}.", counted(picture.extent[2] - shown, "slice")));
}

}  // namespace gridwork::svg
