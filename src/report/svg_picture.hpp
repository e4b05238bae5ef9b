#pragma once

#include <algorithm>

#include "model/report.hpp"

/// The one renderer behind svg.hpp. Lengths are in the units of a card as wide as a phone's screen.
namespace gridwork::svg {

constexpr double kCardWidth = 420;
constexpr double kMargin = 14;
constexpr double kDigitWidth = 7.4;

inline double digits_width(std::int64_t value) {
  return kDigitWidth * static_cast<double>(std::to_string(value).size());
}

/// Elements drawn in one style, which is a class of the style sheet.
struct Layer {
  std::string style;
  std::vector<IndexRange> ranges;
  Triple space{};  ///< The array that the ranges index.
};

struct LegendEntry {
  std::string style;
  std::string text;
};

struct Picture {
  std::string title;
  std::string subtitle;
  Triple size{};
  Triple block{1, 1, 1};
  Triple reach{};   ///< Of the threads. Zeros: no blocks are drawn.
  Triple extent{};  ///< Of all that is drawn.
  bool numbers_blocks = false;
  bool numbers_threads = false;
  bool folded = false;
  std::vector<Layer> layers;
  std::optional<Triple> focus;  ///< What to magnify, if single elements are too small to see.
  std::vector<LegendEntry> legend;
  std::vector<std::string> notes;
};

/// A window on one slice, and where it lies on the card.
struct Panel {
  Triple first{};
  std::array<std::int64_t, 2> count{};
  std::array<double, 2> corner{};
  std::array<double, 2> cell{};

  [[nodiscard]] std::int64_t end(int axis) const { return first.at(axis) + count.at(axis); }
  [[nodiscard]] double place(int axis, std::int64_t at) const {
    const std::int64_t inside = std::clamp(at, first.at(axis), end(axis)) - first.at(axis);
    return corner.at(axis) + static_cast<double>(inside) * cell.at(axis);
  }
  [[nodiscard]] double edge(int axis) const { return place(axis, end(axis)); }
};

/// A length with at most one decimal.
std::string number(double value);
/// `style` holds classes: "m" centres, "e" aligns right, "q" is quiet and small.
std::string label(double x, double y, std::string_view style, std::string_view text);
std::string shape(std::string_view style, const std::string& path);
std::string box(double left, double top, double right, double bottom);

std::string draw_layers(const Picture& picture, const Panel& panel);
/// The data, the threads over it, and the borders.
std::string draw_panel(const Picture& picture, const Panel& panel);
/// Whether that panel's cells hold their threadIdx.
bool shows_threads(const Picture& picture, const Panel& panel);
/// Element numbers above (axis 0) or to the left (axis 1).
std::string draw_ticks(const Picture& picture, const Panel& panel, int axis);
/// Block numbers below (axis 0) or to the right (axis 1).
std::string draw_block_numbers(const Picture& picture, const Panel& panel, int axis,
                               const std::string& prefix = "");

/// What has been drawn, from the top down.
struct Sheet {
  std::string body;
  double bottom = 0;
  std::vector<std::string> notes;
};

void draw_strips(const Picture& picture, Sheet& sheet);
void draw_plane(const Picture& picture, Sheet& sheet);
void draw_slices(const Picture& picture, Sheet& sheet);

std::string render(const Picture& picture);

}  // namespace gridwork::svg
