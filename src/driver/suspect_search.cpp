#include "driver/suspect_search.hpp"

#include <nlohmann/json.hpp>

#include "support/text.hpp"

namespace gridwork {
namespace {

/// The sizes at which an edit is tried before all the others. Those that failed come first, and they are
/// small where they can be.
std::vector<Extents> quick_sizes(const CheckReport& report) {
  constexpr std::int64_t kSmall = 5000;
  std::vector<const Case*> cases;
  cases.reserve(report.cases.size());
  for (const Case& tried : report.cases) cases.push_back(&tried);
  const auto cost = [](const Case* tried) { return tried->sampled ? kSmall : element_count(tried->size); };
  std::stable_sort(cases.begin(), cases.end(), [&](const Case* a, const Case* b) {
    return std::pair(!a->has_errors(), cost(a)) < std::pair(!b->has_errors(), cost(b));
  });
  std::vector<Extents> sizes;
  if (report.small_case) sizes.push_back(report.small_case->size);
  for (const Case* tried : cases) {
    if (cost(tried) <= kSmall && (tried->has_errors() || !tried->sampled)) sizes.push_back(tried->size);
  }
  return sizes;
}

}  // namespace

SuspectSearch::SuspectSearch(const CheckRequest& request)
    : request_(request), source_(decode_text(read_file(request.file))), edits_(suspect::edits_of(source_)) {
  request_.size = {};
  request_.stop_at_failure = true;
  request_.detailed_maps = false;
  std::copy_if(edits_.begin(), edits_.end(), std::back_inserter(standing_alone_),
               std::mem_fn(&suspect::Edit::stands_alone));
  std::erase_if(edits_, std::mem_fn(&suspect::Edit::stands_alone));
  // The reader of the source knows only so much C++. Where it was wrong, that line is left as it is.
  for (int tries = 0; tries < 2 && !edits_.empty(); ++tries) {
    switchboard_ = suspect::switchboard_for(source_, edits_);
    if (!all_edits_.emplace(request_, "sim", switchboard_.text).compiled().has_errors()) return;
    const int line = all_edits_->compiled().findings[0].line;
    std::erase_if(edits_,
                  [&](const suspect::Edit& edit) { return suspect::touches_line(source_, edit, line); });
  }
  edits_.clear();
}

std::optional<suspect::Edit> SuspectSearch::find(const CheckReport& report, int faulty_line,
                                                 bool never_returned) const {
  for (const suspect::Edit& edit : standing_alone_) {
    if (passes(edit)) return edit;
  }
  if (edits_.empty() || !all_edits_) return std::nullopt;
  Json task{{"task", "screen"}, {"quick_sizes", quick_sizes(report)}};
  // An endless loop is sought where it is cheap to give up on it.
  if (const Case& told = *most_telling_case(report); never_returned) {
    const Extents small = cut_down(told.size, 256);
    task["quick_sizes"] = std::vector<Extents>{request_.range.holds(small) ? small : told.size};
    task["is_endless"] = true;
  }
  const std::vector<std::size_t> order = suspect::likely_first(edits_, source_, faulty_line);
  for (const std::size_t at : order)
    task["edits"].push_back({switchboard_.choices[at].first, switchboard_.choices[at].second});
  for (const Case& tried : report.cases) {
    if (tried.has_errors()) task["failing_sizes"].push_back(tried.size);
  }
  const Json result = all_edits_->ask(task);
  return result.contains("passing") ? std::optional(edits_[order.at(result["passing"])]) : std::nullopt;
}

Suspect SuspectSearch::suspect_at(const suspect::Change& change) const {
  Suspect suspect = suspect::place_of(source_, change);
  suspect.file = display_path(request_.file);
  return suspect;
}

bool SuspectSearch::passes(const suspect::Edit& edit) const {
  CheckReport report;
  BuiltAnswer(request_, "sim", suspect::edited(source_, edit)).check(report);
  return report.passed();
}

}  // namespace gridwork
