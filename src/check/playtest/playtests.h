#pragma once

#include "check/playtest/trial.h"

#include <span>

namespace diorama {

/// The stems of tests/*.lua, sorted.
[[nodiscard]] std::vector<std::string> playtestNames(const GameDefinition& game);

/// Runs tests/NAME.lua, whose functions share/playtest.lua describes. `print` takes what it prints.
[[nodiscard]] TestResult runPlaytest(const std::shared_ptr<const GameDefinition>& game, const std::string& name,
                                     const std::function<void(std::string_view)>& print = {});

/// Plays random input from a map's first spawn, up to the first error, stuck lock or fall out of the world. The input
/// of a failure is cut down to what it takes to fail in the same way.
[[nodiscard]] TestResult runMonkey(const std::shared_ptr<const GameDefinition>& game, const std::string& map,
                                   std::int64_t ticks, std::uint64_t seed);

[[nodiscard]] std::string junitXml(std::string_view suite, std::span<const TestResult> results);

} // namespace diorama
