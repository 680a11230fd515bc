#include "script/lua/sandbox/power.h"

#include <cmath>
#include <limits>
#include <numbers>

namespace diorama::lua {
namespace {

/// A number with twice the digits of a double, as the sum of two. The rounding errors of a long calculation then stay
/// out of the result, so that `10 ^ -3` is 0.001.
struct Wide {
    double high = 0;
    double low = 0;
};

constexpr Wide wideLn2{0x1.62e42fefa39efp-1, 0x1.abc9e3b39803fp-56};

Wide exactSum(double a, double b) {
    const double sum = a + b;
    const double ofB = sum - a;
    return {sum, (a - (sum - ofB)) + (b - ofB)};
}

/// Cuts each factor in halves whose products are exact, since a fused multiply-add is slow on some processors.
Wide exactProduct(double a, double b) {
    const auto halves = [](double whole) {
        const double shifted = whole * (0x1p27 + 1);
        const double high = shifted - (shifted - whole);
        return Wide{high, whole - high};
    };
    const Wide x = halves(a);
    const Wide y = halves(b);
    return {a * b, ((x.high * y.high - a * b) + x.high * y.low + x.low * y.high) + x.low * y.low};
}

Wide operator+(Wide a, Wide b) {
    const Wide sum = exactSum(a.high, b.high);
    return exactSum(sum.high, sum.low + a.low + b.low);
}

Wide operator*(Wide a, Wide b) {
    const Wide product = exactProduct(a.high, b.high);
    return exactSum(product.high, product.low + a.high * b.low + a.low * b.high);
}

Wide operator/(Wide a, Wide b) {
    const double first = a.high / b.high;
    return exactSum(first, (a + b * Wide{-first}).high / b.high);
}

/// `fraction` is within a factor of the root of two from 1. This is the series of the inverse hyperbolic tangent, whose
/// later terms are too small to need the extra digits.
Wide wideLogarithm(double fraction) {
    const Wide ratio = Wide{fraction - 1} / exactSum(fraction, 1);
    const Wide square = ratio * ratio;
    double tail = 0;
    for (int n = 31; n > 7; n -= 2) {
        tail = 1.0 / n + tail * square.high;
    }
    Wide sum{tail};
    for (int n = 7; n >= 1; n -= 2) {
        sum = Wide{1} / Wide{1.0 * n} + sum * square;
    }
    return Wide{2} * ratio * sum;
}

double wideExponential(Wide x) {
    const double doublings = std::floor(x.high / std::numbers::ln2 + 0.5);
    const Wide rest = x + wideLn2 * Wide{-doublings};
    double tail = 1;
    for (int n = 18; n > 5; --n) {
        tail = 1 + tail * rest.high / n;
    }
    Wide sum{tail};
    for (int n = 5; n >= 1; --n) {
        sum = Wide{1} + sum * rest / Wide{1.0 * n};
    }
    return std::ldexp(sum.high, static_cast<int>(doublings));
}

/// `base` is finite and above 0.
double powerOfPositive(double base, double exponent) {
    int doublings = 0;
    double fraction = std::frexp(base, &doublings);
    if (fraction < std::numbers::sqrt2 / 2) {
        fraction *= 2;
        --doublings;
    }
    if (constexpr double mostFactors = 64; exponent == std::floor(exponent) && std::abs(exponent) <= mostFactors) {
        Wide product{1};
        Wide factor{fraction};
        for (auto bits = static_cast<unsigned>(std::abs(exponent)); bits != 0; bits >>= 1U) {
            product = (bits & 1U) != 0 ? product * factor : product;
            factor = factor * factor;
        }
        return std::ldexp((exponent < 0 ? Wide{1} / product : product).high, doublings * static_cast<int>(exponent));
    }
    const Wide logarithm = wideLogarithm(fraction) + wideLn2 * Wide{1.0 * doublings};
    if (const double rough = logarithm.high * exponent; std::abs(rough) > 750) {
        return rough > 0 ? std::numeric_limits<double>::infinity() : 0;
    }
    return wideExponential(logarithm * Wide{exponent});
}

} // namespace

double power(double base, double exponent) {
    // The C standard fixes each of these results, so here the library is the same everywhere.
    if (base == 0 || std::abs(base) == 1 || !std::isfinite(base) || !std::isfinite(exponent)) {
        const double fixed = std::pow(base, exponent);
        return std::isnan(fixed) ? std::numeric_limits<double>::quiet_NaN() : fixed;
    }
    if (base > 0) {
        return exponent == 0.5 ? std::sqrt(base) : powerOfPositive(base, exponent);
    }
    if (exponent != std::floor(exponent)) {
        return std::numeric_limits<double>::quiet_NaN();
    }
    return (std::fmod(exponent, 2) == 0 ? 1 : -1) * powerOfPositive(-base, exponent);
}

} // namespace diorama::lua
