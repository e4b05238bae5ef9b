#pragma once

#include "diagnose/evidence.hpp"
#include "model/causes.hpp"

/// Causes are inferred from the launch and the accesses alone. Each rule names a mistake only if that mistake
/// would produce exactly what was seen; where none does, a finding keeps to the facts.
namespace gridwork {

struct Cause {
  CauseId id{};
  std::string explanation;
  Site site = nullptr;                 ///< A better place to look than the finding's own, if any.
  std::optional<CauseId> alternative;  ///< It would give exactly the same.
  bool is_particular = false;          ///< Its explanation names lines, so it fits no other finding.
};

inline Cause particular_cause(CauseId id, std::string explanation) {
  return {.id = id, .explanation = std::move(explanation), .is_particular = true};
}

std::optional<Cause> launch_cause(const Evidence& evidence, const DiagnosisOptions& options);
std::optional<Cause> coverage_cause(const Evidence& missed);
std::optional<Cause> fold_cause(const Evidence& missed);
std::optional<Cause> guard_cause(const Evidence& evidence, const std::vector<Evidence>& all);
std::optional<Cause> race_cause(const Evidence& race, const Trace& trace);
std::optional<Cause> total_cause(const Evidence& evidence);
std::optional<Cause> size_cause(const Evidence& evidence, const Trace& trace);
std::optional<Cause> host_member_cause(const Evidence& evidence);
std::optional<Cause> index_cause(const Evidence& evidence);
/// A launch had a thread for only the first of an input's elements.
std::optional<Cause> unread_input_cause(const Trace& trace, const DiagnosisOptions& options);
/// For a lab whose outputs were each written once, but hold wrong values.
std::optional<Cause> wrong_value_cause(const Trace& trace, const DiagnosisOptions& options);

}  // namespace gridwork
