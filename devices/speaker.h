#pragma once

#include "devices/sdl_system.h"
#include "devices/synth.h"

namespace pitbench {

/// Plays a Synth through SDL. With no sound device it does nothing.
class Speaker {
public:
    Speaker();
    ~Speaker();
    Speaker(const Speaker&) = delete;
    Speaker& operator=(const Speaker&) = delete;

    void play(const Noises& noises);
    void silence() const;
    bool isPlaying() const;

private:
    SdlSystem system_;
    Synth synth_;
    std::uint32_t device_ = 0;
};

} // namespace pitbench
