#include "sim/ir/function_reader.hpp"

#include <algorithm>
#include <array>

namespace gridwork::sim::ir {
namespace {

template <std::size_t Count>
bool is_among(std::string_view word, const std::array<const char*, Count>& words) {
  return std::find(words.begin(), words.end(), word) != words.end();
}

constexpr std::array kBinaryOperations{"add",  "sub", "mul", "udiv", "sdiv", "urem", "srem", "shl",  "lshr",
                                       "ashr", "and", "or",  "xor",  "fadd", "fsub", "fmul", "fdiv", "frem"};
constexpr std::array kCasts{"trunc",  "zext",   "sext",     "fptrunc",  "fpext",   "fptoui",       "fptosi",
                            "uitofp", "sitofp", "ptrtoint", "inttoptr", "bitcast", "addrspacecast"};

/// What stands between a parameter's type and its value.
struct Attributes {
  std::uint64_t alignment = 1;
  const Type* copied = nullptr;
};

class FunctionReader {
 public:
  FunctionReader(Symbol& symbol, ValueReader& values, const DebugInfo& debug)
      : symbol_(symbol), function_(symbol.function), values_(values), debug_(debug) {}

  void read(std::string_view heading, std::span<const std::string_view> body) {
    read_heading(Tokens(heading));
    for (const std::string_view statement : body) number_names(statement);
    function_.value_count = static_cast<int>(ids_.size());
    for (const std::string_view statement : body) {
      if (is_label(statement) || function_.blocks.empty()) function_.blocks.emplace_back();
      if (!is_label(statement)) read_statement(statement);
    }
    if (function_.blocks.empty()) malformed("a function with no body");
    for (const auto& block : function_.blocks) {
      const auto ends = [](const Instruction& instruction) { return instruction.opcode >= Opcode::jump; };
      if (block.empty() || std::find_if(block.begin(), block.end(), ends) != block.end() - 1)
        malformed("a block that does not end with its only jump");
    }
  }

 private:
  static bool is_label(std::string_view statement) { return !statement.starts_with(' '); }

  void add_value(std::string_view name) {
    if (!ids_.emplace(name, static_cast<int>(ids_.size())).second) malformed("two values of one name");
  }

  /// Values and blocks can be used before they are defined.
  void number_names(std::string_view statement) {
    const std::string_view first = Tokens(statement).peek();
    if (is_label(statement) || labels_.empty()) {
      if (!labels_.emplace(is_label(statement) ? first : "", static_cast<int>(labels_.size())).second)
        malformed("two blocks of one name");
    }
    if (!is_label(statement) && first.starts_with('%')) add_value(first);
  }

  const Type* result_type(Tokens& tokens) {
    while (!ValueReader::starts_a_type(tokens.peek())) tokens.skip();
    return values_.type(tokens);
  }

  Attributes attributes(Tokens& tokens) {
    constexpr std::array kWords{"noundef",  "zeroext",   "signext",        "nonnull",
                                "noalias",  "nocapture", "readonly",       "writeonly",
                                "readnone", "immarg",    "returned",       "writable",
                                "inreg",    "nofree",    "dead_on_unwind", "dead_on_return"};
    constexpr std::array kWithArguments{
        "dereferenceable", "dereferenceable_or_null", "sret", "captures", "range", "nofpclass",
        "elementtype"};
    for (Attributes found;;) {
      if (tokens.accept("align")) {
        found.alignment = tokens.number();
      } else if (tokens.accept("byval")) {
        tokens.expect("(");
        found.copied = values_.type(tokens);
        tokens.expect(")");
      } else if (is_among(tokens.peek(), kWords) || is_among(tokens.peek(), kWithArguments) ||
                 tokens.peek().starts_with('"')) {
        tokens.take();
        if (tokens.peek() == "(") tokens.skip();
      } else {
        return found;
      }
    }
  }

  void read_heading(Tokens tokens) {
    result_type(tokens);
    tokens.take();
    tokens.expect("(");
    while (!tokens.accept(")")) {
      if (!function_.parameters.empty()) tokens.expect(",");
      if (tokens.peek() == "...") unsupported("device functions with a variable number of arguments");
      const Type* type = values_.type(tokens);
      function_.parameters.push_back({type, attributes(tokens).copied});
      add_value(tokens.take());
    }
  }

  Value value(Tokens& tokens, const Type* type) {
    if (!tokens.peek().starts_with('%')) return values_.constant(tokens, type);
    const auto id = ids_.find(tokens.take());
    if (id == ids_.end()) malformed("a value that is never defined");
    return {type, id->second};
  }

  Value typed_value(Tokens& tokens) { return value(tokens, values_.type(tokens)); }

  int label(Tokens& tokens) {
    tokens.accept("label");
    const auto block = labels_.find(tokens.take().substr(1));
    if (block == labels_.end()) malformed("a block that is never defined");
    return block->second;
  }

  /// Whether a comma leads on to another operand, and not to metadata.
  static bool has_more(Tokens& tokens) { return tokens.accept(",") && !tokens.peek().starts_with('!'); }

  void read_statement(std::string_view statement) {
    Tokens tokens(statement);
    Instruction instruction{.type = values_.type("void"), .place = debug_.place(debug_node_of(statement))};
    if (tokens.peek().starts_with('%')) {
      instruction.is_bit_field = tokens.peek().starts_with("%bf.load");
      instruction.is_result = tokens.peek().starts_with("%retval");
      instruction.id = ids_.at(tokens.take());
      tokens.expect("=");
    }
    try {
      if (statement.find("dbg_declare(") != std::string_view::npos ||
          statement.find("@llvm.dbg.declare(") != std::string_view::npos) {
        read_declaration(tokens, instruction);
      } else if (tokens.peek().starts_with("#dbg_") ||
                 statement.find("@llvm.dbg.") != std::string_view::npos ||
                 statement.find("@llvm.experimental.noalias.") != std::string_view::npos) {
        return;
      } else {
        read_operation(tokens, instruction);
      }
    } catch (Error& error) {
      error.place = instruction.place.line != 0 ? instruction.place : symbol_.place;
      throw;
    }
    function_.blocks.back().push_back(std::move(instruction));
  }

  /// `#dbg_declare(ptr %x, !5, ...)`, which until clang 18 was a call with `metadata` before each argument.
  void read_declaration(Tokens& tokens, Instruction& instruction) {
    while (tokens.take() != "(") {
    }
    tokens.accept("metadata");
    instruction.opcode = Opcode::declare;
    instruction.operands = {typed_value(tokens)};
    tokens.expect(",");
    tokens.accept("metadata");
    const std::string_view variable = tokens.take();
    instruction.name = unquote(debug_.field(variable, "name"));
    instruction.place = debug_.place(variable);
    const std::uint64_t position = parse_integer(debug_.field(variable, "arg")).value_or(0);
    instruction.numbers = {position};
    instruction.is_unsigned = debug_.is_unsigned(debug_.field(variable, "type"));
    if (position != 0 && position <= function_.parameters.size() &&
        function_.parameters[position - 1].name.empty())
      debug_.describe(function_.parameters[position - 1], variable);
  }

  void read_operation(Tokens& tokens, Instruction& made) {
    std::ignore = tokens.accept("tail") || tokens.accept("notail") || tokens.accept("musttail");
    made.name = tokens.take();
    const std::string& name = made.name;
    ValueReader::skip_flags(tokens);
    if (name == "alloca") return read_alloca(tokens, made);
    if (name == "load" || name == "store") return read_access(tokens, made);
    if (name == "call") return read_call(tokens, made);
    if (name == "br" || name == "switch" || name == "ret" || name == "unreachable")
      return read_jump(tokens, made);
    if (name == "phi") return read_phi(tokens, made);
    if (name == "extractvalue" || name == "insertvalue") return read_member(tokens, made);
    if (name == "getelementptr") {
      made.opcode = Opcode::element_address;
      made.subject = values_.type(tokens);
      while (has_more(tokens)) made.operands.push_back(typed_value(tokens));
      if (made.operands.empty()) malformed("an address with no base");
      made.type = values_.type("ptr");
    } else if (name == "select") {
      made.opcode = Opcode::select;
      for (int operand = 0; operand < 3; ++operand, tokens.accept(","))
        made.operands.push_back(typed_value(tokens));
      made.type = made.operands[1].type;
    } else if (is_among(name, kCasts) || name == "freeze") {
      made.opcode = Opcode::cast;
      made.operands = {typed_value(tokens)};
      made.type = tokens.accept("to") ? values_.type(tokens) : made.operands[0].type;
    } else {
      read_arithmetic(tokens, made);
    }
  }

  void read_arithmetic(Tokens& tokens, Instruction& made) {
    const bool compares = made.name == "icmp" || made.name == "fcmp";
    if (!compares && made.name != "fneg" && !is_among(made.name, kBinaryOperations))
      unsupported("the instruction " + made.name);
    if (compares) made.name += "." + std::string(tokens.take());
    made.opcode = Opcode::arithmetic;
    made.operands = {typed_value(tokens)};
    if (has_more(tokens)) made.operands.push_back(value(tokens, made.operands[0].type));
    made.type = compares ? values_.type("i1") : made.operands[0].type;
  }

  void read_alloca(Tokens& tokens, Instruction& made) {
    made.opcode = Opcode::alloca;
    made.subject = values_.type(tokens);
    made.type = values_.type("ptr");
    if (has_more(tokens) && ValueReader::starts_a_type(tokens.peek())) unsupported("alloca in device code");
  }

  void read_access(Tokens& tokens, Instruction& made) {
    if (tokens.accept("atomic")) unsupported("the compiler's own atomic functions");
    made.is_volatile = tokens.accept("volatile");
    made.opcode = made.name == "load" ? Opcode::load : Opcode::store;
    if (made.opcode == Opcode::load) {
      made.type = values_.type(tokens);
    } else {
      made.operands.push_back(typed_value(tokens));
    }
    tokens.expect(",");
    made.operands.push_back(typed_value(tokens));
    made.numbers = {has_more(tokens) ? attributes(tokens).alignment : 1};
  }

  void read_call(Tokens& tokens, Instruction& made) {
    made.opcode = Opcode::call;
    made.type = result_type(tokens);
    if (tokens.peek() == "(") tokens.skip();
    if (tokens.peek() == "asm") unsupported("inline PTX");
    made.operands = {value(tokens, values_.type("ptr"))};
    made.numbers = {1};
    tokens.expect("(");
    while (!tokens.accept(")")) {
      if (made.operands.size() > 1) tokens.expect(",");
      const Type* type = values_.type(tokens);
      made.numbers.push_back(attributes(tokens).alignment);
      made.operands.push_back(value(tokens, type));
    }
  }

  void read_jump(Tokens& tokens, Instruction& made) {
    if (made.name == "unreachable") {
      made.opcode = Opcode::unreachable;
    } else if (made.name == "ret") {
      made.opcode = Opcode::leave;
      if (!tokens.accept("void")) made.operands = {typed_value(tokens)};
    } else if (tokens.peek() == "label") {
      made.opcode = Opcode::jump;
      made.blocks = {label(tokens)};
    } else {
      made.opcode = made.name == "br" ? Opcode::branch : Opcode::multiway;
      made.operands = {typed_value(tokens)};
      tokens.expect(",");
      made.blocks = {label(tokens)};
      tokens.expect(made.opcode == Opcode::branch ? "," : "[");
      if (made.opcode == Opcode::branch) made.blocks.push_back(label(tokens));
      while (made.opcode == Opcode::multiway && !tokens.accept("]")) {
        made.numbers.push_back(values_.typed_constant(tokens).bits);
        tokens.expect(",");
        made.blocks.push_back(label(tokens));
      }
    }
  }

  void read_phi(Tokens& tokens, Instruction& made) {
    made.opcode = Opcode::phi;
    made.type = values_.type(tokens);
    do {
      tokens.expect("[");
      made.operands.push_back(value(tokens, made.type));
      tokens.expect(",");
      made.blocks.push_back(label(tokens));
      tokens.expect("]");
    } while (has_more(tokens));
  }

  void read_member(Tokens& tokens, Instruction& made) {
    made.opcode = made.name == "extractvalue" ? Opcode::extract : Opcode::insert;
    made.operands = {typed_value(tokens)};
    if (made.opcode == Opcode::insert) {
      tokens.expect(",");
      made.operands.push_back(typed_value(tokens));
    }
    const Type* member = made.operands[0].type;
    while (has_more(tokens)) {
      if (made.numbers.emplace_back(tokens.number()) >= member->count)
        malformed("a member that does not exist");
      member = member->member(made.numbers.back()).first;
    }
    made.type = made.opcode == Opcode::extract ? member : made.operands[0].type;
  }

  Symbol& symbol_;
  Function& function_;
  ValueReader& values_;
  const DebugInfo& debug_;
  std::unordered_map<std::string_view, int> ids_;
  std::unordered_map<std::string_view, int> labels_;
};

}  // namespace

void read_function(Symbol& symbol, std::string_view heading, std::span<const std::string_view> body,
                   ValueReader& values, const DebugInfo& debug) {
  FunctionReader(symbol, values, debug).read(heading, body);
}

std::string_view debug_node_of(std::string_view statement) {
  const std::size_t at = statement.rfind("!dbg !");
  return at == std::string_view::npos ? std::string_view() : Tokens(statement.substr(at + 5)).peek();
}

}  // namespace gridwork::sim::ir
