#pragma once

#include <string>
#include <string_view>

namespace pitbench {
class Definition;
} // namespace pitbench

/// Where commands write, and what they must not write over.
namespace pitbench::cli {

/// From now on, readers' guesses go to stderr and every file that is read is kept from being written over.
void watchInputs();

/// The same care for the images that a preset names, which are read only when it is drawn.
void protectImages(const Definition& definition);

/// A line on stderr.
void warn(const std::string& message);

/// Throws BadInput if anything that was printed on stdout has been lost.
void flushResults();

bool isStdout(const std::string& output);

struct Claim {
    std::string_view format;   ///< Such as "yaml" or "csv". It is also the extension.
    std::string_view kind{};   ///< Of the preset or saved car that is to be written.
    bool updatesInput = false; ///< The output is the very file that the command is to bring up to date.
};

/// Call it once all is read, and before any work. Throws BadInput if the output is a file that was read, a
/// preset of another kind or another output, or if its extension is not the format's.
void claimOutput(const std::string& output, const Claim& claim);

/// For a folder that is replaced whole. Throws BadInput if a file in it was read.
void claimFolder(const std::string& output);

/// A complete preset, naming its images from where the output is.
std::string presetText(const Definition& definition, bool json, const std::string& output);

/// These two claim the output first, and print where there is none.
void writeOut(const std::string& output, std::string_view format, const std::string& text);

/// With no format, the file's name decides.
void writePreset(const Definition& definition, const std::string& format, const std::string& output);

} // namespace pitbench::cli
