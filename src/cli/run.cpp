#include <fmt/core.h>

#include <regex>

#include "cli/command.hpp"
#include "cli/report_files.hpp"
#include "driver/driver.hpp"
#include "model/limits.hpp"
#include "plan/device.hpp"
#include "report/json.hpp"
#include "report/terminal.hpp"
#include "support/error.hpp"
#include "support/installation.hpp"

namespace gridwork::cli {
namespace {

struct RunOptions {
  std::vector<std::string> files;
  std::vector<std::string> definitions;
  std::vector<std::string> include_folders;
  std::vector<std::string> system_folders;
  std::vector<std::string> libraries;
  std::vector<std::string> library_folders;
  std::string standard = "c++17";
  bool relaxed_constexpr = false;
  bool fails_on_warnings = false;
  std::string build_folder;
  std::string framework;
  std::string device = kDefaultDevice;
  double timeout = RunRequest().timeout_seconds;
  std::optional<std::string> explained;
  bool json = false;
  ReportFiles report_files;
};

void add_compiler_options(RunRequest& request, const RunOptions& options) {
  namespace fs = std::filesystem;
  request.flags.push_back("-std=" + options.standard);
  for (const auto& definition : options.definitions) request.flags.push_back("-D" + definition);
  for (const auto& [flag, folders] :
       {std::pair{"-I", options.include_folders}, {"-isystem", options.system_folders}}) {
    for (const fs::path folder : folders) {
      // The simulator has stand-ins for the toolkit's headers, and the system's own must come last.
      if (!exists(folder / "crt/host_config.h"))
        request.flags.push_back((folder == "/usr/include" ? "-idirafter" : flag) + absolute(folder).string());
    }
  }
  for (const auto& folder : options.library_folders)
    request.link_flags.insert(request.link_flags.end(), {"-L" + fs::absolute(folder).string(), "-Xlinker",
                                                         "-rpath", "-Xlinker", fs::absolute(folder)});
  for (const auto& library : options.libraries) {
    if (library != "cudart" && library != "cudart_static" && library != "cuda")
      request.link_flags.push_back("-l" + library);
  }
  if (!options.framework.empty())
    request.sources.push_back(shared_resource("cuda/gridwork_cuda/test_hooks") /
                              (options.framework + ".cpp"));
  request.relaxed_constexpr = options.relaxed_constexpr;
  request.fails_on_warnings = options.fails_on_warnings;
}

int build(const RunRequest& request, const RunOptions& options) {
  RunReport report{build_program(request, options.build_folder)};
  if (!report.has_errors()) report.program_exit = 0;
  fmt::print("{}", options.json ? render_json(report) : render_findings(report));
  return report.has_errors() ? kFailed : kPassed;
}

int run(const RunOptions& options) {
  RunRequest request{.sources = {options.files.begin(), options.files.end()},
                     .arguments = passed_on_arguments(),
                     .device = &plan::parse_device(options.device),
                     .timeout_seconds = options.timeout,
                     .inherit_input = true,
                     .show_progress = true};
  add_compiler_options(request, options);
  if (!options.build_folder.empty()) return build(request, options);
  if (const auto& element = options.explained) {
    std::smatch parts;
    if (element->size() > 300 ||
        !std::regex_match(*element, parts, std::regex(R"(\s*(\w+)\s*(?:\[\s*(\d{1,12})\s*\])?\s*)")))
      throw Refusal(fmt::format(
          "--explain takes a buffer's name in a kernel and one index, as in 'out[17]', and not '{}'",
          *element));
    request.explained_buffer = parts[1];
    request.explained_index = parts[2].matched ? std::stoll(parts[2]) : 0;
  }

  request.detailed_maps = options.report_files.wanted();
  const RunReport report = run_program(request);
  if (options.json) {
    fmt::print("{}", render_json(report));
  } else {
    fmt::print(stderr, "{}", report.err);
    const char* gap = report.out.ends_with('\n') ? "\n" : "\n\n";
    fmt::print("{}{}{}", report.out, report.out.empty() ? "" : gap,
               render_terminal(report, stdout_takes_colour()));
  }
  options.report_files.write(report);
  return report.passed() ? kPassed : kFailed;
}

const Command kRun(
    59, "run", "Run any CUDA program on the simulator, and explain its faults",
    "./gridwork run mine.cu -DN=1000 -- input.txt", [](CLI::App& app) -> Action {
      const auto options = std::make_shared<RunOptions>();
      app.add_option("FILE", options->files, "Source files, one of them with main. Its arguments follow --")
          ->required();
      app.add_option("-D", options->definitions, "Define a macro")->allow_extra_args(false);
      app.add_option("-I", options->include_folders, "Look for headers in this folder too")
          ->allow_extra_args(false);
      app.add_option("--isystem", options->system_folders, "The same, for a library's headers; also -isystem")
          ->allow_extra_args(false);
      app.add_option("-l", options->libraries, "Link this library of host code")->allow_extra_args(false);
      app.add_option("-L", options->library_folders, "Look for libraries in this folder too")
          ->allow_extra_args(false);
      app.add_option("--std", options->standard, "The version of C++; also -std=c++20")
          ->capture_default_str()
          ->check(CLI::IsMember({"c++11", "c++14", "c++17", "c++20"}))
          ->transform([](const std::string& given) {
            return given == "c++11" || given == "c++14" ? "c++17" : given;
          });
      app.add_flag("--expt-relaxed-constexpr", options->relaxed_constexpr,
                   "Let device code call any constexpr function");
      app.add_flag("--werror", options->fails_on_warnings, "Fail on a warning");
      app.add_option("--test-framework", options->framework,
                     "Make a finding fail the test case that caused it")
          ->check(CLI::IsMember({"catch2", "gtest"}));
      app.add_option("--build-into", options->build_folder,
                     "Only compile, into this folder. Give it as FILE to run the program");
      app.add_option("--device", options->device, "The GPU whose limits apply")->capture_default_str();
      app.add_option("--timeout", options->timeout,
                     "Stop the program after this many seconds of processor time")
          ->capture_default_str()
          ->check(CLI::Range(0.001, 1e6));
      app.add_option(
          "--explain", options->explained,
          "Tell where an element came from, such as 'out[17]'. This runs the program several times");
      options->report_files.declare(app);
      app.add_flag("--json", options->json, "Print the result as JSON");
      return [options] { return run(*options); };
    });

}  // namespace
}  // namespace gridwork::cli
