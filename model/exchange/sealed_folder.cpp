#include "model/exchange/sealed_folder.h"

#include "model/formats/files.h"
#include "model/formats/preset_loader.h"
#include "model/schema/diagnostic.h"

#include <boost/crc.hpp>
#include <fmt/core.h>

#include <array>
#include <fstream>
#include <functional>
#include <set>

namespace pitbench {
namespace {

namespace fs = std::filesystem;

constexpr auto sealFile = "contents.txt";

/// "checksum name", for each file but the seal.
std::set<std::string> contentsOf(const fs::path& folder,
                                 const std::function<void(const std::string&)>& each = {}) {
    std::set<std::string> lines;
    for (const fs::directory_entry& entry : fs::recursive_directory_iterator(folder)) {
        const std::string name = entry.path().lexically_relative(folder).generic_string();
        if (entry.is_directory() || name == sealFile) {
            continue;
        }
        boost::crc_32_type checksum;
        std::ifstream file(entry.is_regular_file() ? entry.path() : "", std::ios::binary);
        for (std::array<char, 1 << 16> block{}; file.read(block.data(), block.size()).gcount() > 0;) {
            checksum.process_bytes(block.data(), file.gcount());
        }
        const std::string& line = *lines.insert(fmt::format("{:08x} {}\n", checksum.checksum(), name)).first;
        if (each) {
            each(line);
        }
    }
    return lines;
}

void attempt(const fs::path& subject, const char* failure, const std::function<void()>& work) {
    try {
        work();
    } catch (const fs::filesystem_error& error) {
        throw BadInput(subject.string(), fmt::format("{}: {}", failure, error.code().message()));
    }
}

} // namespace

SealedFolder::SealedFolder(const fs::path& target) {
    attempt(target, "cannot make this folder", [&] {
        target_ = fs::weakly_canonical(fs::absolute(target / "")).lexically_normal();
        target_ = target_.has_filename() ? target_ : target_.parent_path();
        requireReplaceable();
        const fs::path staging = temporaryBeside(target_);
        fs::create_directories(staging);
        staging_ = staging;
    });
}

SealedFolder::~SealedFolder() {
    std::error_code ignored;
    fs::remove_all(staging_, ignored);
}

void SealedFolder::requireReplaceable() const {
    if (!fs::exists(target_)) {
        return;
    }
    const auto refuse = [&](const std::string& what) {
        throw BadInput(target_.string(),
                       what + " and would be lost; write the pack to a new or empty folder");
    };
    if (!fs::is_directory(target_)) {
        refuse("this is a file");
    }
    const std::string seal = fs::exists(target_ / sealFile) ? readFile(target_ / sealFile) : "";
    if (!seal.empty() && seal.find(fmt::format(" {}\n", packFile)) == std::string::npos) {
        refuse(fmt::format("its {} is not a pack's", sealFile));
    }
    contentsOf(target_, [&](const std::string& line) {
        if (seal.find(line) == std::string::npos) {
            refuse(fmt::format("its {} is not as an export left it,", line.substr(9, line.size() - 10)));
        }
    });
}

void SealedFolder::write(const fs::path& name, std::string_view bytes) const {
    attempt(target_, "cannot write in this folder",
            [&] { fs::create_directories((staging_ / name).parent_path()); });
    writeFile(staging_ / name, bytes);
}

void SealedFolder::copy(const fs::path& original, const fs::path& name) const {
    attempt(original, "cannot copy this into the pack", [&] {
        fs::create_directories((staging_ / name).parent_path());
        fs::copy(original, staging_ / name);
    });
}

void SealedFolder::commit() const {
    attempt(target_, "cannot write this folder", [&] {
        std::string seal;
        for (const std::string& line : contentsOf(staging_)) {
            seal += line;
        }
        write(sealFile, seal);
        requireReplaceable();
        const fs::path old = temporaryBeside(target_);
        if (fs::exists(target_)) {
            fs::rename(target_, old);
        }
        std::error_code error;
        std::error_code ignored;
        if (fs::rename(staging_, target_, error); error) {
            fs::rename(old, target_, ignored);
            throw fs::filesystem_error("rename", error);
        }
        fs::remove_all(old, ignored);
    });
}

} // namespace pitbench
