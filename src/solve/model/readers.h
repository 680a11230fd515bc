#pragma once

#include "solve/engine/lab.h"

namespace diorama::solver {

/// Knows who has been seen to read each variable. One that only its own site reads cannot matter elsewhere.
class Readers {
public:
    /// Stands for the ground of a map, or for the goal, in place of a site.
    static constexpr SiteName nobody = UINT32_MAX;

    explicit Readers(const Variables& variables) : variables_(variables) {}

    /// `map` is empty for the goal.
    void add(const Reads& reads, SiteName reader, const std::string& map);

    /// Counts only those who ask for that very variable.
    [[nodiscard]] bool isAskedForBeyond(VariableId variable, SiteName site) const;
    /// Also counts those who go through a table that has it.
    [[nodiscard]] bool isReadBeyond(VariableId variable, SiteName site) const;
    [[nodiscard]] bool isReadOnAnyOf(VariableId variable, const std::set<std::string>& maps) const;

    /// Holds each set of variables that something reads together.
    std::set<std::set<VariableId>> together;

private:
    struct OfVariable {
        std::set<SiteName> sites;
        std::set<std::string> maps;
    };

    const Variables& variables_;
    std::vector<OfVariable> byVariable_;
};

} // namespace diorama::solver
