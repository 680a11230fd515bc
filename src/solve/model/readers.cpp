#include "solve/model/readers.h"

#include <algorithm>

namespace diorama::solver {

void Readers::add(const Reads& reads, SiteName reader, const std::string& map) {
    byVariable_.resize(variables_.size());
    for (const VariableId variable : reads.variables) {
        byVariable_[variable].sites.insert(reader);
        byVariable_[variable].maps.insert(map);
    }
    if (reads.variables.size() > 1) {
        together.insert(reads.variables);
    }
}

bool Readers::isAskedForBeyond(VariableId variable, SiteName site) const {
    return variable < byVariable_.size() &&
           byVariable_[variable].sites.size() > byVariable_[variable].sites.count(site);
}

bool Readers::isReadBeyond(VariableId variable, SiteName site) const {
    return isAskedForBeyond(variable, site) || std::ranges::any_of(variables_[variable].groups, [&](VariableId group) {
               return isAskedForBeyond(group, site);
           });
}

bool Readers::isReadOnAnyOf(VariableId variable, const std::set<std::string>& maps) const {
    const auto isReadThere = [&](VariableId it) {
        return it < byVariable_.size() &&
               std::ranges::any_of(byVariable_[it].maps, [&](const std::string& map) { return maps.contains(map); });
    };
    return isReadThere(variable) || std::ranges::any_of(variables_[variable].groups, isReadThere);
}

} // namespace diorama::solver
