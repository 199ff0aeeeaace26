#include "devices/speaker.h"

#include <SDL.h>

namespace pitbench {

Speaker::Speaker() : system_(SDL_INIT_AUDIO) {
    SDL_AudioSpec format{};
    format.freq = Synth::sampleRate;
    format.format = AUDIO_F32SYS;
    format.channels = 1;
    format.samples = 1024;
    format.userdata = &synth_;
    format.callback = [](void* synth, Uint8* bytes, int count) {
        static_cast<Synth*>(synth)->render({reinterpret_cast<float*>(bytes), count / sizeof(float)});
    };
    // ALSA prints a page of errors if it is asked to open a device where there is none.
    if (system_.isOpen() && SDL_GetNumAudioDevices(0) != 0) {
        device_ = SDL_OpenAudioDevice(nullptr, 0, &format, nullptr, 0);
    }
}

// SDL ignores each of these calls for device 0.

Speaker::~Speaker() {
    SDL_CloseAudioDevice(device_);
}

void Speaker::play(const Noises& noises) {
    SDL_LockAudioDevice(device_);
    synth_.hear(noises);
    SDL_UnlockAudioDevice(device_);
    SDL_PauseAudioDevice(device_, 0);
}

void Speaker::silence() const {
    SDL_PauseAudioDevice(device_, 1);
}

bool Speaker::isPlaying() const {
    return SDL_GetAudioDeviceStatus(device_) == SDL_AUDIO_PLAYING;
}

} // namespace pitbench
