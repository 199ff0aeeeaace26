#include "model/formats/read_listener.h"

#include <mutex>

namespace pitbench {
namespace {

void withListener(const std::function<void(ReadListener&)>& use) {
    static std::mutex turn;
    static ReadListener listener;
    const std::scoped_lock lock(turn);
    use(listener);
}

} // namespace

void listenToReads(ReadListener listener) {
    withListener([&](ReadListener& current) { current = std::move(listener); });
}

void announceRead(const std::filesystem::path& path) {
    withListener([&](const ReadListener& listener) {
        if (listener.read) {
            listener.read(path);
        }
    });
}

void announceNote(const std::string& source, const std::string& note) {
    withListener([&](const ReadListener& listener) {
        if (listener.noted) {
            listener.noted(source + ": " + note);
        }
    });
}

} // namespace pitbench
