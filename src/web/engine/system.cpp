// What support/ and report/ get from Linux and from zlib, the worker supplies.
#include <nlohmann/json.hpp>

#include "report/json.hpp"
#include "support/deflate.hpp"
#include "support/files.hpp"
#include "support/installation.hpp"
#include "support/process.hpp"
#include "web/linkage.hpp"

/// Runs the program that the JSON describes, and leaves how it ended and what it printed in files.
GRIDWORK_FROM_WORKER(run_process) void run_in_worker(const char* json, std::size_t size);
/// Returns how many bytes it made.
GRIDWORK_FROM_WORKER(deflate)
int deflate_in_worker(const std::byte* bytes, std::size_t size, unsigned char* into);

namespace gridwork {

ProcessResult run_process(const Process& process) {
  using End = ProcessResult::End;
  const std::string request = json_line({{"command", process.command},
                                         {"environment", process.environment},
                                         {"outputLimit", process.output_limit}});
  run_in_worker(request.data(), request.size());
  const Json ending = Json::parse(read_file("/child/ending"));
  std::string channel = read_file("/child/channel");
  if (process.on_channel) process.on_channel(channel);
  return {.end = ending["end"] == "exited"            ? End::exited
                 : ending["end"] == "too-much-output" ? End::too_much_output
                 : ending["end"] == "too-much-memory" ? End::too_much_memory
                                                      : End::signalled,
          .status = ending["status"],
          .out = read_file("/child/out"),
          .err = read_file("/child/err"),
          .channel = std::move(channel)};
}

std::optional<std::filesystem::path> find_program(const std::string& /*name*/) { return std::nullopt; }

std::filesystem::path helper_program(const std::filesystem::path& name) { return "/libexec/gridwork" / name; }
std::filesystem::path shared_resource(const std::filesystem::path& name) { return "/share/gridwork" / name; }
std::string build_stamp() { return "web"; }

std::vector<unsigned char> deflated(std::span<const std::byte> bytes) {
  std::vector<unsigned char> packed(bytes.size() + bytes.size() / 8 + 100);
  packed.resize(deflate_in_worker(bytes.data(), bytes.size(), packed.data()));
  return packed;
}

}  // namespace gridwork
