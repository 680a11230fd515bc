#pragma once

#include "check/playtest/tester.h"

namespace diorama::playtest {

/// The snapshots that a playtest's Lua holds. There each is an empty table, and it is kept for as long as that is.
class KeptSnapshots {
public:
    explicit KeptSnapshots(lua::Machine& machine) : machine_(machine), numbers_(machine.weakTable("snapshots")) {}

    /// Returns the table that stands for it, or nothing if the test holds too many.
    [[nodiscard]] std::optional<lua::Ref> keep(Tester::Snapshot snapshot);
    /// Returns null if the value stands for none.
    [[nodiscard]] const Tester::Snapshot* find(const lua::Ref& token) const;

private:
    void dropUnheld();

    lua::Machine& machine_;
    /// Leads from each table to its snapshot's number.
    lua::Ref numbers_;
    std::map<std::int64_t, Tester::Snapshot> snapshots_;
    std::int64_t count_ = 0;
    std::size_t bytes_ = 0;
    std::size_t dropAt_ = 0;
};

} // namespace diorama::playtest
