#pragma once

#include <filesystem>
#include <list>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "driver/driver.hpp"

namespace gridwork {

/// A lab, from its lab.yaml.
struct Lab {
  std::filesystem::path workbook;
  std::string id;  ///< "05a-greyscale".
  std::string title;
  std::string lesson;  ///< From the workbook's root.
  std::string signature;
  int points = 0;
  std::vector<std::string> hints;
  std::vector<int> bench_size;   ///< What `gridwork bench` times it on; empty if it is not timed.
  std::string bench_experiment;  ///< The recorded results to show in its place when there is no GPU.
  SizeRange range;
  /// From `stock: true`. It came with a later release, so a user's own lab may already have its short id.
  bool is_stock = false;
  bool has_lost_short_id = false;  ///< It is such a lab, and the user's own keeps the short id.
  bool takes_host_rgb = false;  ///< `apply` gives it packed RGB in host memory, and gets one byte per pixel.

  [[nodiscard]] std::string short_id() const { return id.substr(0, id.find('-')); }
  /// What to type for it in a command.
  [[nodiscard]] std::string typed_name() const { return has_lost_short_id ? id : short_id(); }
  /// The file that the learner edits.
  [[nodiscard]] std::filesystem::path answer() const { return workbook / "labs" / id / "kernel.cu"; }
  [[nodiscard]] std::filesystem::path solution_folder() const { return workbook / "solutions" / id; }
  [[nodiscard]] std::filesystem::path solution() const { return solution_folder() / "kernel.cu"; }

  /// A lab whose test is not built into the program keeps it here.
  [[nodiscard]] std::filesystem::path own_test() const { return workbook / "labs" / id / "test.cpp"; }

  /// Compiles the lab's own test, if it has one that has changed. @throws Refusal
  [[nodiscard]] CheckRequest check_of(const std::filesystem::path& file,
                                      Targets targets = Targets::available) const;
};

/// Whether a name, such as "5A", "05a" or "05a-greyscale", stands for that lab.
bool names_lab(const std::string& name, const std::string& lab_id);

/// A folder that has labs/.
class Workbook {
 public:
  /// A lab.yaml that cannot be read stops only what needs that lab. @throws Refusal if there is no labs/
  explicit Workbook(const std::filesystem::path& root);

  /// The folder that GRIDWORK_WORKBOOK names, else the nearest workbook around the current one.
  static std::optional<std::filesystem::path> nearest_root();
  /// The workbook there. @throws Refusal
  static Workbook find();

  [[nodiscard]] const std::filesystem::path& root() const { return root_; }
  /// Every lab, in the order of the course. @throws Refusal if a lab.yaml cannot be read
  [[nodiscard]] const std::vector<Lab>& labs() const;
  /// The same without the damaged ones, so that a learner can go on with the rest.
  [[nodiscard]] const std::vector<Lab>& readable_labs() const { return labs_; }
  /// Why each damaged lab's lab.yaml cannot be read, by the lab's id.
  [[nodiscard]] const std::map<std::string, std::string>& damaged_labs() const { return damaged_; }

  /// Whether a lab has that name, even a damaged one.
  [[nodiscard]] bool has(const std::string& name) const;
  /// The lab that `name` means: "05a", "5a", "05a-greyscale", or the path of its folder or file,
  /// which may lie in another workbook.
  /// @throws Refusal that suggests the nearest, or says how that lab is damaged
  [[nodiscard]] const Lab& lab(const std::string& name) const;

 private:
  std::filesystem::path root_;
  std::vector<Lab> labs_;
  std::map<std::string, std::string> damaged_;
  mutable std::list<Lab> visitors_;  ///< Labs of other workbooks that were named by their paths.
};

}  // namespace gridwork
