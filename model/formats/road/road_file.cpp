#include "model/formats/road/road_file.h"

#include "model/formats/files.h"
#include "model/formats/read_listener.h"
#include "model/formats/road/fast_lane.h"
#include "model/formats/road/map_xml.h"
#include "model/formats/road/track_csv.h"

namespace pitbench {

bool isMapFile(const std::filesystem::path& path) {
    return hasExtension(path, ".gpx") || hasExtension(path, ".kml") || hasExtension(path, ".ai");
}

bool mayBeRoad(const std::filesystem::path& path) {
    return isMapFile(path) || isTableFile(path);
}

SurveyedTrack surveyRoad(std::string_view bytes, const std::filesystem::path& source) {
    if (hasExtension(source, ".ai")) {
        return finishSurvey(surveyFastLane(bytes, source.string()));
    }
    return finishSurvey(isMapFile(source) ? surveyMapXml(bytes, source.string())
                                          : surveyCsv(bytes, source.string()));
}

Track readRoad(std::string_view bytes, const std::filesystem::path& source) {
    SurveyedTrack road = surveyRoad(bytes, source);
    for (const std::string& note : road.notes) {
        announceNote(source.string(), note);
    }
    return std::move(road.track);
}

} // namespace pitbench
