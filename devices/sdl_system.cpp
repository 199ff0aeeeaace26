#include "devices/sdl_system.h"

#include <SDL.h>

namespace pitbench {

SdlSystem::SdlSystem(std::uint32_t flags) : flags_(flags) {
    SDL_SetHint(SDL_HINT_NO_SIGNAL_HANDLERS, "1"); // or it takes over SIGTERM
    if (SDL_InitSubSystem(flags) != 0) {
        flags_ = 0;
    }
}

SdlSystem::~SdlSystem() {
    SDL_QuitSubSystem(flags_);
}

} // namespace pitbench
