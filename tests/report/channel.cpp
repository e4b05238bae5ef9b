#include "report/channel.hpp"

#include <catch2/catch_test_macros.hpp>
#include <nlohmann/json.hpp>

namespace gridwork::channel {

TEST_CASE("a listener takes each whole message once, however the channel is cut into pieces") {
  const std::string_view received =
      "noise\nsecret{\"a\":1}\n\nforged{\"b\":2}\n\nsecret{\"c\":\"x\\ny\"}\n\nsecret{\"cut short\":3";
  for (std::size_t length = 1; length <= received.size(); ++length) {
    std::string taken;
    const auto listen = listener("secret", [&](const Json& message) { taken += message.dump(); });
    for (std::size_t at = 0; at < received.size(); at += length) listen(received.substr(at, length));
    CHECK(taken == R"({"a":1}{"c":"x\ny"})");
  }
}

}  // namespace gridwork::channel
