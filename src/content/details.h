#pragma once

#include <memory>

namespace diorama {

/// One struct of any type, which an entity's type fills from its own keys. Copies share it until one is edited.
class Details {
public:
    Details() = default;
    template <class T>
    Details(T value) : held_(std::make_shared<T>(std::move(value))), tag_(tagOf<T>()) {}

    /// Null if it holds something else.
    template <class T>
    [[nodiscard]] const T* as() const {
        return tag_ == tagOf<T>() ? static_cast<const T*>(held_.get()) : nullptr;
    }

    /// It must hold a `T`.
    template <class T>
    [[nodiscard]] T& edit() {
        if (held_.use_count() > 1) {
            held_ = std::make_shared<T>(*as<T>());
        }
        return *static_cast<T*>(held_.get());
    }

    /// An address that stands for a C++ type, and is quicker to compare than its `typeid`.
    template <class T>
    [[nodiscard]] static const void* tagOf() {
        static char tag = 0;
        return &tag;
    }
    [[nodiscard]] const void* tag() const { return tag_; }

private:
    std::shared_ptr<void> held_;
    const void* tag_ = nullptr;
};

} // namespace diorama
