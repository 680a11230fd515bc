#pragma once

#include <algorithm>
#include <cstdint>
#include <map>
#include <vector>

namespace diorama {

/// Keeps what was costly to make, and forgets what was used longest ago when there is too much.
/// A `Value` tells its size by `bytes()`.
template <class Key, class Value>
class RecentCache {
public:
    explicit RecentCache(std::size_t mostBytes) : mostBytes_(mostBytes) {}

    /// The reference holds until `endFrame`.
    template <class Make>
    const Value& get(const Key& key, const Make& make) {
        auto found = entries_.find(key);
        if (found == entries_.end()) {
            found = entries_.emplace(key, Entry{make()}).first;
            bytes_ += found->second.bytes();
        }
        found->second.lastUse = frame_;
        return found->second.value;
    }

    /// Returns null if it is not kept.
    [[nodiscard]] const Value* peek(const Key& key) const {
        const auto found = entries_.find(key);
        return found != entries_.end() ? &found->second.value : nullptr;
    }

    /// Never forgets what this frame used, since the next will want it too.
    void endFrame() {
        if (bytes_ > mostBytes_) {
            forgetOldest(mostBytes_ * 3 / 4);
        }
        ++frame_;
    }

    /// Keeps only what this frame has used.
    void forgetUnused() { forgetOldest(0); }

private:
    struct Entry {
        Value value;
        std::uint64_t lastUse = 0;

        /// Even an empty value has a key and a place in the map.
        [[nodiscard]] std::size_t bytes() const { return value.bytes() + 1024; }
    };
    using Entries = std::map<Key, Entry>;

    void forgetOldest(std::size_t keptBytes) {
        std::vector<typename Entries::iterator> unused;
        for (auto entry = entries_.begin(); entry != entries_.end(); ++entry) {
            if (entry->second.lastUse < frame_) {
                unused.push_back(entry);
            }
        }
        std::ranges::sort(unused, {}, [](auto entry) { return entry->second.lastUse; });
        for (auto entry = unused.begin(); entry != unused.end() && bytes_ > keptBytes; ++entry) {
            bytes_ -= (*entry)->second.bytes();
            entries_.erase(*entry);
        }
    }

    Entries entries_;
    std::size_t mostBytes_;
    std::size_t bytes_ = 0;
    std::uint64_t frame_ = 0;
};

} // namespace diorama
