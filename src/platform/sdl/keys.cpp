#include "platform/keys.h"

#include <SDL.h>

namespace diorama::keys {

std::string usName(int key) {
    return SDL_GetScancodeName(static_cast<SDL_Scancode>(key));
}

std::string labelInLayout(int key) {
    return SDL_GetKeyName(SDL_GetKeyFromScancode(static_cast<SDL_Scancode>(key)));
}

} // namespace diorama::keys
