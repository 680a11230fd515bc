#include "base/plain_locale.h"

#include <clocale>

namespace diorama {

PlainLocale::PlainLocale() {
    static const auto plain = newlocale(LC_ALL_MASK, "C", nullptr);
    before_ = uselocale(plain);
}

PlainLocale::~PlainLocale() {
    uselocale(static_cast<locale_t>(before_));
}

} // namespace diorama
