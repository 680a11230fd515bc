#pragma once

#include "check/count_rows.h"
#include "check/finding.h"

#include <span>

namespace diorama {

class Playthrough;

/// Adds the faults that reading a game shows, given a new game on each map that is to be checked. A warning among
/// `findings` gives way to an error about the same place.
void addStaticFindings(std::span<const Playthrough> maps, std::vector<Finding>& findings,
                       const CountRows& countRows = {});

} // namespace diorama
