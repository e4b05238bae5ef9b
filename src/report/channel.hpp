#pragma once

#include <functional>

#include "report/json.hpp"

/// How a runner reports to the program that started it: lines of JSON on a descriptor of their own. Each line
/// opens with a secret, so nothing that the code under test prints or writes can pass for a result.
namespace gridwork::channel {

constexpr const char* kSecretVariable = "GRIDWORK_CHANNEL";

/// In the runner, before any code under test is loaded.
void open();
void send(const Json& message);

// In the parent.
std::string new_secret();
std::vector<Json> messages_in(const std::string& received, const std::string& secret);

/// For Process::on_channel: calls `take` with each message as soon as it is whole.
std::function<void(std::string_view)> listener(std::string secret, std::function<void(const Json&)> take);

}  // namespace gridwork::channel
