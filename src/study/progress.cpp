#include "study/progress.hpp"

#include <fmt/core.h>
#include <unistd.h>

#include "report/terminal.hpp"
#include "study/answer.hpp"
#include "study/notes.hpp"
#include "support/installation.hpp"
#include "support/parallel.hpp"
#include "support/text.hpp"

namespace gridwork::study {
namespace {

/// Changes when a program that has a say in a verdict is rebuilt, or a GPU comes or goes.
std::string describe_judges() {
  std::vector<std::filesystem::path> files{"/proc/self/exe", helper_program("gridwork-lab-sim"),
                                           helper_program("gridwork-lab-gpu")};
  std::error_code ignored;
  for (const auto& entry : std::filesystem::recursive_directory_iterator(shared_resource("cuda"), ignored))
    files.push_back(entry.path());
  std::string text = find_gpu().usable ? find_gpu().detail : "";
  for (const auto& file : files) {
    text += fmt::format(" {} {}", file_size(file, ignored),
                        last_write_time(file, ignored).time_since_epoch().count());
  }
  return text;
}

std::string verdict_key(const Lab& lab) {
  static const std::size_t judges = std::hash<std::string>()(describe_judges());
  return fmt::format("{:x}-{:x}-{:x}-{:x} ", judges,
                     std::hash<std::string>()(lab.id + lab.signature + lab.range.describe()),
                     hash_with_headers(lab.own_test()), hash_with_headers(lab.answer()));
}

std::optional<Standing> known_standing(const Lab& lab) {
  if (!exists(lab.answer())) return Standing::missing;
  // The project's tests prove that every starter fails.
  if (holds_starter(lab)) return Standing::untouched;
  const auto note = read_note(lab, "verdict");
  const std::string key = verdict_key(lab);
  for (const Standing standing : {Standing::failing, Standing::gpu_only, Standing::solved}) {
    if (note == key + static_cast<char>(standing)) return standing;
  }
  return std::nullopt;
}

}  // namespace

Standing standing_of(const CheckReport& report) {
  if (!report.passed()) return Standing::failing;
  return report.cases.front().target == "sim" ? Standing::solved : Standing::gpu_only;
}

CheckReport check_and_remember(const Lab& lab, const CheckRequest& request) {
  const bool remembers = request.file == lab.answer() && request.targets == Targets::available &&
                         request.seed == kPublishedSeed && request.size.empty();
  const std::string key = remembers ? verdict_key(lab) : "";
  CheckReport report = check_lab(request);
  // After a save in mid-check, nobody knows which text was judged.
  if (!remembers || key != verdict_key(lab)) return report;
  write_note(lab, "verdict", key + static_cast<char>(standing_of(report)));
  const Case* told = most_telling_case(report);
  if (told != nullptr && !told->findings[0].cause.empty())
    write_note(lab, "cause", key + told->findings[0].cause);
  return report;
}

std::string remembered_cause(const Lab& lab) {
  const std::string note = read_note(lab, "cause").value_or("");
  if (note.empty() || !exists(lab.answer())) return {};
  const std::string key = verdict_key(lab);
  return note.starts_with(key) ? note.substr(key.size()) : "";
}

Standings survey(const Workbook& workbook) {
  Standings standings;
  std::vector<std::size_t> changed;
  for (const Lab& lab : workbook.readable_labs()) {
    const auto known = known_standing(lab);
    if (!known) changed.push_back(standings.size());
    standings.push_back(known.value_or(Standing::refused));
  }
  if (!changed.empty() && isatty(STDERR_FILENO) != 0)
    fmt::print(stderr, "Checking {}...\n", counted(static_cast<std::int64_t>(changed.size()), "edited lab"));
  in_parallel(changed.size(), [&](std::size_t at) {
    const Lab& lab = workbook.readable_labs()[changed[at]];
    try {
      standings[changed[at]] = standing_of(check_and_remember(lab, lab.check_of(lab.answer())));
    } catch (const std::exception& error) {
      fmt::print(stderr, "{} could not be checked: {}\n", lab.id, error.what());
    }
  });
  return standings;
}

std::optional<std::size_t> next_unsolved(const Standings& standings, std::size_t start) {
  for (std::size_t step = 0; step < standings.size(); ++step) {
    if (const std::size_t at = (start + step) % standings.size(); !is_done(standings[at])) return at;
  }
  return std::nullopt;
}

}  // namespace gridwork::study
