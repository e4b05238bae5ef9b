#include <fmt/core.h>

#include <algorithm>
#include <cctype>
#include <memory>

#include "bench/lab/time_lab.hpp"
#include "bench/plot.hpp"
#include "bench/table.hpp"
#include "cli/command.hpp"
#include "support/error.hpp"
#include "support/files.hpp"

namespace gridwork::cli {
namespace {

struct BenchOptions {
  std::vector<std::string> names;
  bool list = false;
  bool recorded = false;
  std::string from;
  std::string file;
  bool json = false;
  bool markdown = false;
  std::string svg;
};

bench::Results chosen_experiments(bench::Results results, const std::vector<std::string>& names) {
  std::vector<bench::Experiment> chosen;
  chosen.reserve(names.size());
  for (const std::string& name : names) chosen.push_back(bench::find_experiment(results, name));
  if (!names.empty()) results.experiments = chosen;
  return results;
}

/// No experiment's name starts with a digit, or is a path. An instructor's own lab may have any other name.
bool names_a_lab(const std::string& name, const bench::Results& recorded) {
  if (std::isdigit(static_cast<unsigned char>(name[0])) != 0 || name.find('/') != std::string::npos)
    return true;
  const auto is_it = [&](const bench::Experiment& each) { return each.name == name; };
  if (std::any_of(recorded.experiments.begin(), recorded.experiments.end(), is_it)) return false;
  const auto root = Workbook::nearest_root();
  return root && Workbook(*root).has(name);
}

bench::Results lab_results(const BenchOptions& options, const bench::Results& recorded) {
  if (options.names.size() > 1 || options.recorded || options.list) {
    throw Refusal("a lab is timed by itself, on your GPU: leave out other names, --recorded and --list.");
  }
  const Workbook workbook = Workbook::find();
  const Lab& lab = workbook.lab(options.names[0]);
  const auto attempt =
      bench::time_lab(workbook, lab, options.file.empty() ? lab.answer().string() : options.file);
  if (attempt.results) return *attempt.results;
  fmt::print(stderr, "Your kernel was not timed ({}). These are recorded results on the same topic.\n",
             attempt.why_not);
  return chosen_experiments(recorded, {lab.bench_experiment});
}

bench::Results bench_results(const BenchOptions& options) {
  if (!options.from.empty()) return chosen_experiments(bench::load_results(options.from), options.names);
  const bench::Results recorded = bench::recorded_results();
  for (const std::string& name : options.names) {
    if (names_a_lab(name, recorded)) return lab_results(options, recorded);
  }
  if (!options.file.empty()) throw Refusal("--file needs a lab, as in: bench 05a --file mine.cu");
  if (options.recorded || options.list) return chosen_experiments(recorded, options.names);
  const bench::Attempt attempt = bench::measure_here(options.names);
  if (attempt.results) return *attempt.results;
  bench::Results chosen = chosen_experiments(recorded, options.names);
  fmt::print(stderr, "There is no GPU to time ({}), so these are the recorded results.\n", attempt.why_not);
  return chosen;
}

std::string bench_command(const BenchOptions& options) {
  std::string command = "./gridwork bench";
  for (const std::string& name : options.names) command += " " + name;
  return command + (options.file.empty() ? "" : " --file " + options.file) + " --json";
}

void write_plots(const bench::Results& results, const std::filesystem::path& to) {
  for (const bench::Experiment& experiment : results.experiments) {
    const auto file =
        to.extension() == ".svg" ? to : to / std::filesystem::path(experiment.name + ".svg").filename();
    write_file(file, bench::svg_plot(results, experiment));
    fmt::print(stderr, "Wrote {}\n", display_path(file));
  }
}

int run_bench(const BenchOptions& options) {
  if (options.svg.ends_with(".svg") && options.names.size() != 1) {
    throw Refusal("one SVG file holds one experiment: name just one, or give --svg a folder.");
  }
  bench::Results results;
  try {
    results = bench_results(options);
  } catch (const bench::AnswerFailed& failure) {
    fmt::print(stderr, "{}\n", failure.what());
    return kFailed;
  }
  if (!results.recorded) results.command = bench_command(options);
  if (options.json) {
    fmt::print("{}", bench::to_json(results));
  } else if (options.list) {
    for (const auto& each : results.experiments) fmt::print("{:<18}{}\n", each.name, each.question);
  } else {
    fmt::print("{}\n", bench::provenance(results));
    for (const auto& each : results.experiments) {
      fmt::print("\n{}: {}\n{}\n\n{}", each.name, each.question, bench::caption(each),
                 options.markdown ? bench::markdown_table(each) : bench::text_table(each));
    }
  }
  if (!options.svg.empty()) write_plots(results, options.svg);
  return kPassed;
}

Action declare_bench(CLI::App& app) {
  auto options = std::make_shared<BenchOptions>();
  app.add_option("name", options->names,
                 "Experiments to run (default: all), or one lab to time beside its solution");
  auto* file =
      app.add_option("--file", options->file, "Time this file as the lab's answer")->type_name("FILE");
  auto* list = app.add_flag("--list", options->list, "List the experiments, and the question that each asks");
  auto* recorded =
      app.add_flag("--recorded", options->recorded, "Show the recorded H100 results, even with a GPU");
  app.add_option("--from", options->from, "Show results that were saved with --json")
      ->type_name("FILE")
      ->excludes(recorded)
      ->excludes(file);
  auto* json = app.add_flag("--json", options->json, "Print one JSON object")->excludes(list);
  app.add_flag("--markdown", options->markdown, "Print the tables as Markdown")
      ->excludes(json)
      ->excludes(list);
  app.add_option("--svg", options->svg, "Also plot: to FILE.svg, or to FOLDER/NAME.svg for each")
      ->type_name("PATH");
  return [options] { return run_bench(*options); };
}

const Command kBench(100, "bench", "Time experiments on your GPU, or show the recorded H100 results",
                     "./gridwork bench block-shape --svg shapes.svg", declare_bench);

}  // namespace
}  // namespace gridwork::cli
