#include "diagnose/host_work.hpp"

#include <fmt/core.h>

#include "diagnose/evidence.hpp"
#include "support/text.hpp"

namespace gridwork {
namespace {

Finding broken(std::string how, Site site) {
  const auto place = locate(site);
  return {.kind = Kind::lab_rule,
          .message = std::move(how),
          .explanation =
              "In a lab, a kernel computes the output from the arrays that the caller gave. Host code may "
              "read them, but not work on them.",
          .file = place.file,
          .line = place.line,
          .rule = kKernelDoesTheWork};
}

bool is_on_host(const Buffer* buffer) { return buffer == nullptr || buffer->space != Space::global; }

/// Whether host code could know the input's values.
bool host_saw_input(const Trace& trace, const DiagnosisOptions& options) {
  const auto is_input = [&](const Buffer* buffer) {
    const Contract* contract = contract_for(buffer, options);
    return contract != nullptr && contract->role != Contract::Role::output;
  };
  const auto brings_data = [&](const Copy& copy) {
    const Contract* to = contract_for(copy.to, options);
    return copy.from != nullptr && is_on_host(copy.to) &&
           (to == nullptr || to->role == Contract::Role::input);
  };
  return std::any_of(trace.copies.begin(), trace.copies.end(), brings_data) ||
         std::any_of(trace.buffers.begin(), trace.buffers.end(), [&](const Buffer& buffer) {
           return buffer.read_by_host_at != nullptr &&
                  (is_input(&buffer) || contract_for(&buffer, options) == nullptr);
         });
}

/// Whether host code takes more of the data than the lab allows for finishing the work.
std::optional<Finding> excess_on_host(const Trace& trace, const DiagnosisOptions& options) {
  std::int64_t bytes = 0;
  Site site = nullptr;
  const auto take = [&](std::int64_t more, Site at) {
    if (more > bytes / 2) site = at;
    bytes += more;
  };
  for (const Copy& copy : trace.copies) {
    if (copy.from != nullptr && is_on_host(copy.to) && contract_for(copy.to, options) == nullptr)
      take(copy.bytes, copy.site);
  }
  for (const Buffer& buffer : trace.buffers) {
    const Contract* contract = contract_for(&buffer, options);
    if (buffer.read_by_host_at == nullptr) continue;
    if (contract != nullptr && contract->role != Contract::Role::output)
      take(static_cast<std::int64_t>(buffer.size), buffer.read_by_host_at);
    if (contract == nullptr) take(buffer.written().count(), buffer.read_by_host_at);
  }
  if (bytes <= *options.bytes_for_the_host) return std::nullopt;
  Finding finding = broken(fmt::format("The host took {} of the data.", counted(bytes, "byte")), site);
  finding.explanation =
      fmt::format("In this lab kernels do the work, and host code may finish it from at most {}.",
                  counted(*options.bytes_for_the_host, "byte"));
  return finding;
}

}  // namespace

std::optional<Finding> find_host_work(const Trace& trace, const DiagnosisOptions& options) {
  constexpr std::int64_t kBytesOfASetting = 16;
  if (trace.registered_at != nullptr)
    return broken("Host memory was made accessible to kernels.", trace.registered_at);
  if (options.bytes_for_the_host) return excess_on_host(trace, options);
  const bool saw_input = host_saw_input(trace, options);
  for (const Copy& copy : trace.copies) {
    const Contract* from = contract_for(copy.from, options);
    const Contract* to = contract_for(copy.to, options);
    if (to != nullptr && to->on_host && to->role != Contract::Role::input && !copy.from_kernel)
      return broken(fmt::format("What was copied to {} was not written by a kernel.", to->name), copy.site);
    if (copy.to == nullptr || from != nullptr || !is_on_host(copy.from) || copy.from_kernel) continue;
    // What a total starts from may come from the host.
    if (to != nullptr && (saw_input || !to->is_accumulated))
      return broken(fmt::format("The host copied values into {}.", to->name), copy.site);
    if (saw_input && copy.bytes > kBytesOfASetting)
      return broken(fmt::format("The host looked at the data, and copied values of its own into {}.",
                                name_of(*copy.to)),
                    copy.site);
  }
  for (const Buffer& buffer : trace.buffers) {
    if (buffer.written_by_host_at != nullptr && (saw_input || contract_for(&buffer, options) != nullptr))
      return broken(fmt::format("Host code wrote to the array `{}` itself.", name_of(buffer)),
                    buffer.written_by_host_at);
  }
  return std::nullopt;
}

}  // namespace gridwork
