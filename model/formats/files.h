#pragma once

#include <filesystem>
#include <string>
#include <string_view>

namespace pitbench {

inline constexpr std::size_t largestFile = std::size_t{32} << 20;

/// Throws BadInput, naming the file and the cause.
std::string readFile(const std::filesystem::path& path);

std::string_view withoutByteOrderMark(std::string_view text);

/// Whether the name ends in `extension`, such as ".csv", in any letter case.
bool hasExtension(const std::filesystem::path& path, std::string_view extension);

/// Whether the name is one that tables of numbers have.
bool isTableFile(const std::filesystem::path& path);

bool isSameFile(const std::filesystem::path& a, const std::filesystem::path& b);

/// Absolute, with links followed and no final slash. It need not exist.
std::filesystem::path canonicalFolder(const std::filesystem::path& folder);

/// Whether a path is the folder or inside it, by their names alone.
bool isUnder(const std::filesystem::path& path, const std::filesystem::path& folder);

/// How a file in `folder` names `file`.
std::string pathFrom(const std::filesystem::path& folder, const std::filesystem::path& file);

/// The reverse: the absolute path of what a file in `folder` calls `name`. An empty name stays empty.
std::string pathNamed(const std::filesystem::path& folder, std::string_view name);

/// An unused, hidden name in the same folder.
std::filesystem::path temporaryBeside(const std::filesystem::path& path);

/// Writes beside the target and swaps on commit(), so that whatever happens the target is the whole old
/// file or the whole new one. Everything throws BadInput.
class AtomicFile {
public:
    explicit AtomicFile(std::filesystem::path path);
    ~AtomicFile();
    AtomicFile(const AtomicFile&) = delete;
    AtomicFile& operator=(const AtomicFile&) = delete;

    void write(std::string_view bytes);
    void commit();

private:
    void flush();
    [[noreturn]] void fail() const;

    std::filesystem::path path_;
    std::filesystem::path target_;    ///< The path with its links followed.
    std::filesystem::path temporary_; ///< Empty for a pipe or device, which cannot be swapped.
    std::string buffer_;
    int descriptor_ = -1;
};

void writeFile(const std::filesystem::path& path, std::string_view bytes);

} // namespace pitbench
