// gridwork-confined JOB ISOLATION: checks one answer for `grade`, as the sandbox's first process, and prints
// the report as JSON. With an empty JOB folder it only shows that it could.
#include <fmt/core.h>
#include <grp.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <unistd.h>

#include <csignal>
#include <cstring>
#include <fstream>
#include <nlohmann/json.hpp>

#include "compile/compile.hpp"
#include "driver/driver.hpp"
#include "report/json.hpp"
#include "report/terminal.hpp"
#include "support/environment.hpp"
#include "support/error.hpp"
#include "support/files.hpp"
#include "support/installation.hpp"
#include "support/process.hpp"

namespace gridwork {
namespace {

namespace fs = std::filesystem;

void insist(bool done, const std::string& what) {
  if (!done) throw Refusal(fmt::format("cannot {}: {}", what, std::strerror(errno)));
}

/// The instructor's environment may hold secrets.
void clear_environment() {
  std::map<std::string, std::string> kept;
  for (const char* name : {"PATH", "LD_LIBRARY_PATH"}) {
    if (const char* value = std::getenv(name)) kept[name] = value;
  }
  clearenv();
  for (const auto& [name, value] : kept) setenv(name.c_str(), value.c_str(), 1);
}

void give_up_rights(bool become_nobody) {
  constexpr uid_t kNobody = 65534;
  constexpr rlim_t kLargestFile = 64 << 20;
  std::ofstream("/proc/self/oom_score_adj") << 1000;  // If memory runs out, a check goes and not the grader.
  for (const auto& [resource, most] : {std::pair{RLIMIT_FSIZE, kLargestFile}, {RLIMIT_CORE, 0}}) {
    const rlimit limit{most, most};
    setrlimit(resource, &limit);  // It fails only where the limit is lower already.
  }
  if (become_nobody) {
    insist(setgroups(0, nullptr) == 0 && setgid(kNobody) == 0 && setuid(kNobody) == 0, "change the user");
    prctl(PR_SET_PDEATHSIG, SIGKILL);
  }
  // Else the answer could reach this process's memory and output through /proc.
  insist(prctl(PR_SET_DUMPABLE, 0) == 0, "shield the checker");
}

void check_job(const fs::path& folder, const std::string& isolation) {
  const std::uint64_t seed = std::stoull(take_variable("GRIDWORK_SEED"));
  std::map<std::string, std::string> job;
  for (const auto& entry : fs::directory_iterator(folder))
    job[entry.path().filename()] = read_file(entry.path());
  clear_environment();
  give_up_rights(isolation == "other-user");

  const ScratchFolder scratch;
  fs::current_path(scratch.path());
  setenv("TMPDIR", scratch.path().c_str(), 1);
  if (job.empty()) {
    insist(access(helper_program("gridwork-lab-sim").c_str(), X_OK) == 0, "run the simulator");
    const auto version = run_process({.command = {simulator_compiler(), "--version"}, .confined = true});
    if (!version.succeeded()) throw Refusal("cannot run the compiler: " + version.err);
    return;
  }
  const Json lab = Json::parse(job["job.json"]);
  CheckRequest request{.lab = lab["lab"],
                       .lesson = lab["lesson"],
                       .signature = lab["signature"],
                       .targets = Targets::simulator,
                       .seed = seed,
                       .confined = true,
                       .range = lab["range"].get<SizeRange>()};
  // Findings then name the file as they did for the student.
  request.file = scratch / "labs" / request.lab / "kernel.cu";
  write_file(request.file, job["kernel.cu"]);
  if (job.contains("test.so")) write_file(request.tests = scratch / "test.so", job["test.so"]);
  CheckReport report = check_lab(request);
  report.output.clear();
  // A report that an answer has damaged then stops this process, and not the grader.
  std::ignore = render_terminal(report);
  std::fputs(json_line(report).c_str(), stdout);
}

}  // namespace
}  // namespace gridwork

int main(int argc, char** argv) {
  try {
    if (argc != 3) throw gridwork::Refusal("This program is started by `gridwork grade`.");
    gridwork::check_job(argv[1], argv[2]);
    return 0;
  } catch (const std::exception& error) {
    std::fprintf(stderr, "%s\n", error.what());
    return 2;
  }
}
