#include "bench.h"
#include "script/lua/machine.h"

#include <gmock/gmock.h>

#include <stdexcept>

namespace diorama::lua {
namespace {

using testing::HasSubstr;
using testing::StartsWith;
using Cases = std::vector<std::pair<const char*, const char*>>;

TEST(LuaErrors, NameTheFileAndLine) {
    for (const auto& [source, expected] :
         Cases{{"\nx = = 1", "a.lua:2: error: unexpected symbol near '='"},
               {"#!/usr/bin/lua\nerror('no')", "a.lua:2: error: no"},
               {"\nerror('no', 0)", "a.lua:2: error: no"},
               {"local function f() error('no', 2) end\n\nf()", "a.lua:3: error: no"},
               {"\nerror({code = 4})", "a.lua:2: error: {\"code\": 4}"},
               {"\nerror({message = 'no', f = print})", "a.lua:2: error: no"},
               {"\nerror()", "a.lua:2: error: the script raised an error without a message"},
               {"\nlocal x = nil + 1", "a.lua:2: error: attempt to perform arithmetic"},
               {"\nreturn ('x'):rep({})", "a.lua:2: error: bad argument #1 to 'rep'"},
               {"\nwait('soon')", "a.lua:2: error: argument 1 of \"wait\" must be a whole number, not \"soon\""},
               {"\nwait(101)", "a.lua:2: error: argument 1 of \"wait\" must be a whole number from 0 to 100, not 101"},
               {"coroutine.wrap(function()\nerror('no')\nend)()", "a.lua:2: error: no"},
               {"\nload('error(\"no\", 0)')()", "a.lua:2: error: no"},
               {"\nlocal function f() return 1 + f() end f()", "a.lua:2: error: "}}) {
        EXPECT_THAT(Bench().run(source), StartsWith(expected));
    }
}

TEST(LuaErrors, KeepALongFileNameWhole) {
    const std::string name = "scripts/" + std::string(90, 'x') + "/é.lua";
    for (const char* source : {"\nerror('no')", "\n)"}) {
        const Diagnostic error = Bench().machine.load(name, source).error();
        EXPECT_EQ(error.where.file, name);
        EXPECT_EQ(error.where.line, 2);
    }
}

TEST(LuaBindings, TakeArgumentsAndGiveResults) {
    Bench bench;
    bench.machine.define("shop.till.add", [total = 0.0](Call& call) mutable {
        total += call.number(1);
        call.give(total);
        call.give(call.has(2));
    });
    bench.machine.define("pick", [](Call& call) {
        call.give(static_cast<int>(call.choice(1, std::vector<std::string>{"north", "south"})));
    });
    bench.machine.define("broken", [](Call&) { throw std::runtime_error("out of ink"); });
    EXPECT_EQ(bench.run("shop.till.add(1) print(shop.till.add(2)) print(pick('south'))"), "3.0\tfalse;1;");
    EXPECT_THAT(bench.run("shop.till.add(1/0)"), HasSubstr("\"shop.till.add\" must be a finite number"));
    EXPECT_THAT(bench.run("pick('suoth')"), HasSubstr("did you mean \"south\"?"));
    EXPECT_EQ(bench.run("broken()"), "a.lua:1: error: out of ink");
}

TEST(LuaBindings, BuildObjectsAndCallBack) {
    Bench bench;
    Machine& machine = bench.machine;
    const Ref meta = machine.make(Array{});
    meta.set("__index", machine.function("echo", [](Call& call) { call.give(call.text(2) + "!"); }));
    machine.setGlobal("echo", Array{});
    machine.global("echo").setMetatable(meta);
    machine.define("apply", [&](Call& call) { call.give(machine.call(call.function(1), {20})->at(0)); });
    EXPECT_EQ(bench.run("print(echo.hi, apply(function(n) return n + 1 end))"), "hi!\t21;");
    EXPECT_TRUE(machine.global("echo").metatable() == meta);
    EXPECT_EQ(meta.keys().at(0).toValue().value(), Value("__index"));
}

TEST(LuaBindings, ReferencesAndTasksMayOutliveTheMachine) {
    auto bench = std::make_unique<Bench>();
    const Ref table = bench->machine.make(Array{1});
    const TaskId task = bench->machine.start(bench->machine.global("wait"), {5});
    bench->machine.resume(task);
    bench = std::make_unique<Bench>();
    EXPECT_TRUE(table.isNil());
    EXPECT_EQ(bench->machine.resume(task).status, Turn::Status::Cancelled);
}

TEST(LuaGlobals, NoneIsMadeAfterTheLoad) {
    Bench bench;
    bench.run("kept = 1 empty = nil");
    bench.machine.sealGlobals();
    EXPECT_EQ(bench.run("kept = nil kept = 2 empty = 3 print(kept, empty)"), "2\t3;");
    for (const char* source : {"fresh = 1", "rawset(_G, 'fresh', 1)", "load('fresh = 1')()"}) {
        EXPECT_THAT(bench.run(source), StartsWith("a.lua:1: error: cannot make the new global \"fresh\""));
    }
    EXPECT_THAT(bench.run("setmetatable(_G, nil)"), HasSubstr("protected"));
}

TEST(LuaTasks, WaitAndRunSideBySide) {
    for (const auto& [source, expected] : Cases{
             {"print(1) print(wait(2))", "1;||waited;"},
             {"print(pcall(wait, 1))", "|true\twaited;"},
             {"print(xpcall(function() wait(1) error('x', 0) end, function(e) return e .. '!' end))", "|false\tx!;"},
             {"parallel(function() print('a') wait(2) print('c') end, function() print('b') wait(1) print('d') end)"
              "print('e')",
              "a;b;|d;|c;e;"},
             {"parallel() parallel(function() parallel(function() wait(1) end) end) print(1)", "|1;"},
             {"parallel(function() wait(2) print(1) end,\nfunction() wait(1) error('no') end)", "|a.lua:2: error: no"},
             {"print(pcall(parallel, function() wait(1) error('no') end)) wait(1)", "|false\ta.lua:1: no;|"},
             {"for i = 1, 3 do for j = 1, 300000 do end wait(1) end", "|||"}}) {
        EXPECT_EQ(Bench().play(source), expected);
    }
}

TEST(LuaTasks, SayWhereWaitingIsImpossible) {
    EXPECT_THAT(Bench().run("wait(1)"), HasSubstr("\"wait\" takes time, so it cannot be called here"));
    for (const auto& [source, expected] :
         Cases{{"coroutine.wrap(function() wait(1) end)()", "inside a coroutine of your own"},
               {"table.sort({1, 2}, function() wait(1) end)", "that a library calls"},
               {"coroutine.yield()", "only inside a coroutine of your own"},
               {"local me = coroutine.running() parallel(function() coroutine.close(me) end)", "run by the engine"},
               {"local function f() parallel(f) end f()", "overflow"}}) {
        EXPECT_THAT(Bench().play(source), HasSubstr(expected));
    }
}

TEST(LuaTasks, CancellingReleasesWhatEveryBranchHolds) {
    Bench bench;
    const auto lock = std::make_shared<int>();
    bench.machine.define("hold", [&](Call& call) { call.waitUntil([lock](Call&) { return false; }); });
    const TaskId task = bench.machine.start(bench.machine.compile("a.lua", "parallel(hold, hold) print(1)").value());
    bench.machine.resume(task);
    EXPECT_EQ(lock.use_count(), 3);
    bench.machine.cancel(task);
    EXPECT_EQ(lock.use_count(), 1);
    EXPECT_EQ(bench.machine.resume(task).status, Turn::Status::Cancelled);
    EXPECT_EQ(bench.printed, "");
}

TEST(LuaImages, BringBackLocalsWaitsAndAllThatWasCollected) {
    Bench bench;
    Machine& machine = bench.machine;
    const TaskId task = machine.start(machine
                                          .compile("a.lua", R"(
        local kept, own = {}, coroutine.wrap(function() for i = 1, 1 << 40 do coroutine.yield(i) end end)
        local function churn(size)
            while true do
                local key = math.random(40)
                print(own(), tostring({}), kept[key] and #kept[key].text)
                kept[key] = { text = ("x"):rep(math.random(size)) }
                for i = 1, 500 do local garbage = { i } end
                wait(math.random(3))
            end
        end
        parallel(function() churn(300) end, function() churn(90000) end))")
                                          .value());
    const auto play = [&](int ticks) {
        bench.printed.clear();
        for (int tick = 0; tick < ticks; ++tick) {
            machine.beginTick();
            EXPECT_TRUE(machine.resume(task).isRunning());
        }
        return bench.printed;
    };
    std::vector<std::tuple<Machine::Image, Random, std::string>> taken;
    Random choices{7};
    for (int round = 0; round < 60; ++round) {
        auto& [image, random, printed] = taken.emplace_back(machine.image(), bench.random, "");
        printed = play(20);
        const auto& [former, formerRandom, formerPrinted] = taken[choices.below(round + 1)];
        machine.restore(former);
        bench.random = formerRandom;
        ASSERT_EQ(play(20), formerPrinted) << "round " << round;
    }
}

TEST(LuaImages, ShrinkAgainWithWhatScriptsHold) {
    Bench bench;
    const std::size_t atFirst = bench.machine.image().heap.bytes();
    bench.run("big = {} for i = 1, 30000 do big[i] = {} end");
    EXPECT_GT(bench.machine.image().heap.bytes(), atFirst + 2'000'000);
    bench.run("big = nil");
    bench.machine.collectGarbage();
    EXPECT_LT(bench.machine.image().heap.bytes(), atFirst + 100'000);
}

TEST(LuaValues, ComeBackAsTheyWent) {
    Bench bench;
    const Value value = Dictionary{{1, Array{1, 1.0, "1", true, Array{}}}, {2.5, "é"}, {"1", std::string(1, '\0')}};
    bench.machine.setGlobal("v", value);
    EXPECT_EQ(bench.run("print(math.type(v[1][1]), math.type(v[1][2]), #v['1'])"), "integer\tfloat\t1;");
    const Value back = bench.machine.global("v").toValue().value();
    EXPECT_EQ(toText(back), toText(value));
    EXPECT_NE(lookUp(*back.as<Dictionary>(), 1)->as<Array>()->at(1).as<double>(), nullptr);
}

TEST(LuaValues, OnlyPlainOnesAreCopied) {
    for (const auto& [source, expected] :
         Cases{{"v = {a = {print}}", "v[\"a\"][1] is a function"},
               {"v = {} v.me = v", "v[\"me\"] leads back"},
               {"v = {[{}] = 1}", "has a table as a key"},
               {"v = {_G}", "v[1] is an object"},
               {"v = {} for i = 1, 300 do v = {v} end", "limit of 200"},
               {"v = ('x'):rep(9999) for i = 1, 99 do v = {v, v} end", "over the limit"}}) {
        Bench bench;
        bench.run(source);
        EXPECT_THAT(bench.machine.global("v").toValue("v").error(), HasSubstr(expected));
    }
}

} // namespace
} // namespace diorama::lua
