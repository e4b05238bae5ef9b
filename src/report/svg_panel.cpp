#include <fmt/core.h>

#include <cmath>

#include "report/svg_picture.hpp"

namespace gridwork::svg {
namespace {

constexpr double kLineHeight = 12;

/// The room that a number needs along an axis.
double room_for(std::int64_t value, int axis) { return axis == 1 ? kLineHeight : digits_width(value) + 5; }

/// The box from the origin to `extent`, as far as the panel shows it.
std::string box_to(const Panel& panel, const Triple& extent) {
  if (extent[0] <= panel.first[0] || extent[1] <= panel.first[1] || extent[2] <= panel.first[2]) return {};
  return box(panel.corner[0], panel.corner[1], panel.place(0, extent[0]), panel.place(1, extent[1]));
}

/// Lines every `step` elements up to `extent`, on each axis where they would be `gap` apart.
std::string rules(const Panel& panel, const Triple& step, const Triple& extent, double gap) {
  std::string path;
  if (box_to(panel, extent).empty()) return path;
  for (const int axis : {0, 1}) {
    const std::int64_t every = step.at(axis);
    if (static_cast<double>(every) * panel.cell.at(axis) < gap) continue;
    const int other = 1 - axis;
    const auto from = number(panel.corner.at(other));
    const auto to = number(panel.place(other, extent.at(other)));
    for (std::int64_t line = (panel.first.at(axis) + every - 1) / every;
         line <= std::min(panel.end(axis), extent.at(axis)) / every; ++line) {
      const auto at = number(panel.place(axis, line * every));
      path += axis == 0 ? fmt::format("M{} {}V{}", at, from, to) : fmt::format("M{} {}H{}", from, at, to);
    }
  }
  return path;
}

std::string thread_name(const Picture& picture, std::int64_t x, std::int64_t y) {
  if (picture.block[1] == 1) return std::to_string(x % picture.block[0]);
  return fmt::format("{},{}", x % picture.block[0], y % picture.block[1]);
}

/// The least power of two by which labels `pitch` apart must be thinned to get `room` each.
std::int64_t thinning(double pitch, double room) {
  std::int64_t step = 1;
  while (static_cast<double>(step) * pitch < room && step < INT64_MAX / 4) step *= 2;
  return step;
}

}  // namespace

bool shows_threads(const Picture& picture, const Panel& panel) {
  const auto widest = thread_name(picture, picture.block[0] - 1, picture.block[1] - 1).size();
  return picture.numbers_threads && panel.cell[1] >= 16 &&
         panel.cell[0] >= std::max(16.0, static_cast<double>(widest) * 6 + 4);
}

std::string draw_panel(const Picture& picture, const Panel& panel) {
  std::string drawn = shape("idle", box_to(panel, picture.reach)) +
                      shape("work", box_to(panel, picture.size)) + draw_layers(picture, panel);
  if (std::min(panel.cell[0], panel.cell[1]) >= 6)
    drawn += shape("cell", rules(panel, {1, 1, 1}, picture.extent, 6));
  const double block_side = std::min(static_cast<double>(picture.block[0]) * panel.cell[0],
                                     static_cast<double>(picture.block[1]) * panel.cell[1]);
  drawn += shape(block_side < 8    ? "block fine faint"
                 : block_side < 24 ? "block fine"
                                   : "block",
                 rules(panel, picture.block, picture.reach, 2.5));
  const bool whole = panel.count[0] == picture.extent[0] && panel.count[1] == picture.extent[1];
  if (picture.reach[0] == 0 || (whole && block_side < 2.5))
    drawn += shape("block fine", box_to(panel, picture.extent));
  if (!shows_threads(picture, panel)) return drawn;
  drawn += "<g class=\"t m\">";
  for (std::int64_t y = panel.first[1]; y < std::min(panel.end(1), picture.reach[1]); ++y) {
    for (std::int64_t x = panel.first[0]; x < std::min(panel.end(0), picture.reach[0]); ++x) {
      drawn += label(panel.place(0, x) + panel.cell[0] / 2, panel.place(1, y) + panel.cell[1] / 2 + 4, "",
                     thread_name(picture, x, y));
    }
  }
  return drawn + "</g>\n";
}

std::string draw_ticks(const Picture& picture, const Panel& panel, int axis) {
  const double cell = panel.cell.at(axis);
  const double room = room_for(panel.end(axis) - 1, axis);
  const std::int64_t block = picture.block.at(axis);
  const bool by_block = cell < room && block * 2 <= panel.count.at(axis);
  const std::int64_t unit = by_block ? block : 1;
  const std::int64_t step = cell >= room ? 1 : unit * thinning(static_cast<double>(unit) * cell, room * 1.6);
  const auto centre = [&](std::int64_t at) { return panel.place(axis, at) + cell / 2; };
  const auto tick = [&](std::int64_t at, std::string_view style) {
    return axis == 0 ? label(std::min(centre(at), kCardWidth - room / 2), panel.corner[1] - 5, style,
                             std::to_string(at))
                     : label(panel.corner[0] - 5, centre(at) + 4, style, std::to_string(at));
  };
  // The data's last element is always named.
  const std::int64_t last = picture.size.at(axis) - 1;
  const bool names_last = last >= panel.first.at(axis) && last < panel.end(axis);
  std::string drawn = names_last ? tick(last, "b") : "";
  for (std::int64_t nth = (panel.first.at(axis) + step - 1) / step; nth <= (panel.end(axis) - 1) / step;
       ++nth) {
    if (!names_last || std::abs(centre(nth * step) - centre(last)) >= room - 0.01)
      drawn += tick(nth * step, "");
  }
  return fmt::format("<g class=\"q {}\">{}</g>\n", axis == 0 ? "m" : "e", drawn);
}

std::string draw_block_numbers(const Picture& picture, const Panel& panel, int axis,
                               const std::string& prefix) {
  const std::int64_t end = std::min(panel.end(axis), picture.reach.at(axis));
  if (!picture.numbers_blocks || end <= panel.first.at(axis) || panel.first[2] >= picture.reach[2]) return {};
  const std::int64_t block = picture.block.at(axis);
  const std::int64_t last = (end - 1) / block;
  const std::int64_t offset =
      axis == 1 && picture.folded ? panel.first[2] / picture.block[2] * (picture.reach[1] / block) : 0;
  const double pitch = static_cast<double>(block) * panel.cell.at(axis);
  const double room = room_for(last + offset, axis) - 1;
  const bool prefixed = pitch >= room + kDigitWidth * static_cast<double>(prefix.size());
  const std::int64_t step = thinning(pitch, pitch >= room ? room : room * 1.5);
  std::string drawn;
  const auto name = [&](std::int64_t at) {
    const double middle = (panel.place(axis, at * block) + panel.place(axis, (at + 1) * block)) / 2;
    const auto text = (prefixed ? prefix : "") + std::to_string(at + offset);
    drawn += axis == 0 ? label(std::min(middle, kCardWidth - room / 2), panel.edge(1) + 14, "", text)
                       : label(panel.edge(0) + 4, middle + 4, "", text);
  };
  for (std::int64_t at = panel.first.at(axis) / block; at <= last - step; at += step) name(at);
  name(last);
  return fmt::format("<g class=\"n{}\">{}</g>\n", axis == 0 ? " m" : "", drawn);
}

}  // namespace gridwork::svg
