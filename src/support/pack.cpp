#include "support/pack.hpp"

#include "support/deflate.hpp"

namespace gridwork {

std::string pack_numbers(std::vector<std::int32_t> numbers) {
  for (std::size_t at = numbers.size(); at-- > 1;) {
    numbers[at] = static_cast<std::int32_t>(std::int64_t{numbers[at]} - numbers[at - 1]);
  }
  std::vector<unsigned char> packed = deflated(std::as_bytes(std::span(numbers)));
  const std::size_t packed_size = packed.size();
  packed.resize(packed_size + 2);

  constexpr std::string_view kDigits = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
  std::string text;
  for (std::size_t at = 0; at < packed_size; at += 3) {
    const unsigned bits = packed[at] << 16U | packed[at + 1] << 8U | packed[at + 2];
    for (std::size_t digit = 0; digit < 4; ++digit) {
      text += at + digit <= packed_size ? kDigits[bits >> (18 - 6 * digit) & 63U] : '=';
    }
  }
  return text;
}

}  // namespace gridwork
