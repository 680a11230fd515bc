#pragma once

#include <map>
#include <memory>
#include <mutex>

namespace diorama {

/// Finds a costly object again for as long as anyone holds it, and keeps none alive itself. A map that is loaded again
/// while its last version is on the screen thus shares all that has not changed. Any thread may use it.
template <class Key, class Made>
class SharedWhileAlive {
public:
    /// Returns a living object of that key that `suits`, or else the one that `make` returns.
    std::shared_ptr<Made> get(const Key& key, const auto& suits, const auto& make) {
        if (std::shared_ptr<Made> known = find(key, suits)) {
            return known;
        }
        std::shared_ptr<Made> made = make();
        const std::scoped_lock lock(mutex_);
        if (entries_.size() >= nextSweep_) {
            std::erase_if(entries_, [](const auto& entry) { return entry.second.expired(); });
            nextSweep_ = 2 * entries_.size() + 1;
        }
        entries_.emplace(key, made);
        return made;
    }

    std::shared_ptr<Made> get(const Key& key, const auto& make) {
        return get(key, [](const Made&) { return true; }, make);
    }

private:
    std::shared_ptr<Made> find(const Key& key, const auto& suits) {
        const std::scoped_lock lock(mutex_);
        for (auto [entry, end] = entries_.equal_range(key); entry != end; ++entry) {
            if (std::shared_ptr<Made> known = entry->second.lock(); known && suits(*known)) {
                return known;
            }
        }
        return nullptr;
    }

    std::mutex mutex_;
    std::multimap<Key, std::weak_ptr<Made>> entries_;
    std::size_t nextSweep_ = 0;
};

} // namespace diorama
