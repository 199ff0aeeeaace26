#include "app/cli/commands.h"
#include "model/formats/bundled.h"
#include "model/schema/diagnostic.h"

#include <unistd.h>

#include <cstring>
#include <filesystem>

namespace pitbench::cli {

bool namesPreset(const std::string& word) {
    std::error_code ignored;
    return findBundled(word) != nullptr || word.find_first_of("./") != std::string::npos ||
           std::filesystem::exists(word, ignored);
}

int openWorkbench(const std::vector<std::string>& files) {
    std::vector<std::string> words{
        std::filesystem::read_symlink("/proc/self/exe").replace_filename("pitbench-window").string()};
    words.insert(words.end(), files.begin(), files.end());
    std::vector<char*> arguments;
    arguments.reserve(words.size() + 1);
    for (std::string& word : words) {
        arguments.push_back(word.data());
    }
    arguments.push_back(nullptr);
    ::execv(arguments.front(), arguments.data());
    throw BadInput(words.front(), std::string("cannot start the window: ") + std::strerror(errno));
}

} // namespace pitbench::cli
