// Prints every lab's solution, starter, other right answers and listed mistakes, and every cause's id, as
// JSON for parity.test.js.
#include <fmt/core.h>

#include <nlohmann/json.hpp>

#include "course/solution.hpp"
#include "model/causes.hpp"
#include "report/json.hpp"
#include "support/files.hpp"

int main() {
  using namespace gridwork;
  Json answers;
  const Workbook workbook = Workbook::find();
  for (const Lab& lab : workbook.labs()) {
    Json& texts = answers[lab.id] = {{"solution", solution_text(lab)}, {"starter", starter_text(lab)}};
    for (const auto& file : other_answers(lab)) texts[file.filename()] = read_file(file);
    for (const Mistake& mistake : mistakes_of(lab)) texts[mistake.name] = mistaken_text(lab, mistake);
  }
  Json causes;
  for (const CauseEntry& cause : kCauses) causes.push_back(cause.id);
  fmt::print("{}", json_line({{"answers", answers}, {"causes", causes}}));
}
