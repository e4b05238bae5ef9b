#include "suspect/edits.hpp"

#include <algorithm>

namespace gridwork::suspect {

int line_at(std::string_view source, std::size_t offset) {
  return static_cast<int>(std::count(source.begin(), source.begin() + offset, '\n')) + 1;
}

std::string edited(std::string source, const Edit& edit) {
  for (std::size_t at = edit.changes.size(); at-- > 0;) {
    const Change& change = edit.changes[at];
    source.replace(change.first, change.end - change.first, " " + change.text + " ");
  }
  return source;
}

bool touches_line(std::string_view source, const Edit& edit, int line) {
  return std::any_of(edit.changes.begin(), edit.changes.end(), [&](const Change& change) {
    return line_at(source, change.first) <= line && line <= line_at(source, change.end);
  });
}

Suspect place_of(std::string_view source, const Change& change) {
  const std::size_t start = source.rfind('\n', change.shown_first) + 1;
  const std::size_t end = std::min(source.find('\n', start), source.size());
  return {.line = line_at(source, start),
          .column = static_cast<int>(change.shown_first - start) + 1,
          .text = std::string(
              source.substr(change.shown_first, std::min(change.shown_end, end) - change.shown_first)),
          .source = std::string(source.substr(start, end - start))};
}

}  // namespace gridwork::suspect
