#include "model/formats/track_csv.h"

#include "model/formats/csv_reader.h"
#include "model/units/text.h"

namespace pitbench {

Track readTrackCsv(std::string_view text, const std::filesystem::path& source) {
    const Field& field = Track::table().at("points");
    const auto wanted = [&](std::size_t index, const char* name, std::vector<std::string_view> words) {
        return WantedColumn{name, std::move(words), &unit::metre, &unit::metre, field.columns[index].range};
    };
    const CsvNumbers numbers = readCsv(
        text, source.string(),
        {wanted(0, "x", {"x", "east", "easting"}), wanted(1, "y", {"y", "north", "northing"}),
         wanted(2, "right width", {"right", "wr", "r"}), wanted(3, "left width", {"left", "wl", "l"})});
    Track track;
    track.name = isUtf8(source.stem().string()) ? source.stem().string() : "track";
    fillTable(track, field, numbers, source.string());
    return track;
}

} // namespace pitbench
