#include "game/dialogue_log.h"

#include "base/utf8.h"
#include "dialogue/key_tags.h"

namespace diorama {

void DialogueLog::add(const dialogue::Utterance& utterance, bool isChoice) {
    if (!utterance.text.plain.empty()) {
        add({utterance.speaker, dialogue::writeKeyTags(utterance.text), isChoice});
    }
}

void DialogueLog::add(const SaidLine& line) {
    if (lines.size() == mostLines) {
        lines.erase(lines.begin());
    }
    const auto cut = [](std::string_view text) { return std::string(cutToBytes(validStartOf(text), mostBytes)); };
    lines.push_back({cut(line.speaker), cut(line.text), line.isChoice});
}

} // namespace diorama
