#pragma once

#include "solve/engine/lab.h"

#include <algorithm>
#include <list>

namespace diorama::solver {

/// Remembers answers that each depend on a few of a story's variables, and finds one for any story that agrees there.
template <class Answer>
class Memo {
public:
    [[nodiscard]] const Answer* find(const Variables& variables, const Story& story,
                                     std::uint64_t standpoint = 0) const {
        for (const Shape& shape : shapes_) {
            if (const auto known = shape.answers.find(shape.keyOf(variables, story, standpoint));
                known != shape.answers.end()) {
                return &known->second;
            }
        }
        return nullptr;
    }

    const Answer& add(Answer&& answer, const Reads& reads, const Variables& variables, const Story& story,
                      std::uint64_t standpoint = 0) {
        Shape wanted{.includesStandpoint = reads.includesStandpoint};
        for (const VariableId variable : reads.variables) {
            (variables[variable].kind == Variable::Kind::Group ? wanted.groups : wanted.plain).push_back(variable);
        }
        auto shape = std::ranges::find_if(shapes_, [&](const Shape& it) {
            return it.plain == wanted.plain && it.groups == wanted.groups &&
                   it.includesStandpoint == wanted.includesStandpoint;
        });
        if (shape == shapes_.end()) {
            shape = shapes_.insert(shape, std::move(wanted));
        }
        return shape->answers.try_emplace(shape->keyOf(variables, story, standpoint), std::move(answer)).first->second;
    }

private:
    /// Holds the answers that depend on the same variables.
    struct Shape {
        std::vector<VariableId> plain;
        std::vector<VariableId> groups;
        bool includesStandpoint = false;
        std::unordered_map<std::uint64_t, Answer> answers;

        [[nodiscard]] std::uint64_t keyOf(const Variables& variables, const Story& story,
                                          std::uint64_t standpoint) const {
            Hasher hasher;
            hasher.add(includesStandpoint ? standpoint : 0);
            for (const VariableId variable : plain) {
                hasher.add(story[variable]);
            }
            for (const VariableId group : groups) {
                hasher.add(variables.markIn(story, group));
            }
            return hasher.digest();
        }
    };

    std::list<Shape> shapes_;
};

} // namespace diorama::solver
