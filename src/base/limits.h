#pragma once

#include <cstddef>
#include <cstdint>

/// What a game may ask of the engine. Anything larger is refused with a message that names the limit.
namespace diorama::limits {

inline constexpr std::size_t megabyte = std::size_t{1} << 20U;

inline constexpr std::size_t textBytes = 16 * megabyte;
/// Holds for images and other binary files too.
inline constexpr std::size_t modelBytes = 512 * megabyte;
inline constexpr std::size_t modelTriangles = 10'000'000;
inline constexpr int imageSide = 16'384;
/// For drawing one SVG: memory, and processor time.
inline constexpr std::size_t svgBytes = 1024 * megabyte;
inline constexpr int svgSeconds = 5;
/// Entities on a map, and pieces of scenery on a map, each.
inline constexpr std::size_t thingsOnMap = 100'000;
inline constexpr std::size_t chainLength = 64;
inline constexpr int nesting = 200;
inline constexpr double coordinate = 100'000;
/// In one tick.
inline constexpr std::int64_t scriptInstructions = 50'000'000;
inline constexpr std::size_t scriptBytes = 256 * megabyte;

} // namespace diorama::limits
