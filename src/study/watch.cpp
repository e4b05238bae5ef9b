#include "study/watch.hpp"

#include <fmt/chrono.h>

#include <utility>

#include "report/terminal.hpp"
#include "study/answer.hpp"
#include "study/background.hpp"
#include "study/hints.hpp"
#include "study/views.hpp"
#include "study/watch_screen.hpp"
#include "support/error.hpp"

namespace gridwork::study {
namespace {

/// Looking works where inotify is silent, as on WSL's and containers' mounts, and however an editor saves.
constexpr int kMillisecondsBetweenLooks = 100;
/// An editor's save may take several steps, so the file must look the same twice.
constexpr int kMillisecondsToSettle = 25;

std::string refused(const std::string& why) {
  return std::string{static_cast<char>(Standing::refused), '\0'} + why;
}

/// The standing's letter, the verdict for few rows, a null, and the verdict. Only the last may hold nulls.
std::string judge(const Lab& lab, bool colour) {
  try {
    const CheckReport report = check_answer(lab);
    const Standing standing =
        holds_starter(lab) && !report.passed() ? Standing::untouched : standing_of(report);
    std::string brief = verdict_first(report, true, colour);
    std::erase(brief, '\0');
    return static_cast<char>(standing) + brief + '\0' + verdict_first(report, false, colour);
  } catch (const std::exception& error) {
    return refused(std::string("It could not be checked: ") + error.what());
  }
}

std::string status_after_check(const WatchScreen& shown) {
  const Standing standing = shown.standings[shown.lab];
  if (standing == Standing::untouched) return "the starter, as you got it: it fails until you edit it";
  if (is_done(standing))
    return next_unsolved(shown.standings) ? "Done! Press n for the next lab"
                                          : "Done, and that was the last lab! Press q for a summary";
  const std::time_t now = std::time(nullptr);
  return fmt::format("checked at {:%H:%M:%S}", *std::localtime(&now));
}

class Watcher {
 public:
  Watcher(const Workbook& workbook, const Standings& standings) : workbook_(workbook), shown_{standings} {}

  void open(std::size_t lab) {
    shown_ = {.standings = shown_.standings, .lab = lab};
    last_hint_ = 0;
    start_check(seen_ = look());
  }

  [[nodiscard]] const Standings& standings() const { return shown_.standings; }

  void run() {
    for (;;) {
      screen_.draw(lay_out(shown_, workbook_, Screen::size(), colour_));
      const int key =
          screen_.wait_for_key(seen_ == checked_ ? kMillisecondsBetweenLooks : kMillisecondsToSettle,
                               check_ ? check_->descriptor() : -1);
      if (key == kClosed || key == 'q' || key == kControlD) return;
      shown_.cursor ? press_in_list(key, *shown_.cursor) : press(key);
      const Look now = look();
      if (now == std::exchange(seen_, now) && now != checked_) start_check(now);
      collect_check();
      collect_survey();
    }
  }

 private:
  using Look = std::pair<std::size_t, std::filesystem::file_time_type>;
  static constexpr int kControlD = 4;
  static constexpr std::size_t kPage = 10;

  [[nodiscard]] const Lab& lab() const { return workbook_.readable_labs()[shown_.lab]; }

  [[nodiscard]] Look look() const {
    std::error_code ignored;
    return {hash_with_headers(lab().answer()), last_write_time(lab().answer(), ignored)};
  }

  void start_check(const Look& now) {
    checked_ = now;
    shown_.status = "checking...";
    check_.emplace([this] { return judge(lab(), colour_); });
  }

  void collect_check() {
    const auto result = check_ ? check_->result() : std::nullopt;
    if (!result) return;
    check_.reset();
    const std::string text =
        result->empty() ? refused("The check was interrupted. Save to try again.") : *result;
    shown_.standings[shown_.lab] = static_cast<Standing>(text.front());
    shown_.verdict_for_few_rows = text.substr(1, text.find('\0') - 1);
    shown_.verdict = text.substr(text.find('\0') + 1);
    shown_.scrolled = 0;
    shown_.status = status_after_check(shown_);
    shown_.hint_for_verdict = hint_for_verdict(lab());
    if (is_done(shown_.standings[shown_.lab])) shown_.hint = 0;
  }

  /// Other labs may have been edited meanwhile.
  void start_survey() {
    survey_.emplace([this] {
      std::string letters;
      for (const Standing standing : survey(workbook_)) letters += static_cast<char>(standing);
      return letters;
    });
  }

  void collect_survey() {
    const auto letters = survey_ ? survey_->result() : std::nullopt;
    if (!letters) return;
    survey_.reset();
    for (std::size_t at = 0; at < letters->size(); ++at) {
      if (at != shown_.lab) shown_.standings.at(at) = static_cast<Standing>((*letters)[at]);
    }
  }

  void open_next() {
    const auto next = next_unsolved(shown_.standings, shown_.lab + 1);
    if (next && *next != shown_.lab) return open(*next);
    shown_.status = next ? "this is the only lab left" : "every lab is done: press l to go back to one";
  }

  /// Once all are seen, it goes round them again.
  void show_hint() {
    const std::size_t count = lab().hints.size();
    if (count == 0) return void(shown_.status = "this lab has no hints");
    const bool was_hidden = shown_.hint == 0 && last_hint_ > 0;
    if (last_hint_ == 0) shown_.first_hint = take_hint(lab());
    if (!was_hidden) last_hint_ = last_hint_ == 0 ? shown_.first_hint : last_hint_ % count + 1;
    if (!was_hidden && shown_.hint > 0 && last_hint_ > 1) take_hint(lab());
    shown_.hint = last_hint_;
  }

  static std::size_t moved(std::size_t position, int key) {
    if (key == kDown || key == 'j') return position + 1;
    if (key == kPageDown || key == ' ') return position + kPage;
    if (key == kUp || key == 'k') return position - std::min<std::size_t>(position, 1);
    return key == kPageUp ? position - std::min(position, kPage) : position;
  }

  void press(int key) {
    shown_.scrolled = moved(shown_.scrolled, key);
    if (key == 'h') show_hint();
    if (key == kEscape) shown_.hint = 0;
    if (key == 'n') open_next();
    if (key == 'l') {
      shown_.cursor = shown_.lab;
      start_survey();
    }
  }

  void press_in_list(int key, std::size_t cursor) {
    shown_.cursor = std::min(moved(cursor, key), shown_.standings.size() - 1);
    if (key == 'l' || key == kEscape) shown_.cursor.reset();
    if (key == '\n' || key == '\r') open(cursor);
  }

  const Workbook& workbook_;
  const bool colour_ = stdout_takes_colour();
  Screen screen_;  // Destroyed after the background work, since it may end the program.
  WatchScreen shown_;
  std::optional<Background> check_;
  std::optional<Background> survey_;
  Look seen_;
  Look checked_;
  std::size_t last_hint_ = 0;
};

}  // namespace

CheckReport check_answer(const Lab& lab) {
  if (!exists(lab.answer())) {
    throw Refusal(fmt::format("{} is missing. To get the starter back: ./gridwork reset {}",
                              display_path(lab.answer()), lab.typed_name()));
  }
  CheckRequest request = lab.check_of(lab.answer());
  request.investigates = true;
  return check_and_remember(lab, request);
}

Standings watch(const Workbook& workbook, const Standings& standings, std::size_t lab) {
  Watcher watcher(workbook, standings);
  watcher.open(lab);
  watcher.run();
  return watcher.standings();
}

}  // namespace gridwork::study
