#pragma once

#include <array>
#include <optional>
#include <string>

#include "model/limits.hpp"
#include "plan/resources.hpp"

namespace gridwork::plan {

/// The options that both commands have, as typed.
struct Request {
  std::string device = kDefaultDevice;
  std::optional<std::string> sms;
  std::optional<std::string> block;
  std::string registers = "0";
  std::string shared = "0";
  std::optional<std::string> kernel_file;
  KernelOptions kernel_options;
  bool json = false;
};

struct PlanRequest : Request {
  std::array<std::string, 3> size;  ///< Several words if it was typed with spaces and no quotes.
  bool fold = false;
  std::optional<std::string> svg_file;
  std::string halo = "0";
  std::string tile_bytes = "0";
};

struct OccupancyRequest : Request {
  std::optional<std::string> grid;
};

/// What `gridwork plan` prints. Writes the picture, if one is asked for. @throws Refusal, CompileError
std::string answer(const PlanRequest& request);

/// What `gridwork occupancy` prints. @throws Refusal, CompileError
std::string answer(const OccupancyRequest& request);

}  // namespace gridwork::plan
