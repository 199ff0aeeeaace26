#include "model/formats/files.h"

#include "model/formats/read_listener.h"
#include "model/schema/diagnostic.h"
#include "model/units/text.h"

#include <fcntl.h>
#include <fmt/core.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cstring>
#include <fstream>
#include <random>
#include <utility>

namespace pitbench {

namespace fs = std::filesystem;

std::string readFile(const fs::path& path) {
    std::ifstream stream(path, std::ios::binary);
    std::string bytes;
    std::array<char, 1 << 16> block{};
    while (stream.read(block.data(), block.size()) || stream.gcount() > 0) {
        bytes.append(block.data(), static_cast<std::size_t>(stream.gcount()));
        if (bytes.size() > largestFile) {
            throw BadInput(path.string(),
                           fmt::format("the file is larger than the limit of {} MiB", largestFile >> 20));
        }
    }
    if (!stream.eof()) {
        throw BadInput(path.string(), fmt::format("cannot read the file: {}", std::strerror(errno)));
    }
    announceRead(path);
    return bytes;
}

std::string_view withoutByteOrderMark(std::string_view text) {
    return text.starts_with("\xEF\xBB\xBF") ? text.substr(3) : text;
}

bool hasExtension(const fs::path& path, std::string_view extension) {
    return sameLetters(path.extension().string(), extension);
}

bool isTableFile(const fs::path& path) {
    return hasExtension(path, ".csv") || hasExtension(path, ".tsv") || hasExtension(path, ".txt") ||
           hasExtension(path, ".dat");
}

fs::path canonicalFolder(const fs::path& folder) {
    std::error_code error;
    const fs::path whole = fs::absolute(folder / ".", error);
    const fs::path followed = fs::weakly_canonical(whole, error);
    return ((error ? whole.lexically_normal() : followed) / "").parent_path();
}

bool isUnder(const fs::path& path, const fs::path& folder) {
    return std::ranges::mismatch(folder, path).in1 == folder.end();
}

std::string pathFrom(const fs::path& folder, const fs::path& file) {
    return fs::absolute(file)
        .lexically_normal()
        .lexically_proximate(fs::absolute(folder / ".").lexically_normal())
        .string();
}

std::string pathNamed(const fs::path& folder, std::string_view name) {
    return name.empty() ? "" : fs::absolute(folder / name).lexically_normal().string();
}

bool isSameFile(const fs::path& a, const fs::path& b) {
    std::error_code ignored;
    return fs::equivalent(a, b, ignored);
}

fs::path temporaryBeside(const fs::path& path) {
    return path.parent_path() / fmt::format(".pitbench-{:08x}.tmp", std::random_device{}());
}

AtomicFile::AtomicFile(fs::path path) : path_(std::move(path)) {
    std::error_code ignored;
    const fs::file_status status = fs::status(path_, ignored);
    if (fs::exists(status) && !fs::is_regular_file(status)) {
        descriptor_ = ::open(path_.c_str(), O_WRONLY | O_CLOEXEC);
    } else if (!fs::exists(status) || ::access(path_.c_str(), W_OK) == 0) {
        target_ = fs::exists(status) ? fs::canonical(path_, ignored) : path_;
        temporary_ = temporaryBeside(target_);
        descriptor_ = ::open(temporary_.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666);
    }
    if (descriptor_ < 0) {
        fail();
    }
    if (fs::is_regular_file(status)) {
        fs::permissions(temporary_, status.permissions(), ignored);
    }
}

AtomicFile::~AtomicFile() {
    ::close(descriptor_);
    if (!temporary_.empty()) {
        ::unlink(temporary_.c_str());
    }
}

void AtomicFile::write(std::string_view bytes) {
    buffer_ += bytes;
    if (buffer_.size() > (1 << 16)) {
        flush();
    }
}

void AtomicFile::commit() {
    flush();
    if (!temporary_.empty() &&
        (::fsync(descriptor_) != 0 || ::rename(temporary_.c_str(), target_.c_str()) != 0)) {
        fail();
    }
    // The new name must reach the disk too, where the file system lets a folder be synced.
    if (const int folder =
            temporary_.empty() ? -1 : ::open((target_.parent_path() / ".").c_str(), O_RDONLY | O_CLOEXEC);
        folder >= 0) {
        ::fsync(folder);
        ::close(folder);
    }
    temporary_.clear();
}

void AtomicFile::flush() {
    for (std::string_view left = buffer_; !left.empty();) {
        const ssize_t written = ::write(descriptor_, left.data(), left.size());
        if (written < 0 && errno != EINTR) {
            fail();
        }
        left.remove_prefix(std::max<ssize_t>(written, 0));
    }
    buffer_.clear();
}

void AtomicFile::fail() const {
    throw BadInput(path_.string(), fmt::format("cannot write the file: {}", std::strerror(errno)));
}

void writeFile(const fs::path& path, std::string_view bytes) {
    AtomicFile file(path);
    file.write(bytes);
    file.commit();
}

} // namespace pitbench
