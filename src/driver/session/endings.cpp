#include "driver/session/endings.hpp"

#include <fmt/core.h>

#include <memory>

#include "compile/errors.hpp"
#include "support/demangle.hpp"

namespace gridwork {
namespace {

Finding undefined(const std::string& linkage_name, const SourceLocation& place) {
  std::string name = demangled(linkage_name.substr(0, 500));
  constexpr std::string_view kStub = "__device_stub__";
  if (const auto at = name.find(kStub); at != std::string::npos) name.erase(at, kStub.size());
  return {.kind = Kind::compile_error,
          .message =
              fmt::format("It does not link: {} is used but never defined. Is a source file missing?", name),
          .file = place.file,
          .line = place.line};
}

std::string word_stop(const host::Stopped& stop) {
  switch (stop.why) {
    case host::Stop::bad_address:
      return "It crashed in host code (segmentation fault): a bad pointer, or too much on the stack.";
    case host::Stop::division:
      return "It crashed: it divided an integer by zero.";
    case host::Stop::abort:
      return "It aborted: by abort(), an uncaught exception, or a damaged heap.";
    case host::Stop::assertion:
      return fmt::format("assert({}) failed, in the host.", stop.text);
    case host::Stop::position_read:
      return "nvcc would refuse this: threadIdx, blockIdx, blockDim, gridDim and warpSize exist only in "
             "device code.";
    default:
      return fmt::format("It crashed ({}).", stop.text);
  }
}

}  // namespace

Finding finding_for(const sim::ir::Error& error) {
  using Reason = sim::ir::Error::Reason;
  const SourceLocation& place = error.place;
  if (error.reason == Reason::undefined) return undefined(error.what(), place);
  if (error.reason == Reason::refused)
    return {.kind = Kind::compile_error,
            .message = fmt::format("It does not compile: {}.", error.what()),
            .file = place.file,
            .line = place.line};
  const bool is_malformed = error.reason == Reason::malformed;
  return unsupported(
      is_malformed ? fmt::format("what this clang made of the code: {}", error.what()) : error.what(),
      place.file, place.line);
}

Finding finding_for(const host::Stopped& stop) {
  const SourceLocation place = locate(stop.site);
  return {.kind = stop.why == host::Stop::position_read ? Kind::compile_error : Kind::crash,
          .message = word_stop(stop),
          .file = place.file,
          .line = place.line};
}

Finding finding_for(const host::BadMessage& message) {
  return {
      .message = fmt::format(
          "It sent the simulator {}: it wrote to a file that it had not opened, or damaged its own memory.",
          message.what())};
}

Finding load_failure(const host::Message& message) {
  const auto failure = static_cast<host::LoadFailure>(message.header.first);
  if (failure == host::LoadFailure::undefined_name) return undefined(message.payload, {});
  if (failure == host::LoadFailure::no_main)
    return {.kind = Kind::compile_error,
            .message = "It has no main function. To try a lab's file, use: ./gridwork check"};
  return {.message = "It could not be loaded: " + message.payload.substr(0, 1000)};
}

}  // namespace gridwork
