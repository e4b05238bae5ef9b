#pragma once

#include <array>
#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "model/explanation.hpp"

/// What a check or a run found, as plain data. docs/findings.md describes it as users see it.
namespace gridwork {

using Triple = std::array<std::int64_t, 3>;

enum class Kind {
  compile_error,
  unsupported,
  timeout,
  crash,
  invalid_launch,
  host_pointer,
  misaligned,
  out_of_bounds,
  overlap,
  race,
  uninitialized,
  barrier,
  missed,
  wrong_value,
  lab_rule,
};

/// The rule that host code breaks when it does the work of a lab's kernel.
constexpr const char* kKernelDoesTheWork = "kernel-does-the-work";

enum class Severity { error, warning };

/// A term of the learner's code that, once changed, makes the lab pass.
struct Suspect {
  std::string file;
  int line = 0;
  int column = 0;  ///< In bytes, from 1.
  std::string text;
  std::string source;  ///< Its whole line, with the indent.
};

struct Finding {
  Kind kind = Kind::crash;
  Severity severity = Severity::error;
  std::string message;      ///< What happened.
  std::string cause;        ///< A stable id from causes.hpp, or empty where none fits.
  std::string explanation;  ///< Why, in this launch's numbers.
  std::optional<std::int64_t> count;
  std::optional<std::int64_t> first_index;
  std::optional<Triple> block;
  std::optional<Triple> thread;
  std::string buffer;
  std::string file;
  int line = 0;
  std::string source;    ///< The text of that line.
  std::string or_cause;  ///< Another that fits as well.
  std::string rule;      ///< For a lab's rule, its id.
  std::optional<Suspect> suspect;
  std::optional<Suspect> second_suspect;  ///< Where the edit takes two places.
  std::vector<NamedValue> variables;      ///< Of the thread that is named.
};

/// The memory traffic of one source line.
struct LineTraffic {
  std::string file;
  int line = 0;
  std::string buffer;
  bool is_write = false;
  bool is_shared = false;
  std::int64_t access_bytes = 0;  ///< The widest.
  std::int64_t requests = 0;
  std::int64_t sectors = 0;
  std::int64_t bank_conflicts = 0;
  /// As Nsight Compute counts: each request's sectors afresh, whatever earlier ones brought in.
  double sectors_per_request = 0;
};

/// The branches on one source line at which a warp's lanes went different ways.
struct LineBranches {
  std::string file;
  int line = 0;
  std::int64_t reached = 0;  ///< Times that a warp came to one of them.
  std::int64_t divergent = 0;
};

/// The bytes that one instruction moved, summed over all threads.
struct Transfer {
  std::string buffer;
  bool is_write = false;
  bool is_shared = false;
  std::int64_t access_bytes = 0;
  std::int64_t bytes = 0;
  std::int64_t merged_bytes = 0;  ///< As in a Traffic.
};

/// A launch, or the first of `times` from one line with one shape.
struct LaunchSummary {
  std::string kernel;
  std::string file;
  int line = 0;
  Triple grid{};
  Triple block{};
  std::int64_t shared_bytes = 0;
  std::int64_t times = 1;
  bool ran = false;
  bool sampled = false;  ///< Only some blocks ran. The counts below are theirs, and none counts as idle.
  std::int64_t threads = 0;
  std::int64_t idle_threads = 0;  ///< Those that touched no global memory.
  std::int64_t barriers = 0;      ///< Summed over its blocks.
  std::vector<LineTraffic> lines;
  std::vector<LineBranches> branches;

  // For a lab's rules; no report shows them.
  std::vector<Transfer> transfers;
  /// From global memory. This and the next three cover all `times`.
  std::int64_t most_reads_by_one_thread = 0;
  std::int64_t global_atomics = 0;
  std::int64_t shared_atomics = 0;
  std::int64_t shuffles = 0;
  std::optional<std::int64_t> most_bytes_read;  ///< By any one thread, if it was sampled and has no loop.
  std::int64_t unfinished_threads = 0;          ///< Those of the blocks that a sample left out.

  [[nodiscard]] std::int64_t block_threads() const { return block[0] * block[1] * block[2]; }
};

/// Elements [first, end), numbered as in a dense array with x fastest.
using IndexRange = std::array<std::int64_t, 2>;

/// A source line, as run by launches of one shape.
struct Origin {
  std::string kernel;
  Triple grid{1, 1, 1};
  Triple block{1, 1, 1};
  std::string file;
  int line = 0;
  std::string source;
  bool is_write = false;
};

/// One thread's access. Threads are numbered through the launch: block * block size + thread, x fastest.
struct Touch {
  std::int64_t index = 0;
  std::int64_t thread = 0;
  int origin = 0;  ///< Into CoverageMap::origins.
};

/// Two threads that used one element, with nothing to say which goes first.
struct TouchPair {
  Touch touch;
  std::int64_t other_thread = 0;
  int other_origin = 0;
};

/// The faults in one block's copy of a shared array. Each list has one entry per element and instruction.
struct SharedCopy {
  std::int64_t block = 0;  ///< Its number in the launch.
  std::vector<TouchPair> races;
  std::vector<TouchPair> equal_writes;
  std::vector<Touch> unset_reads;
  std::vector<Touch> overruns;  ///< Inside the array, but by an index outside its own dimension.
};

/// What became of each element of one buffer.
struct CoverageMap {
  std::string buffer;
  std::string noun;  ///< "pixel".
  Triple size{1, 1, 1};
  Triple grid{1, 1, 1};  ///< With `block`, the last launch to write it.
  Triple block{1, 1, 1};
  std::vector<IndexRange> missed;
  std::vector<IndexRange> doubled;
  std::vector<IndexRange> wrong;
  std::int64_t strays_before = 0;
  std::int64_t strays_after = 0;
  std::int64_t strays_between = 0;  ///< Inside the buffer, where a lab forbids writes.
  std::int64_t pitch = 0;           ///< Elements from one row to the next, if rows are padded.
  /// Set where there were too many ranges to list: nothing is known of the elements from here on.
  std::optional<std::int64_t> listed_until;
  bool rewritten = false;  ///< Some elements were rightly written more than once, as by atomics.

  // Filled in only for pictures and pages.
  bool unwritten = false;  ///< No kernel wrote it: the map is only of its strays.
  /// How far the threads reach over the data, if each took the element at its own place; else zeros.
  Triple reach{};
  std::vector<IndexRange> untouched;  ///< Left alone, and not by mistake.
  std::vector<Origin> origins;
  std::vector<Touch> strays;      ///< `index` is from the buffer's start, padding included.
  std::vector<Touch> clashes;     ///< The writes to doubled elements.
  bool touches_were_cut = false;  ///< Whether those two lists were cut short.
  /// For each element, the last thread to write it and its origin (-1 for none), packed by pack_numbers.
  /// Empty if that would be too large.
  std::string last_threads;
  std::string last_origins;
  /// Set for a shared array, which only a page draws. Its faults are here and in `strays`, and the ranges and
  /// counts above stay empty.
  std::optional<SharedCopy> shared;

  [[nodiscard]] std::int64_t stray_count() const { return strays_before + strays_between + strays_after; }
  [[nodiscard]] bool has_faults() const {
    return !missed.empty() || !doubled.empty() || !wrong.empty() || stray_count() > 0;
  }
};

/// Everything seen in one run of the code under test.
struct Outcome {
  std::vector<Finding> findings;
  std::vector<LaunchSummary> launches;
  std::vector<CoverageMap> maps;

  [[nodiscard]] bool has_errors() const;
};

void turn_warnings_into_errors(Outcome& outcome);

/// How far a lab's function got at one size. Findings leave out what follows from an earlier fault, so
/// partial credit goes by this as well.
struct WorkDone {
  std::int64_t elements = 0;  ///< Of all outputs; 0 if they could not be read.
  std::int64_t written = 0;
  std::int64_t right = 0;
  bool computed = false;         ///< What was written is neither a constant nor a copy of an input.
  bool needs_computing = false;  ///< The same, of the right output.
  bool bypassed_grid = false;    ///< The host or a loop did the work, where the lab forbids that.
  /// Each broken rule, and by how much it was missed; 1 if it has no measure.
  std::map<std::string, std::int64_t> broken_rules;
};

/// A few of an output's values beside the expected ones, row by row. One that was not written is "-".
struct ValueTable {
  std::string buffer;
  Triple corner{};  ///< The position of the first.
  std::vector<std::vector<std::string>> yours;
  std::vector<std::vector<std::string>> expected;
};

/// The smallest size that was found to fail. The table is empty if every value is right there.
struct SmallCase {
  std::vector<std::int64_t> size;
  ValueTable table;
};

/// A lab at one size. The size is empty where the code never ran, as when it does not compile.
struct Case : Outcome {
  std::vector<std::int64_t> size;
  std::string target;  ///< "sim" or "gpu".
  /// Set on the simulator, if the function returned. `--json` leaves it out.
  std::optional<WorkDone> work;
  bool from_range = false;  ///< Its size is one of the limits of the lab's range.
  bool sampled = false;     ///< Only its launch and some of its blocks were checked.
};

struct CheckReport {
  std::string lab;
  std::string lesson;
  std::vector<Case> cases;
  std::string gpu;                     ///< The card's name, if it ran on one.
  bool sanitized = false;              ///< Whether compute-sanitizer watched that run.
  std::vector<std::string> unchecked;  ///< What the targets that ran cannot see.
  std::string output;                  ///< What the code printed.
  std::optional<SmallCase> small_case;
  std::vector<std::string> axes;  ///< The names of a size's extents, if the lab has a range.
  // For the commands that a verdict suggests. `--json` leaves them out.
  std::string typed_name;     ///< If the lab's short id does not lead to it.
  std::string typed_options;  ///< Those that chose the file, the size and the seed, each after a space.

  [[nodiscard]] bool passed() const;
};

/// The failed case that a verdict tells of, or null.
const Case* most_telling_case(const CheckReport& report);
/// The lesson that teaches the cure for that case's first finding, or else the lab's own.
std::string lesson_to_read(const CheckReport& report);
/// Such as "46341x46341": those at which only some blocks ran.
std::vector<std::string> sampled_sizes(const CheckReport& report);

struct RunReport : Outcome {
  std::optional<int> program_exit;  ///< Empty if it never started.
  std::string out;
  std::string err;
  std::optional<Explanation> explanation;  ///< If one was asked for.

  [[nodiscard]] bool passed() const { return !has_errors() && program_exit == 0; }
};

/// "317x217" from the first `rank` numbers; by default, without trailing ones.
std::string format_size(const Triple& size, int rank = 0);
std::string format_size(const std::vector<std::int64_t>& size);

/// "at 317x217", or where that would not say which extent is which, "with count = 1000".
std::string say_at_size(const std::vector<std::int64_t>& size, const std::vector<std::string>& axes);

/// "thread (1, 0) of block (19, 2)", with as many coordinates as the block and the grid have axes.
std::string format_thread(const Triple& thread, const Triple& block_size, const Triple& block,
                          const Triple& grid_size);

}  // namespace gridwork
