#include "study/watch_screen.hpp"

#include <fmt/core.h>

#include "study/hints.hpp"
#include "study/views.hpp"
#include "support/text.hpp"
#include "support/wrap.hpp"

namespace gridwork::study {
namespace {

void append(Lines& lines, const Lines& more) { lines.insert(lines.end(), more.begin(), more.end()); }

std::size_t less(std::size_t count, std::size_t taken) { return count - std::min(count, taken); }

std::string rule(const std::string& label, std::size_t columns) {
  const std::string line = label.empty() ? "" : wrapped("-- " + label + " ", columns).at(0);
  return line + std::string(less(columns, width_of(line)), '-');
}

/// Exactly `rows` lines, from `first`.
Lines window(const Lines& lines, std::size_t first, std::size_t rows) {
  Lines shown(rows);
  for (std::size_t row = 0; row < rows && first + row < lines.size(); ++row) shown[row] = lines[first + row];
  return shown;
}

Lines key_help(std::initializer_list<std::pair<const char*, const char*>> keys, std::size_t columns,
               bool colour) {
  std::string line;
  for (const auto& [key, meaning] : keys)
    line += fmt::format("{}[{}] {}", line.empty() ? "" : "   ", styled(key, Style::bold, colour), meaning);
  return wrapped(line, columns);
}

Lines lay_out_list(const WatchScreen& shown, const Workbook& workbook, Screen::Size size, bool colour) {
  Lines labs;
  for (const Lab& lab : workbook.readable_labs()) {
    const bool chosen = shown.cursor == labs.size();
    const std::string row = lab_row(lab, shown.standings[labs.size()], size.columns, colour && !chosen);
    labs.push_back(chosen ? styled(">" + row.substr(1), Style::reverse, colour) : row);
  }
  const Lines keys = key_help({{"up/down", "choose"}, {"Enter", "open"}, {"l", "back"}, {"q", "quit"}},
                              size.columns, colour);
  const std::size_t rows = less(size.rows, keys.size() + 2);
  const std::size_t first = std::min(less(shown.cursor.value_or(0), rows / 2), less(labs.size(), rows));
  const std::size_t below = less(labs.size(), first + rows);
  Lines lines{rule(tally(shown.standings), size.columns)};
  append(lines, window(labs, first, rows));
  lines.push_back(rule(below > 0 ? fmt::format("{} more", below) : "", size.columns));
  append(lines, keys);
  return lines;
}

}  // namespace

Lines lay_out(WatchScreen& shown, const Workbook& workbook, Screen::Size size, bool colour) {
  constexpr std::size_t kLeastVerdictRows = 4;
  if (shown.cursor) return lay_out_list(shown, workbook, size, colour);
  const Lab& lab = workbook.readable_labs()[shown.lab];
  Lines lines = wrapped(
      introduce(lab, shown.standings, size.columns, colour) + "  3. Save, and the verdict below is updated.",
      size.columns);
  lines.push_back(rule(shown.status, size.columns));
  const Lines keys =
      key_help({{"h", "hint"}, {"n", "next lab"}, {"l", "list"}, {"q", "quit"}}, size.columns, colour);
  std::size_t rows = less(size.rows, lines.size() + keys.size() + 1);

  Lines hint;
  if (shown.hint > 0) {
    if (shown.hint == shown.first_hint && !shown.hint_for_verdict.empty())
      hint = wrapped("About your verdict: " + shown.hint_for_verdict, size.columns);
    append(hint, wrapped(lab.hints.at(shown.hint - 1), size.columns));
    hint.push_back(rule("", size.columns));
    hint.resize(std::min(hint.size(), less(rows, kLeastVerdictRows)));
    rows -= hint.size();
  }
  Lines verdict = wrapped(shown.verdict, size.columns);
  if (verdict.size() > rows && !shown.verdict_for_few_rows.empty())
    verdict = wrapped(shown.verdict_for_few_rows, size.columns);
  shown.scrolled = std::min(shown.scrolled, less(verdict.size(), rows));
  append(lines, window(verdict, shown.scrolled, rows));

  const auto below = static_cast<std::int64_t>(less(verdict.size(), shown.scrolled + rows));
  std::string label = shown.hint > 0 ? hint_heading(lab, shown.hint) + " (Esc hides it)" : "";
  if (below > 0)
    label += (label.empty() ? "" : " -- ") + counted(below, "more line") + ": down arrow or Space";
  lines.push_back(rule(label, size.columns));
  append(lines, hint);
  append(lines, keys);
  return lines;
}

}  // namespace gridwork::study
