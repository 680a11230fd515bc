#pragma once

#include "dialogue/environment.h"

namespace diorama::dialogue {

/// A function or method that writers know from GDScript.
struct Builtin {
    /// A method's first argument is its receiver.
    struct Use {
        Array& arguments;
        Environment& environment;

        Value& operator[](std::size_t index) const { return arguments[index]; }
        /// Only for an argument whose type the signature ensures.
        template <class T>
        [[nodiscard]] T& get(std::size_t index) const {
            return std::get<T>(arguments[index].held);
        }
    };

    std::string_view name;
    /// A letter for each argument: Number, String, Array, Dictionary, or Value for anything. A small letter is
    /// optional, and "*" repeats the letter before it.
    std::string_view signature;
    Outcome (*run)(const Use&);
    bool changesReceiver = false;
};

/// Null if there is none.
[[nodiscard]] const Builtin* findFunction(std::string_view name);
[[nodiscard]] const Builtin* findMethod(const Value& receiver, std::string_view name);
[[nodiscard]] std::vector<std::string> methodNames(const Value& receiver);

/// Whether it takes this many arguments, counting a method's receiver. The error is a whole message.
[[nodiscard]] std::expected<void, std::string> checkCount(const Builtin& builtin, std::size_t arguments);

/// Checks the arguments against the signature first.
[[nodiscard]] Outcome invoke(const Builtin& builtin, Array& arguments, Environment& environment);

} // namespace diorama::dialogue
