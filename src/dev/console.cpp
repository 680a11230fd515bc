#include "dev/console.h"

#include "script/scripts.h"

namespace diorama {
namespace {

/// No script can spell this name.
constexpr const char* runnerName = "(console)";

/// Gives the function that runs a line. It catches errors itself: those of a task would upset the scene that is
/// playing.
constexpr const char* runnerSource = R"lua(
local own = setmetatable({}, {
  __index = _ENV,
  __newindex = function(names, name, value) rawset(rawget(_ENV, name) ~= nil and _ENV or names, name, value) end,
})

local function show(value, depth)
  if type(value) == "string" then
    return (("%q"):format(value):gsub("\\\n", "\\n"))
  elseif type(value) ~= "table" then
    return tostring(value)
  elseif getmetatable(value) == "entity" then
    return ("entity(%q)"):format(value.id)
  elseif depth == 4 then
    return "{...}"
  end
  local parts = {}
  for key, entry in pairs(value) do
    if #parts == 100 then
      parts[#parts + 1] = "..."
      break
    end
    local name = type(key) == "string" and key:match("^[%a_][%w_]*$") or "[" .. show(key, depth + 1) .. "]"
    parts[#parts + 1] = (key == #parts + 1 and "" or name .. " = ") .. show(entry, depth + 1)
  end
  return "{" .. table.concat(parts, ", ") .. "}"
end

local function run(line)
  local chunk, fault = load("return " .. line, nil, "t", own)
  if not chunk then
    chunk, fault = load(line, nil, "t", own)
  end
  if not chunk then
    error(fault, 0)
  end
  local values = table.pack(chunk())
  for i = 1, values.n do
    values[i] = show(values[i], 0)
  end
  return table.concat(values, ", ", 1, values.n)
end

return function(line, reply)
  local works, text = pcall(run, line)
  reply(works, works and text or (tostring(text):gsub("^console:%d+: ", ""):gsub("^%(load%):%d+: ", "")))
end
)lua";

} // namespace

Command::Command(Playthrough& playthrough, const std::string& line) : scripts_(&playthrough.scripts()) {
    Scripts& scripts = playthrough.scripts();
    lua::Machine& machine = scripts.machine;
    machine.beginTick();
    if (machine.global(runnerName).isNil()) {
        const auto made = machine.call(machine.compile("console", runnerSource).value());
        if (!made) {
            scripts.world.reports.fault(made.error());
            return;
        }
        machine.setGlobal(runnerName, made->front());
    }
    const lua::Ref reply = machine.function(
        "reply", [answer = answer_](lua::Call& call) { *answer = Answer{call.text(2), !call.boolean(1)}; });
    task_ = machine.start(machine.global(runnerName), {line, reply});
    scripts.startSideTask({task_, {"console"}});
}

std::optional<Command::Answer> Command::answer(const Playthrough& playthrough) const {
    const bool isWaiting = scripts_ == &playthrough.scripts() && scripts_->machine.isRunning(task_);
    return *answer_ || isWaiting ? *answer_ : Answer{"stopped", true};
}

} // namespace diorama
