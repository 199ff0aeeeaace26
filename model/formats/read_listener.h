#pragma once

#include <filesystem>
#include <functional>
#include <string>

namespace pitbench {

/// Hears of every file that the program reads, however deep in another it is named. Its calls may come on any
/// thread, but one at a time.
struct ReadListener {
    std::function<void(const std::filesystem::path&)> read{};

    /// Something that a reader guessed or left out, starting with the file's name.
    std::function<void(const std::string&)> noted{};
};

/// A program has one listener, which this replaces.
void listenToReads(ReadListener listener);

void announceRead(const std::filesystem::path& path);
void announceNote(const std::string& source, const std::string& note);

} // namespace pitbench
