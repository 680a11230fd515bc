// The C library's versions of these differ between machines in the last bit.

#include "base/angles.h"
#include "script/lua/sandbox/libraries.h"
#include "script/lua/sandbox/power.h"

#include <cmath>
#include <limits>
#include <numbers>

namespace diorama::lua {
namespace {

constexpr double notANumber = std::numeric_limits<double>::quiet_NaN();
constexpr double infinity = std::numeric_limits<double>::infinity();
constexpr double degreesPerRadian = 180 / std::numbers::pi;
/// The logarithm of 2 in two parts, of which the first has few enough bits to be multiplied exactly.
constexpr double ln2High = 0x1.62e42feep-1;
constexpr double ln2Low = 0x1.a39ef35793c76p-33;

SinCos sinCosOfRadians(double radians) {
    const double degrees = std::abs(radians) * degreesPerRadian;
    if (!std::isfinite(degrees)) {
        return {notANumber, notANumber};
    }
    const auto [sine, cosine] = sinCos(degrees);
    // Adding zero drops the sign of -0.
    return {(radians < 0 ? -sine : sine) + 0.0, cosine + 0.0};
}

double sine(double radians) {
    return sinCosOfRadians(radians).sin;
}

double cosine(double radians) {
    return sinCosOfRadians(radians).cos;
}

double tangent(double radians) {
    const SinCos both = sinCosOfRadians(radians);
    return both.sin / both.cos;
}

double angleOf(double y, double x) {
    return atan2Degrees(y, x) / degreesPerRadian;
}

double arcSine(double x) {
    return angleOf(x, std::sqrt((1 - x) * (1 + x)));
}

double arcCosine(double x) {
    return angleOf(std::sqrt((1 - x) * (1 + x)), x);
}

double exponential(double x) {
    if (std::isnan(x)) {
        return x;
    }
    if (std::abs(x) > 750) {
        return x > 0 ? infinity : 0;
    }
    const double doublings = std::floor(x / std::numbers::ln2 + 0.5);
    const double rest = x - doublings * ln2High - doublings * ln2Low;
    double sum = 1;
    for (int n = 14; n >= 1; --n) {
        sum = 1 + sum * rest / n;
    }
    return std::ldexp(sum, static_cast<int>(doublings));
}

double logarithm(double x) {
    if (x == 0) {
        return -infinity;
    }
    if (x < 0 || !std::isfinite(x)) {
        return x > 0 ? x : notANumber;
    }
    int doublings = 0;
    double fraction = std::frexp(x, &doublings);
    if (fraction < std::numbers::sqrt2 / 2) {
        fraction *= 2;
        --doublings;
    }
    // The series of the inverse hyperbolic tangent.
    const double ratio = (fraction - 1) / (fraction + 1);
    double sum = 0;
    for (int n = 23; n >= 1; n -= 2) {
        sum = 1.0 / n + sum * ratio * ratio;
    }
    return doublings * ln2High + (2 * ratio * sum + doublings * ln2Low);
}

int giveNumber(lua_State* lua, double number) {
    lua_pushnumber(lua, number);
    return 1;
}

template <double (*Calculate)(double)>
int ofOneNumber(lua_State* lua) {
    return giveNumber(lua, Calculate(luaL_checknumber(lua, 1)));
}

int arcTangent(lua_State* lua) {
    const double y = luaL_checknumber(lua, 1);
    return giveNumber(lua, angleOf(y, luaL_optnumber(lua, 2, 1)));
}

int raiseToPower(lua_State* lua) {
    const double base = luaL_checknumber(lua, 1);
    return giveNumber(lua, power(base, luaL_checknumber(lua, 2)));
}

// Only some builds of Lua 5.4 still have these two.

int splitExponent(lua_State* lua) {
    int exponent = 0;
    lua_pushnumber(lua, std::frexp(luaL_checknumber(lua, 1), &exponent));
    lua_pushinteger(lua, exponent);
    return 2;
}

int addExponent(lua_State* lua) {
    const double fraction = luaL_checknumber(lua, 1);
    return giveNumber(lua, std::ldexp(fraction, static_cast<int>(luaL_checkinteger(lua, 2))));
}

int logarithmToBase(lua_State* lua) {
    const double x = luaL_checknumber(lua, 1);
    if (lua_isnoneornil(lua, 2)) {
        return giveNumber(lua, logarithm(x));
    }
    const double base = luaL_checknumber(lua, 2);
    const double ratio = logarithm(x) / logarithm(base);
    // Scripts count digits with this, so 1000 must give 3 and not a hair less.
    const double whole = std::floor(ratio + 0.5);
    return giveNumber(lua, power(base, whole) == x ? whole : ratio);
}

int random(lua_State* lua) {
    coreOf(lua).settings.onRandom();
    Random& source = coreOf(lua).random;
    const int arguments = lua_gettop(lua);
    if (arguments == 0) {
        return giveNumber(lua, source.unit());
    }
    luaL_argcheck(lua, arguments <= 2, 3, "wrong number of arguments");
    lua_Integer least = arguments == 2 ? luaL_checkinteger(lua, 1) : 1;
    lua_Integer most = luaL_checkinteger(lua, arguments);
    if (arguments == 1 && most == 0) {
        least = LUA_MININTEGER;
        most = LUA_MAXINTEGER;
    }
    luaL_argcheck(lua, least <= most, arguments, "interval is empty");
    const std::uint64_t count = static_cast<std::uint64_t>(most) - static_cast<std::uint64_t>(least) + 1;
    const std::uint64_t offset = count == 0 ? source.next() : source.next() % count;
    const std::uint64_t drawn = static_cast<std::uint64_t>(least) + offset;
    lua_pushinteger(lua, static_cast<lua_Integer>(drawn));
    return 1;
}

/// With no seed Lua would take the time; here the sequence just goes on.
int seedRandom(lua_State* lua) {
    if (!lua_isnone(lua, 1)) {
        coreOf(lua).random.state = static_cast<std::uint64_t>(luaL_checkinteger(lua, 1));
    }
    return 0;
}

} // namespace

void replaceMath(lua_State* lua) {
    replaceFunctions(lua, "math",
                     {{"cosh", nullptr},
                      {"log10", nullptr},
                      {"sinh", nullptr},
                      {"tanh", nullptr},
                      {"acos", ofOneNumber<arcCosine>},
                      {"asin", ofOneNumber<arcSine>},
                      {"atan", arcTangent},
                      {"atan2", arcTangent},
                      {"cos", ofOneNumber<cosine>},
                      {"exp", ofOneNumber<exponential>},
                      {"frexp", splitExponent},
                      {"ldexp", addExponent},
                      {"log", logarithmToBase},
                      {"pow", raiseToPower},
                      {"random", random},
                      {"randomseed", seedRandom},
                      {"sin", ofOneNumber<sine>},
                      {"tan", ofOneNumber<tangent>}});
}

} // namespace diorama::lua
