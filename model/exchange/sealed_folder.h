#pragma once

#include <filesystem>

namespace pitbench {

/// A folder that is written beside its target and swapped in whole. It lists what it was written with, so
/// that one which holds anybody's own work is never replaced. Everything throws BadInput.
class SealedFolder {
public:
    explicit SealedFolder(const std::filesystem::path& target);
    ~SealedFolder();
    SealedFolder(const SealedFolder&) = delete;
    SealedFolder& operator=(const SealedFolder&) = delete;

    /// Where the files are until commit().
    const std::filesystem::path& staging() const { return staging_; }

    void write(const std::filesystem::path& name, std::string_view bytes) const;
    void copy(const std::filesystem::path& original, const std::filesystem::path& name) const;
    void commit() const;

private:
    void requireReplaceable() const;

    std::filesystem::path target_;
    std::filesystem::path staging_;
};

} // namespace pitbench
