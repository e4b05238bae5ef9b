// Which edits are worth trying, and in what order.
#include <fmt/core.h>

#include <algorithm>
#include <map>
#include <numeric>

#include "support/text.hpp"
#include "suspect/edits.hpp"
#include "suspect/syntax.hpp"

namespace gridwork::suspect {
namespace {

using Kind = Expression::Kind;

enum Rank {
  kAxis,
  kComparison,
  kDivision,
  kIndices,
  kBuiltIn,
  kSibling,
  kOtherAxis,
  kSize,
  kExchange,
  kOperator,
  kTwoPlaces,
  kOtherName,
  kNumber
};

/// Pairs of names that are easily mistaken for each other: x and y, tile_x and tile_y, width and height.
bool are_siblings(std::string_view one, std::string_view other) {
  const auto differences = std::mismatch(one.begin(), one.end(), other.begin(), other.end());
  one.remove_prefix(differences.first - one.begin());
  other.remove_prefix(differences.second - other.begin());
  if (one.size() == other.size() && !one.empty() && one.substr(1) == other.substr(1)) return true;
  const auto in_group = [](std::string_view name, std::string_view group) {
    return name.size() > 2 && group.find(name.substr(1, 3)) != std::string_view::npos;
  };
  for (const std::string_view group : {"width height depth", "rows cols column"}) {
    if (in_group(one, group) && in_group(other, group)) return true;
  }
  return false;
}

class SlipFinder {
 public:
  explicit SlipFinder(std::string_view source) : source_(source), tokens_(source) {}

  std::vector<Edit> find() {
    for (const Statement& statement : statements_in(tokens_, source_)) {
      statement_ = &statement;
      visit(statement.expression, true);
      comma_for_dim3(statement.expression, statement.initializes.type.name == "dim3");
    }
    narrow_types();
    pair_up();
    std::stable_sort(edits_.begin(), edits_.end(),
                     [](const Edit& a, const Edit& b) { return a.rank < b.rank; });
    return std::move(edits_);
  }

 private:
  [[nodiscard]] std::size_t end_of(int token) const { return tokens_.offset(token) + tokens_[token].size(); }
  [[nodiscard]] std::string text_of(const Expression& part) const {
    return tokens_.joined(part.first, part.end);
  }

  [[nodiscard]] Change change(const Expression& part, std::string text) const {
    return {.first = tokens_.offset(part.first),
            .end = end_of(part.end - 1),
            .text = std::move(text),
            .original = text_of(part)};
  }

  /// Edits of one `family` may be needed in two places at once.
  void add(int rank, Change one, const std::string& family = {}) {
    if (!family.empty()) families_[family].push_back(one);
    edits_.push_back({{std::move(one)}, rank});
  }

  /// @param is_value false where the variable itself is needed, as on the left of an assignment
  void visit(const Expression& whole, bool is_value) {
    if (is_value && whole.kind == Kind::name) other_names(whole), fixed_block_sides(whole);
    if (is_value && whole.kind == Kind::member) other_members(whole);
    if (whole.kind == Kind::binary) other_operators(whole);
    if (whole.kind == Kind::number && whole.type.is_integer()) other_numbers(whole);
    if (whole.kind == Kind::launch) other_launches(whole);
    if (whole.kind == Kind::call && whole.takes_values) other_arguments(whole);
    if (whole.kind == Kind::index && whole.parts[0].kind == Kind::index)
      exchange(kIndices, whole.parts[0].parts[1], whole.parts[1]);
    for (const Expression& part : whole.parts) {
      const bool is_first = &part == whole.parts.data();
      if (whole.kind == Kind::launch && &part - whole.parts.data() == 3) break;  // A stream, even if it is 0.
      if (whole.kind == Kind::call) {
        visit(part, whole.takes_values && !is_first);
      } else if (whole.kind == Kind::brackets || whole.kind == Kind::choice) {
        visit(part, is_value);
      } else {
        visit(part, !is_first || (whole.kind != Kind::assignment && whole.kind != Kind::member));
      }
    }
  }

  void other_names(const Expression& use) {
    constexpr int kMostOthers = 8;
    const std::string_view name = tokens_[use.first];
    const auto is_alike = [&](const Type& type) {
      return type.base == use.type.base && type.depth == use.type.depth &&
             (type.is_number() || (type.depth == 1 && type.name == use.type.name));
    };
    std::vector<std::string_view> seen{name};
    for (auto other = statement_->visible.rbegin();
         other != statement_->visible.rend() && use.type.base != Type::Base::unknown; ++other) {
      if (std::find(seen.begin(), seen.end(), other->name) != seen.end()) continue;
      seen.push_back(other->name);
      if (!is_alike(other->type)) continue;
      const bool is_sibling = are_siblings(name, other->name);
      const std::string family =
          fmt::format("{} {}", std::min(name, other->name), std::max(name, other->name));
      if (is_sibling || seen.size() <= kMostOthers + 1)
        add(is_sibling ? kSibling : kOtherName, change(use, std::string(other->name)),
            is_sibling ? family : "");
    }
  }

  /// A block that grows with the data.
  void fixed_block_sides(const Expression& use) {
    const std::string name = lower_case(statement_->initializes.name);
    const bool is_a_block =
        name == "block" || name.starts_with("threads") || name == "blocksize" || name == "block_size";
    if (!is_a_block || !use.type.is_integer()) return;
    for (const char* side : {"4", "16", "32", "256"}) add(kSize, change(use, side));
  }

  void other_members(const Expression& use) {
    const Expression& object = use.parts[0];
    if (!use.type.is_number()) return;
    const std::string_view member = tokens_[use.sign];
    const std::string name = text_of(object);
    const auto uses_between = [&](int first, int end, char axis) {
      int uses = 0;
      for (int at = first; at < end; ++at)
        uses += tokens_.is(at, {"."}) && tokens_[at + 1] == std::string_view(&axis, 1) ? 1 : 0;
      return uses;
    };
    // The odd one out in its statement is the likeliest.
    const auto uses_of = [&](char axis) {
      return (statement_->initializes.name.ends_with(axis) ? 2 : 0) +
             uses_between(statement_->expression.first, statement_->expression.end, axis);
    };
    // So is an axis that the rest of the file does not have.
    const auto uses_in_file = [&](char axis) { return uses_between(0, tokens_.size() - 1, axis); };
    const auto rank_of = [&](char other) {
      if (other != 'x' && uses_in_file(other) == 0 && object.type.members == 3) return kOtherName;
      return uses_of(other) >= uses_of(member[0]) || uses_in_file(member[0]) == 1 ? kAxis : kOtherAxis;
    };
    for (const char other : std::string_view("xyzw").substr(0, object.type.members)) {
      const std::string family =
          fmt::format("{} {} {}", name.ends_with("Idx") || name.ends_with("Dim") ? "" : name,
                      std::min(other, member[0]), std::max(other, member[0]));
      if (other != member[0])
        add(rank_of(other), change(use, fmt::format("{} {}", tokens_.joined(use.first, use.sign), other)),
            family);
    }
    constexpr std::array<std::string_view, 4> kBuiltIns{"blockDim", "gridDim", "threadIdx", "blockIdx"};
    if (std::find(kBuiltIns.begin(), kBuiltIns.end(), name) == kBuiltIns.end()) return;
    for (const std::string_view other : kBuiltIns) {
      const std::string family = fmt::format("{} {}", std::min<std::string_view>(name, other),
                                             std::max<std::string_view>(name, other));
      if (other != name) add(kBuiltIn, change(use, fmt::format("{}.{}", other, member)), family);
    }
  }

  void other_operators(const Expression& whole) {
    struct Slip {
      std::string_view from, to;
      int rank;
      const char* family;
    };
    constexpr auto kSlips =
        std::to_array<Slip>({{"<", "<=", kComparison, "edge"},  {"<=", "<", kComparison, "edge"},
                             {">", ">=", kComparison, "edge"},  {">=", ">", kComparison, "edge"},
                             {"/", "%", kDivision, "division"}, {"%", "/", kDivision, "division"},
                             {"&&", "||", kDivision, "logic"},  {"||", "&&", kDivision, "logic"},
                             {"+", "-", kOperator, ""},         {"-", "+", kOperator, ""},
                             {"+", "*", kOperator, ""},         {"*", "+", kOperator, ""},
                             {"*", "/", kOperator, ""},         {"/", "*", kOperator, ""},
                             {"<", ">=", kOperator, ""},        {">=", "<", kOperator, ""},
                             {"==", "!=", kOperator, ""},       {"!=", "==", kOperator, ""},
                             {"<<", ">>", kOperator, ""},       {">>", "<<", kOperator, ""}});
    const Expression& left = whole.parts[0];
    const Expression& right = whole.parts[1];
    if (!left.type.is_number() || !right.type.is_number()) return;
    const bool is_whole = left.type.is_integer() && right.type.is_integer();
    const auto at_sign = [&](std::string text) {
      Change one = change(whole, std::move(text));
      one.shown_first = tokens_.offset(whole.sign);
      one.shown_end = end_of(whole.sign);
      if (tokens_.is(whole.sign, {">", "<="})) one.cures = Cures::loose_comparison;
      return one;
    };
    for (const Slip& slip : kSlips) {
      if (slip.from == tokens_[whole.sign] && (is_whole || slip.to != "%"))
        add(slip.rank, at_sign(fmt::format("({} {} {})", text_of(left), slip.to, text_of(right))),
            slip.family);
    }
    if (tokens_.is(whole.sign, {"/"}) && is_whole)
      add(kSize,
          change(whole, fmt::format("(({0}) / ({1}) + (({0}) % ({1}) != 0))", text_of(left), text_of(right))),
          "rounding");
  }

  void other_numbers(const Expression& number) {
    for (const char* step : {"+", "-"})
      add(kNumber, change(number, fmt::format("({} {} 1)", text_of(number), step)));
  }

  /// @param type for a launch's grid and block, which need not be alike
  void exchange(int rank, const Expression& one, const Expression& other, const std::string& type = {}) {
    const bool are_alike =
        one.type.base == other.type.base && one.type.base != Type::Base::unknown &&
        one.type.depth == other.type.depth &&
        (one.type.is_number() || (one.type.depth == 1 && one.type.name == other.type.name));
    if ((!are_alike && type.empty()) || text_of(one) == text_of(other)) return;
    Edit edit{{change(one, text_of(other)), change(other, text_of(one))}, rank};
    edit.changes[0].type = edit.changes[1].type = type;
    if (!type.empty()) edit.changes[0].cures = Cures::launch_order;
    edits_.push_back(std::move(edit));
  }

  void count_bytes(const Expression& size) {
    if (!size.type.is_integer() || text_of(size).find("sizeof") != std::string::npos) return;
    for (const char* type : {"int", "double"})
      add(kSize, change(size, fmt::format("(({}) * sizeof({}))", text_of(size), type)), type);
  }

  void other_arguments(const Expression& call) {
    const auto& parts = call.parts;
    for (std::size_t at = 1; at + 1 < parts.size(); ++at) exchange(kExchange, parts[at], parts[at + 1]);
    if (tokens_.is(call.sign, {"min", "max"}) && parts.size() == 3 && call.type.is_number()) {
      for (const Expression* kept : {&parts[1], &parts[2]})
        add(kSize, change(call, "(" + text_of(*kept) + ")"));
    }
    if (tokens_.is(call.sign, {"cudaMalloc"}) && parts.size() == 3) count_bytes(parts[2]);
    if (tokens_.is(call.sign, {"cudaMemcpy", "cudaMemset"}) && parts.size() > 3) count_bytes(parts[3]);
  }

  void other_launches(const Expression& launch) {
    const auto& parts = launch.parts;
    if (parts.size() < 2) return;
    if (!tokens_.is(parts[0].first, {"{"}) && !tokens_.is(parts[1].first, {"{"}))
      exchange(kAxis, parts[0], parts[1], "dim3");
    for (const Expression& part : parts) comma_for_dim3(part, true);
    if (parts.size() > 2) return count_bytes(parts[2]);
    constexpr int kAmpleBytes = 20 << 10;
    if (source_.find("extern __shared__") != std::string_view::npos)
      edits_.push_back({{change(launch, fmt::format("{}, {}", text_of(launch), kAmpleBytes))}, 0, true});
  }

  /// `dim3 block = (16, 16)`. All of these are cured at once, as far as an edit has places.
  void comma_for_dim3(const Expression& value, bool is_dim3) {
    if (!is_dim3 || value.kind != Kind::brackets || value.parts.size() < 2) return;
    if (commas_ == edits_.max_size()) {
      commas_ = edits_.size();
      edits_.push_back({.stands_alone = true});
    }
    if (edits_[commas_].changes.size() < 2)
      edits_[commas_].changes.push_back(change(value, "dim3" + text_of(value)));
  }

  void narrow_types() {
    int found = 0;
    for (int at = 0; at < tokens_.size() && found < 2; ++at) {
      if (!tokens_.is(at, {"short", "int16_t", "uint16_t"}) || !tokens_.is_name(at + 1) ||
          !tokens_.is(at + 2, {"="}))
        continue;
      edits_.push_back({{change({.first = at, .end = at + 1}, "int")}, 0, true});
      ++found;
    }
  }

  /// The nearer two places are, the likelier it is that one was copied from the other.
  void pair_up() {
    constexpr std::size_t kNeighbours = 2;
    for (auto& [family, changes] : families_) {
      std::stable_sort(changes.begin(), changes.end(),
                       [](const Change& a, const Change& b) { return a.first < b.first; });
      for (std::size_t at = 0; at < changes.size(); ++at) {
        for (std::size_t other = at + 1; other < changes.size() && other <= at + kNeighbours + 1; ++other) {
          const bool is_rare = family.ends_with(" z") || family.ends_with(" w");
          if (changes[at].end <= changes[other].first)
            edits_.push_back({{changes[at], changes[other]},
                              is_rare                ? kNumber
                              : family == "division" ? kDivision
                                                     : kTwoPlaces});
        }
      }
    }
  }

  std::string_view source_;
  Tokens tokens_;
  const Statement* statement_ = nullptr;
  std::vector<Edit> edits_;
  std::map<std::string, std::vector<Change>> families_;
  std::size_t commas_ = edits_.max_size();  ///< Which edit cures them.
};

}  // namespace

std::vector<std::size_t> likely_first(const std::vector<Edit>& edits, std::string_view source, int line) {
  constexpr int kLinesBefore = 8;
  const auto rank_of = [&](const Edit& edit) {
    const int own = line_at(source, edit.changes[0].first);
    const bool is_near = own <= line && own >= line - kLinesBefore;
    // In a long file the budget ends before the later ranks, so the near edits overtake some.
    if (edit.rank == kAxis) return -1;
    if (!is_near || edit.rank > kOperator) return 2 * edit.rank;
    return own == line ? edit.rank / 2 : edit.rank - 1;
  };
  std::vector<int> ranks(edits.size());
  std::transform(edits.begin(), edits.end(), ranks.begin(), rank_of);
  std::vector<std::size_t> order(edits.size());
  std::iota(order.begin(), order.end(), 0);
  std::stable_sort(order.begin(), order.end(),
                   [&](std::size_t a, std::size_t b) { return ranks[a] < ranks[b]; });
  return order;
}

std::vector<Edit> edits_of(std::string_view source) {
  constexpr std::size_t kLongestSource = 32 << 10;
  constexpr std::size_t kMostEdits = 700;
  if (source.size() > kLongestSource) return {};
  std::vector<Edit> edits = SlipFinder(source).find();
  edits.resize(std::min(edits.size(), kMostEdits));
  return edits;
}

}  // namespace gridwork::suspect
