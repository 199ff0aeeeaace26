#include "app/cli/graphics.h"

#include "model/formats/number_list.h"
#include "model/formats/preset_loader.h"
#include "model/schema/diagnostic.h"
#include "model/units/number_text.h"
#include "model/units/text.h"

#include <fmt/core.h>
#include <unistd.h>

#include <cstring>

namespace pitbench::cli {
namespace {

using namespace unit;

constexpr Range pixelRange{16, 8192};
constexpr double mostPixels = 8192.0 * 4096.0;

Pixels parsePixels(const std::optional<std::string>& text, Pixels usual) {
    if (!text) {
        return usual;
    }
    const std::string plain = lowerCase(*text);
    const auto sides = split(plain, 'x');
    if (sides.size() != 2) {
        throw BadInput("--pixels", fmt::format("expected a width and a height, such as 1280x720, found {}",
                                               cited(*text)));
    }
    const double width = parseNumber({"--pixels", &none, pixelRange}, sides[0]);
    const double height = parseNumber({"--pixels", &none, pixelRange}, sides[1]);
    if (width != std::round(width) || height != std::round(height) || width * height > mostPixels) {
        throw BadInput("--pixels",
                       fmt::format("expected whole numbers, and at most {:.0f} pixels in all", mostPixels));
    }
    return {static_cast<int>(width), static_cast<int>(height)};
}

Exhibit exhibitOf(const std::string& preset, const std::vector<std::string>& settings,
                  const LookOptions& look) {
    Exhibit exhibit{load<Tyre>(preset), {}};
    applySettings(exhibit.tyre, settings);
    exhibit.setting.durability = parseNumber({"--durability", &none, {0, 1}}, look.durability.value_or("1"));
    exhibit.setting.size = sizeOf(look).value_or(exhibit.setting.size);
    return exhibit;
}

template <class Enum, std::size_t Count>
Enum named(const std::array<const char*, Count>& names, const std::string& name) {
    return static_cast<Enum>(std::ranges::find(names, name) - names.begin());
}

} // namespace

void handOver(char** argv) {
    const std::string program =
        std::filesystem::read_symlink("/proc/self/exe").replace_filename("pitbench-window").string();
    ::execv(program.c_str(), argv);
    throw BadInput(program, std::string("cannot start this program: ") + std::strerror(errno));
}

std::optional<TyreSize> sizeOf(const LookOptions& look) {
    try {
        return look.size ? std::optional(parseTyreSize(*look.size)) : std::nullopt;
    } catch (const BadValue& error) {
        throw BadInput("--size", error.what());
    }
}

RenderJob renderJob(const RenderOptions& options) {
    const Pixels pixels =
        parsePixels(options.look.pixels, options.sheet ? Pixels{1800, 1200} : Pixels{1280, 720});
    RenderJob job{exhibitOf(options.tyre, options.settings, options.look),
                  {named<Presentation::Viewpoint>(viewpointNames, options.view),
                   named<Aspect>(aspectNames, options.aspect)},
                  pixels,
                  options.sheet,
                  options.output};
    const Tyre& tyre = job.exhibit.tyre;
    protectImages(tyre);
    claimOutput(options.output, {"png"});
    StudioSetting& setting = job.exhibit.setting;
    setting.blown = setting.durability == 0.0;
    setting.load = options.load ? newton(parseNumber({"--load-n", &newton, {0, 1e6}}, *options.load))
                                : tyre.referenceLoad;
    setting.pressure = options.pressure
                           ? bar(parseNumber({"--pressure-bar", &bar, {0.05, 12}}, *options.pressure))
                           : tyre.pressure.optimum;
    setting.sideForce = newton(parseNumber({"--side-force-n", &newton, {-1e6, 1e6}}, options.sideForce));
    setting.spin = degree(std::fmod(parseNumber({"--spin-deg", &degree, {-1e6, 1e6}}, options.spin), 360.0));
    return job;
}

BakeJob bakeJob(const ExportOptions& options) {
    // Read first: GCC 12 unwinds a half-built aggregate of definitions wrongly.
    const Pixels pixels = parsePixels(options.look.pixels, {4096, 1024});
    BakeJob job{formatOf(options), {}, {}, pixels, options.output};
    if (isStdout(options.output)) {
        throw BadInput("--to " + job.format, fmt::format("this cannot go to stdout; name a {} for it with -o",
                                                         job.format == "glb" ? "file" : "folder"));
    }
    if (job.format == "pack") {
        const LoadedPreset preset = loadPreset(options.preset);
        applySettings(*preset.definition, options.settings);
        job.pack = scenarioAround(*preset.definition);
        protectImages(*preset.definition);
        claimFolder(options.output);
        return job;
    }
    job.exhibit = exhibitOf(options.preset, options.settings, options.look);
    protectImages(job.exhibit.tyre);
    if (job.format == "glb") {
        claimOutput(options.output, {"glb"});
    }
    return job;
}

} // namespace pitbench::cli
