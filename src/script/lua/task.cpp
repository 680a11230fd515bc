#include "script/lua/task.h"

#include "base/plain_locale.h"
#include "script/lua/core.h"

namespace diorama::lua {
namespace {

int runThread(Core& core, Strand& strand, int& results) {
    const PlainLocale locale;
    core.watchdog.look(false);
    const Scoped current(core.strand, &strand);
    const Scoped active(strand.isActive, true);
    const Scoped inLua(core.isInLua, true);
    const int arguments = lua_status(strand.thread) == LUA_YIELD ? 0 : lua_gettop(strand.thread) - 1;
    return lua_resume(strand.thread, core.caller, arguments, &results);
}

void fail(Strand& strand, Diagnostic error) {
    // With no line of the author's on the stack, the start of the function is the best that is known.
    if (error.where.file.empty()) {
        error.where = strand.error.where;
    }
    strand.error = std::move(error);
    strand.status = Task::Status::Failed;
}

void advance(Core& core, Strand& strand) {
    int results = 0;
    const int status = runThread(core, strand, results);
    core.checkLimits(strand.thread, status);
    if (core.abort) {
        fail(strand, *core.abort);
    } else if (status == LUA_OK) {
        for (int index = -results; index < 0; ++index) {
            strand.results.emplace_back(strand.thread, index);
        }
        strand.status = strand.status == Task::Status::Running ? Task::Status::Done : strand.status;
    } else if (status != LUA_YIELD) {
        fail(strand, describeError(strand.thread));
    }
}

void release(Strand& strand) {
    strand.poll = nullptr;
    strand.anchor = {};
    strand.thread = nullptr;
}

} // namespace

Task::Status Task::resume() {
    // The script may make its owner drop this task.
    const std::shared_ptr<Strand> strand = strand_;
    const auto core = strand->core.lock();
    if (!core) {
        cancel();
    }
    if (strand->status != Status::Running || strand->isActive) {
        return strand->status;
    }
    advance(*core, *strand);
    if (strand->status != Status::Running) {
        release(*strand);
    }
    if (core->abort && core->strand == nullptr) {
        core->abort.reset();
        core->renewAllowance();
        // What the stopped script held is garbage now, and the next one needs the room.
        core->collectAt = 0;
    }
    return strand->status;
}

void Task::cancel() {
    if (strand_->status == Status::Running) {
        strand_->status = Status::Cancelled;
        if (!strand_->isActive) {
            release(*strand_);
        }
    }
}

Task::Status Task::status() const {
    return strand_->status;
}

const std::vector<Ref>& Task::results() const {
    return strand_->results;
}

const Diagnostic& Task::error() const {
    return strand_->error;
}

} // namespace diorama::lua
