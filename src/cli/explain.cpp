#include <nlohmann/json.hpp>

#include "cli/answer_options.hpp"
#include "report/json.hpp"
#include "report/terminal.hpp"

namespace gridwork::cli {
namespace {

struct ExplainOptions : AnswerOptions {
  std::optional<std::string> at;
  bool json = false;
};

int explain(const ExplainOptions& options) {
  const Workbook workbook = Workbook::find();
  const Lab& lab = workbook.lab(options.lab);
  auto result = explain_lab(options.request_for(lab),
                            options.at ? parse_numbers(*options.at, "--at", "300,12") : Extents());
  if (const auto* report = std::get_if<CheckReport>(&result)) {
    fmt::print("{}", options.json ? render_json(*report) : render_terminal(*report, stdout_takes_colour()));
    return kFailed;
  }
  Json json{{"schema", 1}};
  json.update(std::get<Explanation>(result));
  fmt::print("{}", options.json ? json_line(json) : render_terminal(std::get<Explanation>(result)));
  return kPassed;
}

const Command kExplain(
    25, "explain", "Tell where one element of a lab's output came from",
    "./gridwork explain 05a --size 21x19 --at 20,3", [](CLI::App& app) -> Action {
      const auto options = std::make_shared<ExplainOptions>();
      options->declare(app);
      app.add_option("--at", options->at,
                     "The element, as X,Y,Z (default: the first bad one at the smallest size that fails)");
      app.add_flag("--json", options->json, "Print the result as JSON");
      return [options] { return explain(*options); };
    });

}  // namespace
}  // namespace gridwork::cli
