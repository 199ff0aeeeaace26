#include "model/formats/project_folder.h"

#include "model/formats/bundled.h"
#include "model/formats/files.h"
#include "model/formats/saved_car.h"
#include "model/schema/diagnostic.h"
#include "model/units/text.h"

#include <fmt/core.h>

#include <atomic>
#include <future>

namespace pitbench {
namespace {

namespace fs = std::filesystem;

bool isPack(const fs::path& folder) {
    std::error_code ignored;
    return fs::is_regular_file(folder / packFile, ignored);
}

bool mayBePreset(const fs::path& file) {
    return hasExtension(file, ".yaml") || hasExtension(file, ".yml") ||
           (hasExtension(file, ".json") && !hasExtension(file.stem(), ".schema"));
}

struct Attempt {
    std::string source;
    std::string kind{}; ///< That a slot needs it to be.
    std::optional<PresetFile> preset{};
    std::string problem{};

    void read(const Progress& progress) {
        try {
            std::error_code ignored;
            if (!fs::is_directory(source, ignored)) {
                preset = readPresetFile(source, {.kind = kind == "track" ? kind : "", .progress = progress});
            }
        } catch (const BadInput& error) {
            problem = contentOf(source) == Content::Preset ? error.diagnostics().front().text() : "";
        }
    }
};

void readAll(std::vector<Attempt>& attempts, const Progress& progress) {
    std::atomic<std::size_t> next = 0;
    const auto work = [&] {
        for (std::size_t i = next++; i < attempts.size(); i = next++) {
            attempts[i].read(progress ? [&](double share) { progress((i + share) / attempts.size()); }
                                      : Progress());
        }
    };
    std::vector<std::future<void>> helpers;
    while (helpers.size() + 1 < std::min<std::size_t>(std::thread::hardware_concurrency(), attempts.size())) {
        helpers.push_back(std::async(std::launch::async, work));
    }
    work();
    std::ranges::for_each(helpers, &std::future<void>::get);
}

} // namespace

bool isProjectFolder(const std::string& nameOrPath) {
    std::error_code ignored;
    return findBundled(nameOrPath) == nullptr && fs::is_directory(nameOrPath, ignored) && !isPack(nameOrPath);
}

std::vector<fs::path> listProject(const fs::path& folder, const Progress& progress) try {
    std::vector<fs::path> files;
    std::size_t seen = 0;
    for (fs::recursive_directory_iterator entry(folder); entry != end(entry); ++entry) {
        if (++seen > mostProjectEntries) {
            throw BadInput(
                folder.string(),
                fmt::format("it holds more than the limit of {} files and folders", mostProjectEntries));
        }
        if (progress) {
            progress(0.0);
        }
        std::error_code ignored;
        const bool hidden = entry->path().filename().string().starts_with('.');
        const bool pack = entry->is_directory(ignored) && isPack(entry->path());
        if (hidden || pack) {
            entry.disable_recursion_pending();
        }
        if (!hidden && (pack || (entry->is_regular_file(ignored) && mayBePreset(entry->path())))) {
            files.push_back(entry->path());
        }
    }
    std::ranges::sort(files);
    return files;
} catch (const fs::filesystem_error& error) {
    throw BadInput(folder.string(), "cannot list the folder, or one inside it: " + error.code().message());
}

Content contentOf(const fs::path& listed) try {
    if (isPack(listed)) {
        return Content::Pack;
    }
    if (isSavedCar(fs::absolute(listed))) {
        return Content::SavedCar;
    }
    std::string text = lowerCase(readFile(listed));
    std::erase(text, '\0'); // UTF-16
    return text.empty() || text.find("kind") != std::string::npos || isTableFile(listed) ? Content::Preset
                                                                                         : Content::Other;
} catch (const BadInput&) {
    return Content::Preset;
}

FilesRead readPresetFiles(const std::vector<std::string>& sources, std::set<std::string> known,
                          const Progress& progress) {
    std::vector<Attempt> wanted;
    const auto want = [&](const std::string& source, const std::string& kind) {
        if (isFileSource(source) && known.insert(source).second) {
            wanted.push_back({source, kind});
        }
    };
    std::ranges::for_each(sources, [&](const std::string& source) { want(source, ""); });
    FilesRead read;
    while (!wanted.empty()) {
        std::vector<Attempt> attempts = std::exchange(wanted, {});
        readAll(attempts, progress);
        for (Attempt& attempt : attempts) {
            if (attempt.preset) {
                const Recipe& recipe = read.presets.emplace_back(std::move(*attempt.preset)).recipe;
                for (const auto& [slot, source] : recipe.sources) {
                    want(source, (slot == nullptr ? recipe.schema : slot->nested)->kind);
                }
            } else if (attempt.problem.empty()) {
                read.others.push_back(attempt.source);
            } else {
                read.problems[attempt.source] = attempt.problem;
            }
        }
    }
    return read;
}

} // namespace pitbench
