// cudaMemcpy and cudaMemset in all their forms, which arrive here as 3D ones.
#include <cstring>

#include "model/addresses.hpp"
#include "sim/runtime/context.hpp"

namespace gridwork::sim {
namespace {

/// Bytes that go to or come from the host's own memory pass through a buffer of this size.
constexpr std::size_t kPieceBytes = 1 << 20;

/// One end of a copy.
struct Side {
  std::uint64_t start = 0;
  std::size_t pitch = 0;
  std::size_t rows_per_slice = 0;
  Place place;

  [[nodiscard]] Buffer* buffer() const { return place.buffer(); }
  /// From `start`.
  [[nodiscard]] std::int64_t row(std::size_t y, std::size_t z) const {
    return static_cast<std::int64_t>((z * rows_per_slice + y) * pitch);
  }
  [[nodiscard]] bool is_plain_host_memory() const {
    return buffer() == nullptr || buffer()->space == Space::host;
  }
  /// Null where the bytes are the host's.
  [[nodiscard]] std::byte* device_bytes() const {
    return buffer() != nullptr && place.allocation->host_address == 0
               ? place.allocation->bytes.get() + place.offset
               : nullptr;
  }
  [[nodiscard]] OnDemandBytes* on_demand() const {
    return buffer() != nullptr ? place.allocation->on_demand.get() : nullptr;
  }
  [[nodiscard]] std::uint64_t host_address() const {
    return buffer() != nullptr ? place.allocation->host_address + place.offset : start;
  }

  void read(HostSide& host, std::int64_t offset, std::span<std::byte> into) const {
    if (buffer() == nullptr) return host.read(start + offset, into);
    place.allocation->read(host, place.offset + offset, into);
  }
  void write(HostSide& host, std::int64_t offset, std::span<const std::byte> from) const {
    if (buffer() == nullptr) return host.write(start + offset, from);
    place.allocation->write(host, place.offset + offset, from);
  }

  /// From `start` to the end of the last row, or more than any buffer holds.
  [[nodiscard]] std::int64_t reach(cudaExtent extent) const {
    constexpr long double kFar = 0x1p50;
    const auto rows = static_cast<long double>(extent.depth - 1) * rows_per_slice + (extent.height - 1);
    return static_cast<std::int64_t>(std::min(rows * pitch + extent.width, kFar));
  }
};

Side side_at(Context& context, const CallArguments& arguments, std::size_t first) {
  return {arguments[first], arguments[first + 1], arguments[first + 2],
          context.memory.find(arguments[first])};
}

bool is_empty(cudaExtent extent) { return extent.width == 0 || extent.height == 0 || extent.depth == 0; }

bool fits_pitch(const Side& side, cudaExtent extent) {
  return extent.width <= side.pitch && (extent.depth == 1 || extent.height <= side.rows_per_slice);
}

bool is_usable(Context& context, const Side& side, cudaExtent extent, bool said_on_device, const char* role,
               Site site) {
  Buffer* buffer = side.buffer();
  const bool is_nowhere = buffer == nullptr ? !addresses::is_on_host(side.start)
                                            : !buffer->is_freed && !side.place.allocation->bytes;
  if (is_nowhere || (said_on_device && side.is_plain_host_memory())) {
    const FaultyAccess access{is_nowhere ? static_cast<std::int64_t>(side.start) : 0};
    context.faults
        .record(is_nowhere ? FaultType::wild_pointer : FaultType::host_pointer, site, nullptr, access)
        .detail = role;
    return false;
  }
  if (buffer == nullptr) return true;
  const std::int64_t first = side.place.offset;
  const std::int64_t end = first + side.reach(extent);
  const auto size = static_cast<std::int64_t>(buffer->size);
  if (side.place.is_stand_in) {
    context.faults.record(FaultType::device_pointer, site, buffer);
  } else if (buffer->is_freed) {
    context.faults.record(FaultType::use_after_free, site, buffer, {first}, end - first);
  } else if (first < 0 || end > size) {
    const std::int64_t from = first < 0 ? first : std::max(first, size);
    context.faults.record(FaultType::bad_copy, site, buffer, {from},
                          (first < 0 ? std::min<std::int64_t>(end, 0) : end) - from);
  } else {
    return true;
  }
  return false;
}

/// Notes the bytes that the host takes although no kernel wrote them.
void note_copied_back(Context& context, Buffer& buffer, std::int64_t first, std::int64_t end,
                      std::uint64_t host_address, Site site) {
  const LaunchRecord* launch = buffer.expected_writer();
  RangeSet unwritten = RangeSet(first, end).without(buffer.written(first, end));
  if (buffer.last_writer == nullptr) unwritten = unwritten.without(buffer.filled);
  for (const auto& [from, to] : unwritten) {
    Fault& fault = context.faults.record(FaultType::unwritten_copied, site, &buffer, {from}, to - from);
    if (fault.launch == nullptr) fault.launch = launch;
    for (const auto& [start, stop] : RangeSet(from, to).without(buffer.filled)) {
      fault.unset.add(start, stop);
      if (launch == nullptr || fault.used_at != nullptr) continue;
      context.unset_on_host[host_address + (start - first)] = &fault;
      context.host.watch_unset(host_address + (start - first), stop - start, buffer.element_size());
    }
  }
}

void note_filled(const Side& side, std::int64_t first, std::int64_t end) {
  Buffer& buffer = *side.buffer();
  buffer.writes.erase(first, end);
  buffer.filled.add(first, end);
  if (buffer.allocated_at == nullptr) buffer.set_by_calls.add(first, end);
  side.place.allocation->host_wrote_last = true;
  if (end - first == static_cast<std::int64_t>(buffer.size)) buffer.last_writer = nullptr;
}

void move_bytes(HostSide& host, const Side& to, std::int64_t target, const Side& from, std::int64_t source,
                std::size_t bytes) {
  if (to.device_bytes() != nullptr && to.on_demand() == nullptr)
    return from.read(host, source, {to.device_bytes() + target, bytes});
  if (from.device_bytes() != nullptr && from.on_demand() == nullptr)
    return to.write(host, target, {from.device_bytes() + source, bytes});
  std::vector<std::byte> piece;
  for (std::size_t done = 0; done < bytes; done += piece.size()) {
    piece.resize(std::min(bytes - done, kPieceBytes));
    from.read(host, source + done, piece);
    to.write(host, target + done, piece);
  }
}

void copy_row(Context& context, const Side& to, std::int64_t target, const Side& from, std::int64_t source,
              std::int64_t bytes, Site site) {
  move_bytes(context.host, to, target, from, source, bytes);
  const std::uint64_t host_address = to.device_bytes() == nullptr ? to.host_address() + target : 0;
  target += to.place.offset;
  source += from.place.offset;
  if (to.device_bytes() != nullptr && from.device_bytes() != nullptr) {  // What was unset stays unset.
    RangeSet set = from.buffer()->filled.within(source, source + bytes);
    set.add(from.buffer()->written(source, source + bytes));
    if (!set.covers(source, source + bytes)) {
      to.buffer()->writes.erase(target, target + bytes);
      if (!to.buffer()->filled.within(target, target + bytes).empty())
        to.buffer()->filled = to.buffer()->filled.without({target, target + bytes});
    }
    for (const auto& [first, end] : set) note_filled(to, first - source + target, end - source + target);
    return;
  }
  if (!from.is_plain_host_memory() &&
      (from.device_bytes() != nullptr || !from.place.allocation->host_wrote_last))
    note_copied_back(context, *from.buffer(), source, source + bytes, host_address, site);
  if (to.buffer() != nullptr) note_filled(to, target, target + bytes);
}

/// Calls `visit(y, z, bytes)` for each row. Rows with no gaps between them go as one.
template <class Visit>
void for_each_row(Context& context, cudaExtent extent, std::initializer_list<Side> sides, Site site,
                  Visit visit) {
  const auto has_gaps = [&](const Side& side) {
    return side.pitch != extent.width || (extent.depth > 1 && side.rows_per_slice != extent.height);
  };
  if (std::none_of(sides.begin(), sides.end(), has_gaps)) return visit(0, 0, sides.begin()->reach(extent));
  for (std::size_t z = 0, done = 0; z < extent.depth; ++z) {
    for (std::size_t y = 0; y < extent.height; ++y) {
      visit(y, z, static_cast<std::int64_t>(std::min<std::size_t>(extent.width, INT64_MAX / 2)));
      if (++done % 1024 == 0) context.host.note_progress(nullptr, site);
    }
  }
}

void extend(Footprint& footprint, const Side& side, std::int64_t row, std::int64_t bytes) {
  if (footprint.buffer != nullptr)
    footprint.bytes.add(side.place.offset + row, side.place.offset + row + bytes);
}

bool spoils_the_sample(Context& context, const Side& side) {
  const bool spoils = side.on_demand() != nullptr && context.further_blocks;
  context.trace.sample_is_spoiled |= spoils;
  return spoils;
}

/// cudaMemset stores its value's lowest byte in every byte. No wider value can mean that, unless its bytes
/// are all alike.
void check_fill_value(Context& context, Buffer& buffer, std::int32_t value, Site site) {
  if ((value < INT8_MIN || value > UINT8_MAX) &&
      static_cast<std::uint32_t>(value) != (value & 0xFF) * 0x01010101U)
    context.faults.record(FaultType::fill_of_a_number, site, &buffer).fill_value = value;
}

void issue(Context& context, Streams::Handle stream, Site site, std::vector<Footprint> footprints) {
  std::erase_if(footprints, [](const Footprint& footprint) {
    return footprint.buffer == nullptr || footprint.buffer->space == Space::host;
  });
  context.streams.issue(stream, site, std::move(footprints));
}

}  // namespace

cudaError_t copy(Context& context, const CallArguments& arguments, Site site) {
  const cudaExtent extent{arguments[6], arguments[7], arguments[8]};
  const std::uint64_t kind = arguments[9];
  const Streams::Handle stream = arguments[10];
  const Side to = side_at(context, arguments, 0);
  const Side from = side_at(context, arguments, 3);
  if (!context.streams.has_stream(stream)) return cudaErrorInvalidResourceHandle;
  // An asynchronous copy into memory that is not pinned is done by the time that its call returns.
  // And the host never waits for a copy that stays on the device.
  const bool stays_on_device = to.device_bytes() != nullptr && from.device_bytes() != nullptr;
  const bool waits = (arguments[11] == 0 && !stays_on_device) || to.is_plain_host_memory();
  if (waits && context.after_waiting() != cudaSuccess) return context.kernel_error;
  if (kind > cudaMemcpyDefault) return cudaErrorInvalidMemcpyDirection;
  if (is_empty(extent) || spoils_the_sample(context, to) || spoils_the_sample(context, from))
    return cudaSuccess;
  if (!fits_pitch(to, extent) || !fits_pitch(from, extent)) {
    context.faults.record(FaultType::bad_pitch, site);
    return cudaErrorInvalidPitchValue;
  }
  const bool both = kind == cudaMemcpyDeviceToDevice;
  if (!is_usable(context, to, extent, both || kind == cudaMemcpyHostToDevice, "destination", site) ||
      !is_usable(context, from, extent, both || kind == cudaMemcpyDeviceToHost, "source", site))
    return cudaErrorInvalidValue;

  if (to.buffer() != nullptr) to.buffer()->last_set_at = site;
  context.trace.copies.push_back({site, to.buffer(), from.buffer(),
                                  from.buffer() != nullptr && from.buffer()->last_writer != nullptr,
                                  static_cast<std::int64_t>(extent.width * extent.height * extent.depth)});
  std::vector<Footprint> footprints{{to.buffer(), AccessKind::write}, {from.buffer(), AccessKind::read}};
  for_each_row(context, extent, {to, from}, site, [&](std::size_t y, std::size_t z, std::int64_t bytes) {
    copy_row(context, to, to.row(y, z), from, from.row(y, z), bytes, site);
    extend(footprints[0], to, to.row(y, z), bytes);
    extend(footprints[1], from, from.row(y, z), bytes);
  });
  issue(context, stream, site, std::move(footprints));
  if (waits) context.streams.wait_for_stream(stream);
  return cudaSuccess;
}

cudaError_t fill(Context& context, const CallArguments& arguments, Site site) {
  const auto value = static_cast<std::byte>(arguments[3]);
  const cudaExtent extent{arguments[4], arguments[5], arguments[6]};
  const Streams::Handle stream = arguments[7];
  const Side to = side_at(context, arguments, 0);
  if (!context.streams.has_stream(stream)) return cudaErrorInvalidResourceHandle;
  if (is_empty(extent)) return cudaSuccess;
  if (!fits_pitch(to, extent) || !is_usable(context, to, extent, true, "destination", site))
    return cudaErrorInvalidValue;
  to.buffer()->last_set_at = site;
  check_fill_value(context, *to.buffer(), static_cast<std::int32_t>(arguments[3]), site);

  // A fresh buffer of the program's own holds zeros already, and writing them again would take up memory.
  const Buffer& buffer = *to.buffer();
  OnDemandBytes* const on_demand = to.on_demand();
  const bool changes = value != std::byte{0} || buffer.allocated_at == nullptr || !buffer.filled.empty() ||
                       !buffer.writes.empty();
  std::vector<Footprint> footprints{{to.buffer(), AccessKind::write}};
  const std::vector<std::byte> piece(
      to.device_bytes() != nullptr ? 0 : std::min<std::size_t>(to.reach(extent), kPieceBytes), value);
  for_each_row(context, extent, {to}, site, [&](std::size_t y, std::size_t z, std::int64_t bytes) {
    if (piece.empty() && changes && on_demand == nullptr)
      std::fill_n(to.device_bytes() + to.row(y, z), bytes, value);
    for (std::int64_t done = 0; !piece.empty() && done < bytes;
         done += static_cast<std::int64_t>(piece.size()))
      context.host.write(to.host_address() + to.row(y, z) + done,
                         std::span(piece).first(std::min<std::size_t>(bytes - done, piece.size())));
    note_filled(to, to.place.offset + to.row(y, z), to.place.offset + to.row(y, z) + bytes);
    extend(footprints[0], to, to.row(y, z), bytes);
  });
  if (on_demand != nullptr) on_demand->fill(footprints[0].bytes, value);
  issue(context, stream, site, std::move(footprints));
  // A fill of memory that the host can reach is done by the time that its call returns.
  if (stream == 0 && !piece.empty()) context.streams.wait_for_stream(stream);
  return cudaSuccess;
}

}  // namespace gridwork::sim
