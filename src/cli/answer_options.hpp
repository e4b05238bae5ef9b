#pragma once

#include <fmt/core.h>

#include <regex>

#include "cli/command.hpp"
#include "cli/lab_options.hpp"
#include "course/solution.hpp"
#include "plan/size.hpp"
#include "support/error.hpp"
#include "support/text.hpp"

namespace gridwork::cli {

/// One to three whole numbers: "21x19", "21X19", "21×19" or "21,19". @throws Refusal
inline Extents parse_numbers(const std::string& text, const char* option, const char* example) {
  const std::regex form(R"(\s*[(\[]?\s*\d{1,10}(\s*(x|X|×|,)\s*\d{1,10}){0,2}\s*[)\]]?\s*)");
  if (text.size() > 100 || !std::regex_match(text, form))
    throw Refusal(
        fmt::format("{} takes one to three whole numbers, as in {}, and not '{}'", option, example, text));
  plan::refuse_if_ambiguous(text, true, fmt::format("value of {}", option));
  Extents numbers;
  const std::regex number(R"(\d+)");
  for (std::sregex_iterator at(text.begin(), text.end(), number), end; at != end; ++at)
    numbers.push_back(std::stoll(at->str()));
  return numbers;
}

/// Which answer to which lab, and at what size: what `check` and `explain` share.
struct AnswerOptions {
  std::string lab;
  std::string file;
  std::optional<std::string> size;
  std::uint64_t seed = kPublishedSeed;
  bool solution = false;

  void declare(CLI::App& app) {
    declare_lab(app, lab);
    auto* const of_solution =
        app.add_flag("--solution", solution, "Take the solution instead of your answer");
    app.add_option("--file", file, "Take this file instead")->excludes(of_solution);
    app.add_option("--size", size, "Only at this size, such as 21x19");
    app.add_option("--seed", seed, "Draw the random sizes and inputs from this seed");
  }

  /// The options as another command would need them.
  [[nodiscard]] std::string as_typed() const {
    return (solution ? " --solution" : "") + (file.empty() ? "" : " --file " + shell_word(file)) +
           (size ? " --size " + shell_word(*size) : "") +
           (seed == kPublishedSeed ? "" : fmt::format(" --seed {}", seed));
  }

  [[nodiscard]] CheckRequest request_for(const Lab& chosen) const {
    CheckRequest request = chosen.check_of(solution ? solution_file(chosen) : chosen.answer());
    if (!file.empty()) request.file = file;
    if (size) request.size = parse_numbers(*size, "--size", "21x19");
    request.seed = seed;
    return request;
  }
};

}  // namespace gridwork::cli
