#include "report/channel.hpp"

#include <fcntl.h>
#include <fmt/core.h>
#include <unistd.h>

#include <cerrno>
#include <nlohmann/json.hpp>
#include <random>
#include <utility>

#include "support/environment.hpp"
#include "support/process.hpp"
#include "support/text.hpp"

namespace gridwork::channel {
namespace {

int descriptor = -1;
// Never destroyed, as a runner reports while the process exits.
std::string& own_secret = *new std::string;

}  // namespace

void open() {
  constexpr int kOutOfTheWay = 200;
  own_secret = take_variable(kSecretVariable);
  if (own_secret.empty()) return;  // started by hand, or under another tool
  descriptor = fcntl(kChannelDescriptor, F_DUPFD_CLOEXEC, kOutOfTheWay);
  if (descriptor < 0) descriptor = dup(kChannelDescriptor);
  close(kChannelDescriptor);
}

void send(const Json& message) {
  const std::string line = "\n" + own_secret + json_line(message);
  for (std::size_t sent = 0; descriptor >= 0 && sent < line.size();) {
    const auto count = write(descriptor, line.data() + sent, line.size() - sent);
    if (count < 0 && errno != EINTR) return;
    sent += std::max<ssize_t>(count, 0);
  }
}

std::string new_secret() {
  std::random_device entropy;
  return fmt::format("{:08x}{:08x}{:08x}", entropy(), entropy(), entropy());
}

std::vector<Json> messages_in(const std::string& received, const std::string& secret) {
  std::vector<Json> messages;
  for (const auto& line : split_lines(received)) {
    if (!line.starts_with(secret)) continue;
    auto message = Json::parse(line.substr(secret.size()), nullptr, false);
    if (message.is_object()) messages.push_back(std::move(message));
  }
  return messages;
}

std::function<void(std::string_view)> listener(std::string secret, std::function<void(const Json&)> take) {
  return [secret = std::move(secret), take = std::move(take),
          pending = std::string()](std::string_view piece) mutable {
    if (const auto last = piece.rfind('\n'); last != std::string_view::npos) {
      pending += piece.substr(0, last);
      for (const Json& message : messages_in(std::exchange(pending, {}), secret)) take(message);
      piece.remove_prefix(last);
    }
    pending += piece;
  };
}

}  // namespace gridwork::channel
