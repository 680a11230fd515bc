#include "bench.h"
#include "script/lua/sandbox/power.h"

#include <gmock/gmock.h>
#include <lua.hpp>

#include <cmath>

namespace diorama::lua {
namespace {

using testing::HasSubstr;
using testing::StartsWith;

TEST(LuaSandbox, HasNoWayOut) {
    Bench bench;
    EXPECT_EQ(bench.run("print(io or os or debug or package or require or dofile or loadfile or collectgarbage or "
                        "string.dump)"),
              "nil;");
    EXPECT_THAT(bench.run("print(load('\\27Lua', 'x', 'b'))"), HasSubstr("attempt to load a binary chunk"));
    EXPECT_THAT(bench.run("\x1BLua"), HasSubstr("attempt to load a binary chunk"));
}

TEST(LuaSandbox, TheCollectorCannotBeSeen) {
    Bench bench(limits::megabyte);
    EXPECT_THAT(bench.run("setmetatable({}, {__gc = print})"), HasSubstr("__gc is not allowed"));
    EXPECT_THAT(bench.run("setmetatable({}, {__mode = 'v'})"), HasSubstr("__mode is not allowed"));
    EXPECT_EQ(bench.run("local meta = {} local t = setmetatable({{}}, meta) setmetatable({}, meta)\n"
                        "meta.__mode = 'v' meta.__gc = print\n"
                        "for i = 1, 50000 do local garbage = {i} end print(#t, meta.__mode)"),
              "1\tv;");
}

TEST(LuaSandbox, StopsEveryRunaway) {
    for (const char* source : {
             "spin()",
             "while true do pcall(spin) end",
             "pcall(spin) print('survived')",
             "local function f() pcall(f) pcall(f) end f()",
             "xpcall(spin, spin) print('survived')",
             "xpcall(error, spin) print('survived')",
             "coroutine.resume(coroutine.create(spin)) print('survived')",
             "pcall(coroutine.wrap(function() local x <close> = setmetatable({}, {__close = spin}) spin() end))",
             "pcall(function() local x <close> = setmetatable({}, {__close = spin}) spin() end)",
             "pcall(parallel, spin) print('survived')",
             "local function f(n) if n > 0 then coroutine.wrap(f)(n - 1) coroutine.wrap(f)(n - 1) end end f(60)",
             "('a'):rep(40):find(('a*'):rep(40) .. 'b')",
             "('a'):rep(99999):gsub('.-b', '')",
             "('a'):rep(999999):find(('a'):rep(99999) .. 'b', 1, true)",
             "table.move({}, 1, 1 << 60, 2)",
             "table.concat(setmetatable({}, {__index = table.concat}), '', 1, 1 << 60)",
             "table.insert(setmetatable({}, {__len = function() return 1 << 60 end}), 1, 0)",
             "table.remove(setmetatable({}, {__len = function() return 1 << 60 end}), 1)",
             "table.sort(setmetatable({}, {__len = function() return 1 << 30 end}))",
             "local s = ('x'):rep(999999) while true do local t = s .. 'y' end",
             "local s = ('x'):rep(999999) table.sort({s, s, s, s, s, s, s, s, s, s, s, s})",
             "for i = 1, 20000 do tostring(0.5) end",
             "for i = 1, 20000 do ('%f'):format(0.5) end",
         }) {
        Bench bench;
        EXPECT_THAT(bench.play(std::string("local function spin() while true do end end; ") + source),
                    StartsWith("a.lua:1: error: the script was stopped: it ran over the limit of 0.5 million"))
            << source;
        EXPECT_EQ(bench.run("print(#(''):rep(1 << 62))"), "0;");
    }
}

TEST(LuaSandbox, BoundsTheDepthOfProtectedCalls) {
    EXPECT_THAT(Bench().run("local function f(n) return n == 0 and pcall(type) or not f(n - 1) end f(2000)"),
                HasSubstr("stack overflow"));
}

TEST(LuaSandbox, ACaughtStackOverflowIsPaidFor) {
    for (const char* catcher : {"pcall(deep)", "xpcall(deep, type)", "coroutine.resume(coroutine.create(deep))"}) {
        Random random;
        Machine machine(random, {.instructionsPerTick = 5'000'000});
        const auto result =
            machine.load("a.lua", std::string("local function deep() return 1 + deep() end ") + catcher);
        ASSERT_FALSE(result) << catcher;
        EXPECT_THAT(result.error().message, HasSubstr("5 million instructions"));
    }
}

TEST(LuaSandbox, DeepCodeIsRefusedByTheLimitsName) {
    EXPECT_THAT(Bench().run("local t = " + std::string(300, '{')), HasSubstr("limit of 200"));
}

TEST(LuaSandbox, StopsAScriptThatHoldsTooMuch) {
    for (const char* source :
         {"local t = {} while true do t[#t + 1] = {} end", "pcall(string.rep, 'x', 1 << 30)",
          "('xyz'):rep(math.maxinteger, '-')", "local s = 'x' pcall(function() while true do s = s .. s end end)",
          "coroutine.resume(coroutine.create(function() ('x'):rep(1 << 30) end))"}) {
        Bench bench(limits::megabyte);
        EXPECT_EQ(bench.run(source), "a.lua:1: error: the script was stopped: scripts may hold at most 1 MB") << source;
        EXPECT_EQ(bench.run("for i = 1, 50000 do local garbage = {i} end"), "");
    }
}

TEST(LuaRepeats, KeysComeInOneOrder) {
    Bench bench;
    bench.run("a, b = {}, function() end t = {[b] = 9, [a] = 8, [true] = 6, z = 5, A = 4, [2.5] = 3, 2, [-1] = 1,"
              "[type] = 7}");
    EXPECT_EQ(bench.run("for k, v in pairs(t) do print(v) end"), "1;2;3;4;5;6;7;8;9;");
    EXPECT_EQ(bench.run("for k, v in next, t do print(v) end"), "1;2;3;4;5;6;7;8;9;");
    EXPECT_EQ(bench.run("for k, v in pairs(t) do t.z = nil print(v) end"), "1;2;3;4;6;7;8;9;");
    EXPECT_EQ(bench.run("for k, v in next, t do t[k] = nil next(t) print(v) end print(next(t))"),
              "1;2;3;4;6;7;8;9;nil;");
    EXPECT_EQ(bench.run("for i = 1, 5000 do t['k' .. i] = i end for k in next, t do end"), "");
}

TEST(LuaRepeats, SortIsStableAndSurvivesABadComparison) {
    EXPECT_EQ(Bench().run(R"(
        local t = {}
        for i = 1, 500 do t[i] = {key = math.random(5), at = i} end
        table.sort(t, function(a, b) return a.key < b.key end)
        for i = 2, #t do assert(t[i - 1].key * 1000 + t[i - 1].at < t[i].key * 1000 + t[i].at) end
        table.sort(t, function() return math.random(2) == 1 end)
        print(#t))"),
              "500;");
}

TEST(LuaRepeats, TwoMachinesPrintTheSame) {
    const char* source = "local t = {} print(t, print, type, coroutine.running(), ('%% %5s %p %p'):format(t, t, 's'),"
                         "math.random(), math.random(0), math.random(-5, 5))";
    Bench first;
    Bench second;
    EXPECT_THAT(first.run(source), StartsWith("table: 0x000"));
    EXPECT_EQ(second.run(source), first.printed);
    EXPECT_NE(first.random.state, 0U);
}

TEST(LuaRepeats, AListWithHolesHasTheSameLengthInEveryMachine) {
    const char* source = R"(local sum = 0
        for _ = 1, 100 do
            local t = {}
            for _ = 1, 60 do
                t[math.random(2) == 1 and "k" .. math.random(20) or math.random(12)] = math.random(2) == 1 or nil
                sum = (sum * 31 + #t) % 1000003
            end
        end
        print(sum))";
    Bench first;
    Bench second;
    EXPECT_THAT(first.run(source), testing::MatchesRegex("[0-9]+;"));
    EXPECT_EQ(second.run(source), first.printed);
}

TEST(LuaRepeats, MathAgreesWithTheCLibrary) {
    Bench bench;
    for (int trial = 0; trial < 300; ++trial) {
        const double x = bench.random.between(-20, 20);
        const double y = bench.random.between(0.01, 9);
        const auto expect = [&](const std::string& name, const std::vector<Any>& arguments, double expected) {
            const auto results = bench.machine.call(bench.machine.global("math." + name), arguments);
            EXPECT_NEAR(*results->at(0).toValue()->number(), expected, 1e-13 * (1 + std::abs(expected))) << name;
        };
        expect("sin", {x}, std::sin(x));
        expect("cos", {x}, std::cos(x));
        expect("tan", {x / 20}, std::tan(x / 20));
        expect("asin", {x / 20}, std::asin(x / 20));
        expect("acos", {x / 20}, std::acos(x / 20));
        expect("atan", {y, x}, std::atan2(y, x));
        expect("exp", {x * 30}, std::exp(x * 30));
        expect("log", {y}, std::log(y));
        expect("pow", {y, x}, std::pow(y, x));
    }
    EXPECT_EQ(bench.run("print(math.log(1000, 10) == 3, math.log(0), math.exp(999), math.pow(-2, 3))"),
              "true\t-inf\tinf\t-8.0;");
}

TEST(LuaPowers, AreTheNearestDoubleAsTheCLibrarysNearlyAlwaysAre) {
    Random random{2};
    int different = 0;
    for (int trial = 0; trial < 20'000; ++trial) {
        const double base = std::ldexp(random.between(0.5, 1), random.below(41) - 20);
        const double exponent = trial % 2 == 0 ? random.between(-30, 30) : random.below(61) - 30;
        const double ours = power(base, exponent);
        ASSERT_EQ(std::nextafter(ours, std::pow(base, exponent)), std::pow(base, exponent)) << base << '^' << exponent;
        different += ours != std::pow(base, exponent) ? 1 : 0;
    }
    EXPECT_LT(different, 60);
    EXPECT_EQ(Bench().run("print(10^-3 == 0.001, 10^22 == 1e22, 10^100 == 1e100, 8^(1/3), 2^1023 * 2, 2^-1074, (-2)^3,"
                          "(-2)^1e300, 0^0, 0^-1, (-8)^0.5, 0.5^1e300, 1^(0/0), 16^0.25)"),
              "true\ttrue\ttrue\t2.0\tinf\t4.9406564584125e-324\t-8.0\tinf\t1.0\tinf\tnan\t0.0\t1.0\t2.0;");
}

TEST(LuaPowers, TheOperatorIsTheEnginesWhereverItStandsAndMeansWhatItDid) {
    // This finds a number for which the C library's last digit is not ours.
    Random random{4};
    double x = 0;
    while (x = random.between(1, 9), power(x, 1.7) == std::pow(x, 1.7)) {
    }
    Bench bench;
    bench.machine.setGlobal("x", x);
    bench.run("t = { x, a = { b = x }, f = function() return x end } p = math.pow(x, 1.7)");
    for (const char* spelling :
         {"x^1.7", "(x) ^ --[[ ^ ]] 1.7", "t[1]^1.7", "t.a.b^1.7", "t:f()^1.7", "t.f'^'^1.7", "t.f{2^3}^1.7",
          "t.f[[ ]]^1.7", "- -x^1.7", "t[1^3]^1.7", "x^1.7^1", "x^-(-1.7)", "(function(...) return ...^1.7 end)(x)",
          "load('return x^1.7')()", "false or x^17e-1", "('%a'):format(x)^'1.7'"}) {
        EXPECT_EQ(bench.run(std::string("print(p == (") + spelling + "))"), "true;") << spelling;
    }
    EXPECT_EQ(bench.run("print(-2^3, 2^3^2, 1e-1^-1, .5^3, 0x1p+1^3, 0xe-1^3, 2^-1, 'a'..2^3, #'^', 3^2)"),
              "-8.0\t512.0\t10.0\t0.125\t8.0\t13.0\t0.5\ta8.0\t1\t9.0;");
    EXPECT_EQ(bench.run("local v = setmetatable({}, { __pow = function(a, b) return type(a) .. type(b) end })"
                        "print(v^3, 3^v, getmetatable(true))"),
              "tablenumber\tnumbertable\tfalse;");
    for (const char* source : {"\nreturn nothing^3", "\nreturn 3^nothing", "\nreturn true^3", "\nreturn 3^false"}) {
        EXPECT_THAT(bench.run(source), StartsWith("a.lua:2: error: attempt to perform arithmetic on a ")) << source;
    }
}

TEST(LuaWatchdog, GoesByTheSpeedOfTheProcessorThatItIsOn) {
    const auto faultOn = [](WorkClock clock, const char* source) {
        Random random;
        Machine machine(random, {.clock = clock});
        const auto loaded = machine.load("a.lua", source);
        return loaded ? "" : loaded.error().message;
    };
    const WorkClock slow{systemWorkClock().moment, [] { return 1000 * systemWorkClock().seconds(); }};
    EXPECT_EQ(faultOn(slow, "for i = 1, 100000 do for _ in pairs { i } do math.sin(i) end end"), "");
    EXPECT_THAT(faultOn(slow, "local a, b = ('x'):rep(1e7), ('x'):rep(1e7) while a == b do end"),
                HasSubstr("or took as long"));
}

TEST(LuaLibraries, BehaveLikeTheOriginals) {
    // Makes its own random numbers, so that both sides try the same cases.
    const char* source = R"lua(
        local seed, lines = 1, {}
        local function below(n) seed = seed * 6364136223846793005 + 1442695040888963407 return (seed >> 33) % n end
        local function join(parts, most)
            local text = ''
            for i = 1, below(most + 1) do text = text .. parts[below(#parts) + 1] end
            return text
        end
        local function note(about, ok, ...)
            local results = table.pack(...)
            for i = 1, results.n do results[i] = tostring(results[i]) end
            lines[#lines + 1] = about .. ' -> ' .. (ok and table.concat(results, ',') or 'error')
        end
        local items = {'a', 'b', '.', '%a', '%D', '%s', '%p', '%c', '[ab]', '[^a]', '[]a-c%d]', '*', '+', '-', '?', '(', ')',
                       '(.)', '(a*)', '()', '^', '$', '%1', '%b()', '%f[%w]', '%', '[', '%.', '\0'}
        for trial = 1, 6000 do
            local text, pattern = join({'a', 'a', 'b', '1', ' ', '(', ')', '.', '\0', 'é'}, 8), join(items, 5)
            local about, start = text .. ' ~ ' .. pattern, below(9) - 4
            note(about, pcall(string.find, text, pattern, start, below(5) == 0))
            note(about, pcall(string.match, text, pattern, start))
            local replacements = {join({'x', '%0', '%1', '%2', '%%'}, 2), {a = 'A', b = false}, string.upper}
            note(about, pcall(string.gsub, text, pattern, replacements[below(3) + 1], below(2) == 0 and 2 or nil))
            note(about, pcall(function()
                local all = ''
                for first, second in text:gmatch(pattern, start) do all = all .. first .. tostring(second) .. '/' end
                return all
            end))
            local list = {table.unpack({1, 2, 3}, 1, below(4))}
            note('insert', pcall(table.insert, list, below(6), 9))
            note('remove', pcall(table.remove, list, below(6)))
            note('concat', pcall(table.concat, list, '-'))
            note('concat', pcall(table.concat, {1.5, 'b', 3}, nil, below(4), below(5)))
            note('rep', pcall(string.rep, text, below(7) - 1, join({'-'}, 2)))
            list = {1, 2, 3, 4, 5}
            local target = below(2) == 0 and {0, 0, 0, 0, 0} or nil
            note('move', true, table.unpack(table.move(list, below(5), below(6), below(5), target), 0, 9))
        end
        return lines)lua";
    Random random;
    Machine machine(random);
    const auto ours = machine.call(machine.compile("a.lua", source).value()).value().at(0).toValue().value();
    const std::unique_ptr<lua_State, void (*)(lua_State*)> stock(luaL_newstate(), lua_close);
    luaL_openlibs(stock.get());
    ASSERT_EQ(luaL_dostring(stock.get(), source), LUA_OK);
    lua_Integer position = 0;
    for (const Value& line : *ours.as<Array>()) {
        lua_rawgeti(stock.get(), -1, ++position);
        ASSERT_EQ(toText(line), std::string(lua_tostring(stock.get(), -1), lua_rawlen(stock.get(), -1)));
        lua_pop(stock.get(), 1);
    }
    EXPECT_EQ(position, 60'000);
}

} // namespace
} // namespace diorama::lua
