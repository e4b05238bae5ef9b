#pragma once

#include "study/progress.hpp"
#include "study/screen.hpp"

namespace gridwork::study {

/// All that `watch` has on its screen.
struct WatchScreen {
  Standings standings;
  std::size_t lab = 0;
  std::string status;  ///< Such as "checking...".
  std::string verdict;
  std::string verdict_for_few_rows;
  std::size_t scrolled = 0;           ///< Lines of the verdict that are above the screen.
  std::size_t hint = 0;               ///< Counting from 1; 0 for none.
  std::size_t first_hint = 1;         ///< The one that this visit to the lab began with.
  std::string hint_for_verdict;       ///< It goes before that one.
  std::optional<std::size_t> cursor;  ///< Set while the list of labs is open.
};

/// At most a screenful. It also keeps `shown.scrolled` within the verdict.
Lines lay_out(WatchScreen& shown, const Workbook& workbook, Screen::Size size, bool colour);

}  // namespace gridwork::study
