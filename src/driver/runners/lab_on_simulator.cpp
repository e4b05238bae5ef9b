// The labs' tests, with the simulator as their target.
#include "driver/runners/lab_on_simulator.hpp"

#include <fmt/core.h>
#include <malloc.h>

#include "diagnose/evidence.hpp"
#include "diagnose/host_work.hpp"
#include "diagnose/threads.hpp"
#include "driver/runners/investigation.hpp"
#include "driver/runners/sampling.hpp"
#include "driver/runners/test_memory.hpp"
#include "driver/session/session.hpp"
#include "lab/runner.hpp"
#include "lab/target.hpp"
#include "lab/trial.hpp"
#include "model/addresses.hpp"
#include "support/environment.hpp"

namespace gridwork::lab::target {
namespace {

std::filesystem::path learners_library;
bool is_confined = false;
std::optional<Session> session;
bool has_ended = false;  ///< The learner's process, in a round that can go on with a new one.
bool moves_whole_arrays = false;
std::string entry_type;
/// Of the call that is being watched, if one is.
const std::deque<ArrayState>* watched_arrays = nullptr;

Outcome outcome_after(const Ending& ending) {
  DiagnosisOptions options = watched_arrays != nullptr ? options_for(*watched_arrays) : DiagnosisOptions{};
  options.cut_short = true;
  options.stop = ending.why;
  if (!ending.was_cut_short)
    options.stop = {.message =
                        fmt::format("It called exit({}), which ends the check before its work can be judged.",
                                    *ending.status)};
  return diagnose(session->trace(), options);
}

/// Does work that involves the learner's process. If that ends, so does the check, or the replay.
void attempt(const std::function<void()>& work) {
  const OutsideTheTest own_work;
  const auto ending = has_ended ? Ending() : session->attempt(settings.seconds_a_size, work);
  if (!ending) return;
  has_ended = true;
  if (!current_round().is_reported) throw std::runtime_error("its process ended");
  const auto size = watched_arrays != nullptr ? current_trial().outcome().size : std::vector<std::int64_t>();
  report_last_case({outcome_after(*ending), size, name()});
  std::_Exit(1);
}

void start_session() {
  session.emplace(learners_library, std::vector<std::string>(), is_confined);
  has_ended = false;
  const double seconds = std::exchange(settings.seconds_a_size, Settings().seconds_a_size);
  attempt([] {
    const host::Message loaded = session->serve();
    if (loaded.header.tag != host::Tag::loaded) throw host::BadMessage("a message out of turn");
    entry_type = loaded.payload;
  });
  settings.seconds_a_size = seconds;
  ++sessions_started;
}

sim::OnDemandBytes source_for(const ArrayState& array) {
  return {
      static_cast<std::size_t>(array.element_size), [&array](std::int64_t index, std::span<std::byte> bytes) {
        for (std::size_t at = 0; array.make_before && at < bytes.size(); at += array.element_size, ++index) {
          if (const std::int64_t dense = array.shape.dense_index(index); dense < array.shape.count())
            array.make_before(dense, reinterpret_cast<char*>(&bytes[at]));
        }
      }};
}

/// A huge input with only a few values would fill a browser's memory, and is slow to map anywhere.
bool is_held_sparsely(const ArrayState& array) {
  constexpr std::int64_t kLeastGap = 1 << 12;
  return array.role == Contract::Role::input && !array.on_host && !array.is_on_demand() &&
         array.shape.count() > std::max<std::int64_t>(1 << 24, array.places.count() * kLeastGap);
}

FurtherBlocks choose_further_blocks(const std::deque<ArrayState>& arrays) {
  constexpr double kAmpleSeconds = 40;
  FurtherBlocks further = further_blocks(trace(), {arrays.begin(), arrays.end()}, !round_has_failed());
  // That is the checker's own choice, so it must not count against the answer.
  if (further.work_for_all > kQuickWork) session->time_limit().start(kAmpleSeconds);
  return further;
}

/// So that its variables can be shown.
void name_thread_at_missed(Finding& finding, const std::deque<ArrayState>& arrays) {
  const auto& launches = session->trace().launches;
  for (const ArrayState& array : arrays) {
    if (array.name != finding.buffer || launches.size() != 1) continue;
    if (const auto thread = thread_standing_at(launches[0], array.shape, finding.first_index.value_or(-1))) {
      finding.block = block_of(launches[0], *thread);
      finding.thread = thread_of(launches[0], *thread);
    }
  }
}

}  // namespace

Settings settings;
int sessions_started = 0;
std::int64_t work_done = 0;

DiagnosisOptions options_for(const std::deque<ArrayState>& arrays) {
  return {.contracts = {arrays.begin(), arrays.end()},
          .detailed_maps = current_round().detailed_maps && has_run_whole(),
          .finds_causes = current_round().is_reported,
          .bytes_for_the_host = current_trial().bytes_for_the_host()};
}

void keep_journal(Journal* journal) { session->simulator().keep_journal(journal); }
const Trace& trace() { return session->trace(); }
bool is_alive() { return !has_ended; }

const char* name() { return "sim"; }

std::optional<Finding> load(const std::filesystem::path& library) {
  learners_library = library;
  is_confined = !take_variable("GRIDWORK_CONFINED").empty();
  start_session();
  return std::nullopt;
}

Entry entry() { return {entry_type}; }

std::string invoke(const std::string& arguments) {
  host::Message reply;
  attempt([&] {
    session->host().send(host::Tag::invoke, settings.edits.first, settings.edits.second,
                         std::as_bytes(std::span(arguments)));
    reply = session->serve();
    if (reply.header.tag != host::Tag::returned && reply.header.tag != host::Tag::threw)
      throw host::BadMessage("a message out of turn");
  });
  if (reply.header.tag == host::Tag::returned) return std::move(reply.payload);
  throw std::runtime_error(reply.payload.empty() ? "one that has no message" : reply.payload.substr(0, 1000));
}

std::size_t own_bytes_at(const void* pointer, std::size_t object_size, bool is_text) {
  if (!addresses::is_our_own(reinterpret_cast<std::uintptr_t>(pointer))) return 0;
  if (const std::size_t allocated = allocated_bytes_at(pointer)) return allocated;
  return is_text ? std::strlen(static_cast<const char*>(pointer)) + 1 : object_size;
}

void begin_trial(const std::string& device, int registers) {
  if (find_device(device.c_str()) == nullptr) throw std::logic_error("no such device: " + device);
  if (has_ended) start_session();
  attempt([] { session->simulator().start_afresh(); });
  session->simulator().spoil_undefined_values();
  session->simulator().choose_edits(settings.edits, settings.most_work);
  session->simulator().use_device(*find_device(device.c_str()), registers);
}

bool has_room_for(std::size_t /*bytes*/) { return true; }

std::optional<std::int64_t> largest_size() {
  return moves_whole_arrays ? std::optional(1 << 20) : std::nullopt;
}

void provide(ArrayState& array) {
  Buffer* buffer = nullptr;
  const std::int64_t size = array.shape.allocated() * array.element_size;
  attempt([&] {
    buffer = array.is_on_demand() || is_held_sparsely(array)
                 ? session->simulator().allocate_on_demand(size, source_for(array))
                 : session->simulator().allocate(array.on_host ? Space::host : Space::global, size);
  });
  if (buffer == nullptr) throw std::runtime_error("there is no memory for " + array.name);
  buffer->name = array.name;
  buffer->name_is_fixed = true;
  buffer->element = {static_cast<unsigned>(array.element_size), true};
  buffer->filled = {};
  array.address = buffer->base;
  attempt([&] {
    for_each_place(array, [&](std::int64_t offset, std::size_t packed, std::size_t bytes) {
      if (!array.is_on_demand())
        session->simulator().write(array.address + offset,
                                   std::as_bytes(std::span(array.before).subspan(packed, bytes)));
      if (array.role != Contract::Role::output)
        buffer->filled.add(offset, offset + static_cast<std::int64_t>(bytes));
    });
  });
}

std::vector<char> fetch(const ArrayState& array) {
  std::vector<char> values(array.before.size());
  attempt([&] {
    for_each_place(array, [&](std::int64_t offset, std::size_t packed, std::size_t bytes) {
      session->simulator().read(array.address + offset,
                                std::as_writable_bytes(std::span(values).subspan(packed, bytes)));
    });
  });
  return values;
}

Outcome watch(const std::function<void()>& call, const std::deque<ArrayState>& arrays) {
  watched_arrays = &arrays;
  if (std::any_of(arrays.begin(), arrays.end(), std::mem_fn(&ArrayState::is_on_demand)))
    session->simulator().sample_launches([&] { return choose_further_blocks(arrays); }, settings.patience);
  const std::int64_t work_before = session->simulator().work();
  call();
  work_done += session->simulator().work() - work_before;
  watched_arrays = nullptr;

  const OutsideTheTest own_work;
  const DiagnosisOptions options = options_for(arrays);
  for (const Buffer& buffer : session->trace().buffers) {
    if (!buffer.is_freed || contract_for(&buffer, options) == nullptr) continue;
    const auto place = locate(buffer.freed_at);
    return {{{.kind = Kind::lab_rule,
              .message = buffer.name + " belongs to the caller, but was freed.",
              .file = place.file,
              .line = place.line,
              .rule = "callers-arrays"}}};
  }
  // At a huge size, the function's own copy of such an array would not fit in memory.
  for (const Copy& copy : session->trace().copies) {
    for (const Contract* array : {contract_for(copy.from, options), contract_for(copy.to, options)})
      moves_whole_arrays |=
          current_round().is_reported && array != nullptr && !array->on_host && copy.bytes > 64;
  }
  for (const Buffer& buffer : session->trace().buffers)
    moves_whole_arrays |= current_round().is_reported && buffer.allocated_at != nullptr &&
                          buffer.size >= 1000 && buffer.size >= current_trial().size().count();
  Outcome outcome = diagnose(session->trace(), options);
  if (sample_shows_only_launches(trace())) {
    std::erase_if(outcome.findings,
                  [](const Finding& finding) { return finding.kind != Kind::invalid_launch; });
    for (LaunchSummary& launch : outcome.launches) launch.sampled = true;
  } else if (auto host_work = find_host_work(session->trace(), options)) {
    std::erase_if(outcome.findings, [](const Finding& finding) { return finding.kind == Kind::missed; });
    if (!outcome.has_errors()) outcome.findings.insert(outcome.findings.begin(), std::move(*host_work));
  }
  for (Finding& finding : outcome.findings) {
    if (finding.kind == Kind::missed && session->trace().launches.empty())
      finding.explanation = "No kernel was launched.";
    if (finding.kind == Kind::missed) name_thread_at_missed(finding, arrays);
  }
  return outcome;
}

}  // namespace gridwork::lab::target

int main(int argc, char** argv) {
  // Each size frees and allocates much the same. Keeping the memory spares the page faults.
  mallopt(M_MMAP_THRESHOLD, 16 << 20);
  mallopt(M_TRIM_THRESHOLD, 64 << 20);
  return gridwork::lab::run_lab_tests(argc, argv, gridwork::lab::investigate);
}
