#include "check/static/inspection.h"

#include <algorithm>
#include <set>
#include <utility>

namespace diorama {
namespace {

using dialogue::Address;
using dialogue::Program;
/// Files and lines.
using Lines = std::set<std::pair<std::string, int>>;

/// Finds all that a conversation could come to, with every condition either way.
class Reach {
public:
    explicit Reach(const Program& program) : program_(program), isSeen_(program.instructions.size()) {}

    void open(const std::optional<std::string>& title) {
        if (title) {
            visit(findTitle(program_, 0, title->empty() ? "start" : *title).value_or(0));
        } else {
            visit(findTitle(program_, 0, "start").value_or(0));
            visitEveryTitle();
        }
    }

    void addTo(Lines& lines) {
        while (!waiting_.empty()) {
            current_ = waiting_.back();
            waiting_.pop_back();
            const dialogue::Instruction& instruction = program_.instructions[current_];
            lines.emplace(instruction.where.file, instruction.where.line);
            std::visit([this](const auto& action) { follow(action); }, instruction.action);
        }
    }

private:
    void visit(Address address) {
        if (address < isSeen_.size() && !isSeen_[address]) {
            isSeen_[address] = true;
            waiting_.push_back(address);
        }
    }

    void visitEveryTitle() {
        if (std::exchange(hasVisitedEveryTitle_, true)) {
            return;
        }
        for (const Program::File& file : program_.files) {
            for (const auto& [title, address] : file.addresses) {
                visit(address);
            }
        }
    }

    void branch(const auto& branches, Address otherwise) {
        for (const auto& one : branches) {
            visit(one.target);
        }
        visit(otherwise);
    }

    void follow(const dialogue::Say& /*say*/) { visit(current_ + 1); }
    void follow(const dialogue::Mutation& /*mutation*/) { visit(current_ + 1); }
    void follow(const dialogue::GoTo& goTo) { visit(goTo.target); }
    void follow(const dialogue::Offer& offer) { branch(offer.options, offer.otherwise); }
    void follow(const dialogue::Draw& draw) { branch(draw.lots, draw.otherwise); }
    void follow(const dialogue::Match& match) { branch(match.cases, match.otherwise); }

    void follow(const dialogue::Test& test) {
        visit(current_ + 1);
        visit(test.otherwise);
    }

    void follow(const dialogue::Jump& jump) {
        if (jump.returns) {
            visit(current_ + 1);
        }
        if (jump.title.key == dialogue::endTitle || jump.title.key == dialogue::endAllTitle) {
            return;
        }
        if (const auto address = findTitle(program_, jump.file, jump.title.key)) {
            visit(*address);
        } else {
            visitEveryTitle();
        }
    }

    const Program& program_;
    std::vector<bool> isSeen_;
    std::vector<Address> waiting_;
    Address current_ = 0;
    bool hasVisitedEveryTitle_ = false;
};

/// Once for each title that has such lines, or once for a file that is never played.
void reportUnreached(Inspection& inspection, const Program& program, const Lines& reached) {
    const Program::File& file = program.files.front();
    const auto first = reached.lower_bound({file.name, 0});
    const bool isPlayed = first != reached.end() && first->first == file.name;
    std::set<Address> titles;
    for (const auto& [title, address] : file.addresses) {
        titles.insert(address);
    }
    bool hasReported = false;
    for (Address address = 0; address < program.instructions.size(); ++address) {
        const auto& [action, where] = program.instructions[address];
        hasReported = hasReported && !(isPlayed && titles.contains(address));
        if (hasReported || !std::holds_alternative<dialogue::Say>(action) || where.file != file.name ||
            reached.contains({where.file, where.line})) {
            continue;
        }
        hasReported = true;
        inspection.add(Severity::Warning, "unreached-dialogue", where,
                       isPlayed ? "no conversation comes to this line; jump to its title, name that in an "
                                  "\"interact\" or a call of say, or remove it"
                                : "nothing plays this file; name it in an \"interact\" or a call of say, or remove it");
    }
}

} // namespace

void checkDialogueReach(Inspection& inspection) {
    // A file that does not load may hold the only way to a line.
    const auto isBroken = [](const auto& entry) { return !entry.second; };
    if (!inspection.hasEveryMap() || std::ranges::any_of(inspection.dialogues, isBroken)) {
        return;
    }
    Lines reached;
    for (const auto& [file, program] : inspection.dialogues) {
        Reach reach(*program);
        for (const std::optional<std::string>& title : inspection.openings[file]) {
            reach.open(title);
        }
        if (inspection.opensAnyFile) {
            reach.open(std::nullopt);
        }
        reach.addTo(reached);
    }
    for (const auto& [file, program] : inspection.dialogues) {
        reportUnreached(inspection, *program, reached);
    }
}

} // namespace diorama
