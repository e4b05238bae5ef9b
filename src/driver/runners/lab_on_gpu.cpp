// The labs' tests, with a real GPU as their target. Outputs start as poison, and lie between guard bands.
#include <cuda_runtime_api.h>
#include <dlfcn.h>
#include <fmt/core.h>

#include <nlohmann/json.hpp>

#include "lab/runner.hpp"
#include "lab/target.hpp"
#include "report/channel.hpp"
#include "support/text.hpp"

namespace gridwork::lab::target {
namespace {

/// What lies between a huge array's few places is not compared.
constexpr std::int64_t kLargestCompared = 256 << 20;

/// compute-sanitizer knows only where allocations end, so under it they have no bands.
const std::int64_t guard_band = std::getenv("GRIDWORK_NO_GUARD_BANDS") != nullptr ? 0 : 1 << 20;
std::vector<void*> device_allocations;
std::deque<std::vector<char>> host_allocations;

void require(cudaError_t error) {
  if (error != cudaSuccess)
    throw std::runtime_error(std::string("the GPU refused: ") + cudaGetErrorString(error));
}

/// Inputs' bands differ from outputs', or a thread that strays in both could copy one into the other unseen.
unsigned char guard_byte(const ArrayState& array) {
  return array.role == Contract::Role::input ? 0x4B : 0xC6;
}

char* byte_of(const ArrayState& array, std::int64_t offset) {
  return reinterpret_cast<char*>(array.address) + offset;
}

void copy(const ArrayState& array, void* to, const void* from, std::int64_t bytes) {
  array.on_host ? void(std::memcpy(to, from, bytes))
                : require(cudaMemcpy(to, from, bytes, cudaMemcpyDefault));
}

/// The bytes around and between an array's places that no longer hold the guard's value.
RangeSet damage_to(const ArrayState& array) {
  const std::int64_t bytes = array.shape.allocated() * array.element_size;
  RangeSet places;
  for (const auto& [first, end] : array.places)
    places.add(first * array.element_size, end * array.element_size);
  RangeSet damage;
  const RangeSet around = RangeSet(-guard_band, bytes + guard_band)
                              .without(bytes > kLargestCompared ? RangeSet(0, bytes) : places);
  for (const auto& [first, end] : around) {
    std::vector<unsigned char> found(end - first);
    copy(array, found.data(), byte_of(array, first), end - first);
    for (std::int64_t at = first; at < end; ++at) {
      if (found[at - first] != guard_byte(array)) damage.add(at, at + 1);
    }
  }
  return damage;
}

Kind kind_of(cudaError_t error) {
  if (error == cudaErrorIllegalAddress) return Kind::out_of_bounds;
  if (error == cudaErrorMisalignedAddress) return Kind::misaligned;
  const bool refused = error == cudaErrorInvalidValue || error == cudaErrorInvalidConfiguration ||
                       error == cudaErrorLaunchOutOfResources;
  return refused ? Kind::invalid_launch : Kind::crash;
}

bool gpu_is_lost = false;
void* learners_library = nullptr;

}  // namespace

const char* name() { return "gpu"; }

std::optional<Finding> load(const std::filesystem::path& library) {
  learners_library = dlopen(library.c_str(), RTLD_NOW);
  if (learners_library != nullptr) return std::nullopt;
  return Finding{.kind = Kind::compile_error, .message = fmt::format("It does not link: {}", dlerror())};
}

Entry entry() {
  const auto* type = static_cast<const char* const*>(dlsym(learners_library, "gridwork_entry_type"));
  auto* const* address = static_cast<void* const*>(dlsym(learners_library, "gridwork_entry"));
  return type != nullptr && address != nullptr ? Entry{*type, *address} : Entry{};
}

std::string invoke(const std::string& /*arguments*/) {
  throw std::logic_error("on a GPU the test calls the function itself");
}
std::size_t own_bytes_at(const void* /*pointer*/, std::size_t /*object_size*/, bool /*is_text*/) { return 0; }

void begin_trial(const std::string& /*device*/, int /*registers*/) {
  if (gpu_is_lost) {  // after a kernel's fault, no call of this process can succeed
    channel::send({{"end", 1}});
    std::_Exit(1);
  }
  for (void* allocation : std::exchange(device_allocations, {})) cudaFree(allocation);
  host_allocations.clear();
  cudaGetLastError();
}

bool has_room_for(std::size_t bytes) {
  // compute-sanitizer's tools would take minutes over it.
  if (guard_band == 0 && bytes > kLargestCompared) return false;
  std::size_t free = 0;
  std::size_t total = 0;
  return cudaMemGetInfo(&free, &total) == cudaSuccess && bytes < free / 2;
}

std::optional<std::int64_t> largest_size() { return 1 << 21; }

void provide(ArrayState& array) {
  const std::int64_t bytes =
      std::max<std::int64_t>(1, array.shape.allocated() * array.element_size + 2 * guard_band);
  void* start = nullptr;
  if (array.on_host) {
    start = host_allocations.emplace_back(bytes, guard_byte(array)).data();
  } else {
    require(cudaMalloc(&start, bytes));
    device_allocations.push_back(start);
    require(cudaMemset(start, guard_byte(array), bytes));
  }
  array.address = reinterpret_cast<std::uintptr_t>(start) + guard_band;
  for_each_place(array, [&](std::int64_t offset, std::size_t packed, std::size_t length) {
    copy(array, byte_of(array, offset), array.before.data() + packed, length);
  });
  require(cudaDeviceSynchronize());
}

std::vector<char> fetch(const ArrayState& array) {
  std::vector<char> values(array.before.size());
  for_each_place(array, [&](std::int64_t offset, std::size_t packed, std::size_t length) {
    copy(array, values.data() + packed, byte_of(array, offset), length);
  });
  return values;
}

Outcome watch(const std::function<void()>& call, const std::deque<ArrayState>& arrays) {
  call();
  const cudaError_t launched = cudaGetLastError();
  const cudaError_t ran = cudaDeviceSynchronize();
  gpu_is_lost = ran != cudaSuccess;
  if (const cudaError_t error = gpu_is_lost ? ran : launched; error != cudaSuccess) {
    return {
        {{.kind = kind_of(error),
          .message = fmt::format("{} with {}: {}.",
                                 gpu_is_lost ? "The kernel failed" : "A launch or another CUDA call failed",
                                 cudaGetErrorName(error), cudaGetErrorString(error))}}};
  }
  Outcome outcome;
  for (const ArrayState& array : arrays) {
    const RangeSet strays = elements_touched(damage_to(array), array.element_size);
    if (!strays.empty()) {
      outcome.findings.push_back(
          {.kind = Kind::out_of_bounds,
           .message = fmt::format("{} outside the data of {} {} written: {}, where the last index is {}.",
                                  counted(strays.count(), "element"), array.name, was(strays.count()),
                                  describe_indices(strays), array.shape.allocated() - 1),
           .count = strays.count(),
           .first_index = strays.lowest(),
           .buffer = array.name});
    } else if (array.role == Contract::Role::input && fetch(array) != array.before) {
      outcome.findings.push_back({.kind = Kind::out_of_bounds,
                                  .message = array.name + " is an input, but was changed.",
                                  .buffer = array.name});
    }
  }
  return outcome;
}

RangeSet finished_elements(const ArrayState& array) { return array.places; }
RangeSet copied_into(const ArrayState& /*array*/) { return {}; }
std::optional<Finding> missed_beyond_the_sample(const std::deque<ArrayState>& /*arrays*/) {
  return std::nullopt;
}
bool has_run_whole() { return true; }
std::optional<Finding> work_on_the_host(const std::deque<ArrayState>& /*arrays*/) { return std::nullopt; }
void explain_wrong_values(Finding& /*finding*/, const std::deque<ArrayState>& /*arrays*/) {}
std::string why_not_copied_back(const ArrayState& /*array*/) { return {}; }
std::optional<std::int64_t> most_elements_by_one_thread() { return std::nullopt; }

}  // namespace gridwork::lab::target

/// With `--name` it prints the card's name, or why there is none to use.
int main(int argc, char** argv) {
  if (argc != 2 || std::string_view(argv[1]) != "--name") return gridwork::lab::run_lab_tests(argc, argv);
  cudaDeviceProp properties{};
  const cudaError_t error = cudaGetDeviceProperties(&properties, 0);
  std::fputs(error == cudaSuccess ? properties.name : cudaGetErrorString(error), stdout);
  return error == cudaSuccess ? 0 : 2;
}
