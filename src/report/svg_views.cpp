#include <fmt/core.h>

#include <gridwork/divup.hpp>

#include "report/svg_picture.hpp"

namespace gridwork::svg {
namespace {

constexpr double kLargestCell = 34;
constexpr double kCountableCell = 6;

/// `count` elements along an axis, around the focus.
std::int64_t start_around(const Picture& picture, const Triple& focus, int axis, std::int64_t count) {
  return std::clamp<std::int64_t>(focus.at(axis) - count / 2, 0, picture.extent.at(axis) - count);
}

void heading(Sheet& sheet, const std::string& text) {
  sheet.body += label(kMargin, sheet.bottom + 20, "b", text);
  sheet.bottom += 24;
}

void draw_strip(const Picture& picture, Sheet& sheet, std::int64_t first, std::int64_t count, double cell) {
  const double left = std::max(kMargin + 4, digits_width(first) / 2 + 6);
  const Panel panel{{first, 0, 0}, {count, 1}, {left, sheet.bottom + 20}, {cell, 26}};
  sheet.body += draw_panel(picture, panel) + draw_ticks(picture, panel, 0) +
                draw_block_numbers(picture, panel, 0, "block ");
  sheet.bottom = panel.edge(1) + (picture.numbers_blocks ? 20 : 6);
  if (shows_threads(picture, panel))
    sheet.notes = {"Above each cell is its index, and in it is threadIdx.x."};
}

/// Returns the panel, which has its axes around it.
Panel draw_window(const Picture& picture, Sheet& sheet, Panel panel, double height) {
  const double left = kMargin + 21 + digits_width(panel.end(1));
  const double right =
      kMargin + (picture.numbers_blocks ? 18 + digits_width(panel.end(1) / picture.block[1]) : 4);
  const std::array count{static_cast<double>(panel.count[0]), static_cast<double>(panel.count[1])};
  const double width = kCardWidth - left - right;
  const double cell = std::min({width / count[0], height / count[1], kLargestCell});
  for (const int axis : {0, 1}) panel.cell.at(axis) = std::max(cell, std::min(48 / count.at(axis), 16.0));
  if (panel.cell[0] != panel.cell[1]) sheet.notes.emplace_back("The two axes have different scales.");
  panel.corner = {left + (width - panel.cell[0] * count[0]) / 2, sheet.bottom + 36};

  const double middle = (panel.corner[1] + panel.edge(1)) / 2;
  const auto turned = [&](double x, std::string_view style, std::string_view text) {
    return fmt::format("<g transform=\"translate({} {})rotate(90)\">{}</g>\n", number(x), number(middle),
                       label(0, 0, style, text));
  };
  const double centre = (panel.corner[0] + panel.edge(0)) / 2;
  sheet.body += draw_panel(picture, panel) + draw_ticks(picture, panel, 0) + draw_ticks(picture, panel, 1) +
                label(centre, panel.corner[1] - 21, "q m", "x (column) →") +
                turned(panel.corner[0] - left + kMargin - 2, "q m", "y (row) →");
  sheet.bottom = panel.edge(1) + 6;
  if (const auto below = draw_block_numbers(picture, panel, 0),
      beside = draw_block_numbers(picture, panel, 1);
      !below.empty() && !beside.empty()) {
    sheet.body += below + beside + label(centre, panel.edge(1) + 29, "n m", "blockIdx.x") +
                  turned(panel.edge(0) + right - kMargin - 8, "n m", "blockIdx.y");
    sheet.bottom += 28;
  }
  if (shows_threads(picture, panel))
    sheet.notes.emplace_back(picture.block[1] == 1 ? "Each cell holds its threadIdx.x."
                                                   : "Each cell holds its threadIdx: x,y.");
  return panel;
}

}  // namespace

void draw_strips(const Picture& picture, Sheet& sheet) {
  constexpr std::int64_t kMostStrips = 4;
  constexpr std::int64_t kCountable = 16;
  const std::int64_t length = picture.extent[0];
  const std::int64_t block = picture.reach[0] > 0 ? picture.block[0] : kCountable;
  const double width = kCardWidth - 2 * std::max(kMargin + 4, digits_width(length) / 2 + 6);
  // Strips end where blocks do, unless a block is short enough to count but too long for one strip.
  std::int64_t each = block * std::max(divup(divup(length, block), kMostStrips), kCountable / block);
  if (length <= kMostStrips * kCountable && each > kCountable && block % kCountable == 0) each = kCountable;
  const double cell = std::min(kLargestCell, width / static_cast<double>(std::min(each, length)));
  for (std::int64_t strip = 0; strip < divup(length, each); ++strip)
    draw_strip(picture, sheet, strip * each, std::min(each, length - strip * each), cell);
  if (!picture.focus || cell >= kCountableCell) return;

  const auto count =
      std::min(length, static_cast<std::int64_t>(width / std::max(28.0, digits_width(length) + 6)));
  const std::int64_t first = start_around(picture, *picture.focus, 0, count);
  heading(sheet, "Close up");
  draw_strip(picture, sheet, first, count, width / static_cast<double>(count));
}

void draw_plane(const Picture& picture, Sheet& sheet) {
  const Panel whole = draw_window(picture, sheet, {{}, {picture.extent[0], picture.extent[1]}}, 330);
  if (!picture.focus || std::min(whole.cell[0], whole.cell[1]) >= kCountableCell) return;
  Panel close{{},
              {std::min<std::int64_t>(24, picture.extent[0]), std::min<std::int64_t>(12, picture.extent[1])}};
  for (const int axis : {0, 1})
    close.first.at(axis) = start_around(picture, *picture.focus, axis, close.count.at(axis));
  sheet.body += shape("lens", box(whole.place(0, close.first[0]) - 2, whole.place(1, close.first[1]) - 2,
                                  whole.place(0, close.end(0)) + 2, whole.place(1, close.end(1)) + 2));
  heading(sheet, "Close up, inside the frame");
  draw_window(picture, sheet, close, 160);
}

}  // namespace gridwork::svg
