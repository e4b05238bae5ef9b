#pragma once

#include "driver/driver.hpp"
#include "report/json.hpp"
#include "support/files.hpp"
#include "support/process.hpp"

namespace gridwork {

/// A lab's answer, compiled for one target, and the runner that tests it.
class BuiltAnswer {
 public:
  /// @param text in place of the file's own, though messages and #include still go by the file
  BuiltAnswer(const CheckRequest& request, std::string target, std::optional<std::string> text = {});

  /// The compiler's first error, or its warnings.
  [[nodiscard]] const Outcome& compiled() const { return compiled_; }

  /// Adds a case for each size. Only a runner that reaches its end can pass. @throws Refusal
  /// @param on_failure is shown each size that fails, while the later ones still run
  void check(CheckReport& report, const std::function<void(const Case&)>& on_failure = {}) const;

  /// Sets the runner one of the tasks of runners/investigation.cpp. Null if it did not finish. @throws
  /// Refusal
  [[nodiscard]] Json ask(const Json& task) const;

  /// Its runner, as it would be started for the check.
  /// @param with_limits false leaves out the sizes that come from the lab's range
  [[nodiscard]] Process runner(bool with_limits = true) const;

 private:
  CheckRequest request_;
  std::string target_;
  ScratchFolder scratch_;
  Outcome compiled_;
};

}  // namespace gridwork
