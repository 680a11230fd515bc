#pragma once

#include <list>
#include <memory>

namespace diorama {

/// Keeps what was made from each of a few objects for as long as someone else keeps that object. So a map that is set
/// aside, or a stage that will be used again, shows at once when its turn comes.
template <class Source, class Made>
class KeptWhileAlive {
public:
    /// Returns what belongs to `source`, which `make` gives the first time. The reference holds until the next call.
    template <class Make>
    Made& get(const std::shared_ptr<const Source>& source, const Make& make) {
        constexpr std::size_t mostKept = 4;
        auto found = entries_.begin();
        while (found != entries_.end() && found->source.lock() != source) {
            ++found;
        }
        // What is made of no source at all must not be mistaken for what has outlived its own.
        if (found == entries_.end() || (!source && found->hadSource)) {
            entries_.emplace_front(source, make);
        } else {
            entries_.splice(entries_.begin(), entries_, found);
        }
        // Only now, since the new one may share parts with one whose source has just gone.
        entries_.remove_if([&](const Entry& entry) { return source && entry.source.expired(); });
        while (entries_.size() > mostKept) {
            entries_.pop_back();
        }
        return entries_.front().made;
    }

    template <class Visit>
    void forEach(const Visit& visit) const {
        for (const Entry& entry : entries_) {
            visit(entry.made);
        }
    }

private:
    struct Entry {
        template <class Make>
        Entry(const std::shared_ptr<const Source>& from, const Make& make)
            : source(from), hadSource(from != nullptr), made(make()) {}

        std::weak_ptr<const Source> source;
        bool hadSource;
        Made made;
    };

    /// The one that was used last is first.
    std::list<Entry> entries_;
};

} // namespace diorama
