#include "model/formats/road/map_xml.h"

#include "model/formats/csv_heading.h"
#include "model/formats/files.h"
#include "model/schema/diagnostic.h"
#include "model/units/number_text.h"
#include "model/units/text.h"

#include <boost/algorithm/string/replace.hpp>
#include <fmt/core.h>
#include <pugixml.hpp>

namespace pitbench {
namespace {

struct MapLine {
    std::string name;
    std::vector<Vec3> places{}; ///< Longitude, latitude and height, which is NaN where none is given.
};

std::string_view localName(const pugi::xml_node& node) {
    const std::string_view name = node.name();
    return name.substr(name.find(':') + 1);
}

class LineFinder : public pugi::xml_tree_walker {
public:
    LineFinder(std::string_view text, std::string source) : text_(text), source_(std::move(source)) {}

    std::vector<MapLine> find() {
        pugi::xml_document document;
        if (const pugi::xml_parse_result result = document.load_buffer(text_.data(), text_.size()); !result) {
            refuse(result.offset, fmt::format("this is not whole XML: {}", lowerCase(result.description())));
        }
        document.traverse(*this);
        std::erase_if(lines_, [](const MapLine& line) { return line.places.size() < 2; });
        if (lines_.empty()) {
            throw BadInput(source_, "found no track, route or line of two points or more");
        }
        return std::move(lines_);
    }

    bool for_each(pugi::xml_node& node) override { // NOLINT(readability-identifier-naming)
        const std::string_view name = localName(node);
        if (name == "trk" || name == "rte" || name == "Placemark") {
            lines_.push_back({node.child("name").text().get()});
        } else if (name == "trkpt" || name == "rtept") {
            add(node,
                {node.attribute("lon").value(), node.attribute("lat").value(), node.child_value("ele")});
        } else if (name == "coord") {
            add(node, split(trimmed(node.text().get()), ' '));
        } else if (name == "coordinates" && localName(node.parent()) != "Point") {
            addTuples(node);
        }
        return true;
    }

private:
    [[noreturn]] void refuse(std::ptrdiff_t offset, const std::string& message) const {
        throw BadInput(source_,
                       1 + static_cast<int>(std::ranges::count(
                               text_.substr(0, std::max<std::ptrdiff_t>(offset, 0)), '\n')),
                       1, message);
    }

    void addTuples(const pugi::xml_node& node) {
        if (!lines_.empty() && !lines_.back().places.empty()) {
            lines_.push_back({localName(node.parent()) == "LinearRing" ? "" : lines_.back().name});
        }
        std::string text = node.text().get();
        std::ranges::replace_if(text, [](char c) { return c == '\n' || c == '\r' || c == '\t'; }, ' ');
        boost::replace_all(text, ", ", ",");
        for (const std::string_view tuple : split(text, ' ')) {
            if (!tuple.empty()) {
                add(node, split(tuple, ','));
            }
        }
    }

    void add(const pugi::xml_node& node, std::vector<std::string_view> parts) {
        const bool tooMany = parts.size() > 3;
        parts.resize(3);
        const double longitude = plainNumber(trimmed(parts[0])).value_or(NAN);
        const double latitude = plainNumber(trimmed(parts[1])).value_or(NAN);
        const double height = plainNumber(trimmed(parts[2])).value_or(NAN);
        if (tooMany || !Range{-360, 360}.contains(longitude) || !Range{-90, 90}.contains(latitude) ||
            (!trimmed(parts[2]).empty() && !Range{-2e4, 2e4}.contains(height))) {
            refuse(node.offset_debug(),
                   fmt::format("expected a longitude, a latitude and perhaps a height, found {}, {} and {}",
                               cited(parts[0]), cited(parts[1]), cited(parts[2])));
        }
        lines_.resize(std::max<std::size_t>(lines_.size(), 1));
        lines_.back().places.push_back({longitude, latitude, height});
    }

    std::string_view text_;
    std::string source_;
    std::vector<MapLine> lines_;
};

/// Where only some points have a height, the others are left out.
std::vector<Vec3> inMetres(const MapLine& line, Vec3 origin, Survey& survey) {
    const auto heightless =
        std::ranges::count_if(line.places, [](Vec3 place) { return std::isnan(place.z); });
    const bool isFlat = 2 * heightless > std::ssize(line.places) - 2;
    if (heightless > 0) {
        survey.notes.push_back(isFlat ? "heights are missing, so the road is flat"
                                      : fmt::format("{} points without a height are left out", heightless));
    }
    std::vector<Vec3> points;
    for (const Vec3& place : line.places) {
        if (isFlat || !std::isnan(place.z)) {
            points.push_back(fromGeodetic({place.x, place.y, isFlat ? 0.0 : place.z}, origin));
        }
    }
    return points;
}

/// Empty if there is none.
std::filesystem::path otherEdgeFile(const std::filesystem::path& file) {
    for (const auto& [one, other] : {std::pair("left", "right"), {"Left", "Right"}, {"LEFT", "RIGHT"}}) {
        for (const std::string& name : {boost::replace_last_copy(file.filename().string(), one, other),
                                        boost::replace_last_copy(file.filename().string(), other, one)}) {
            if (std::error_code ignored; name != file.filename() && std::filesystem::is_regular_file(
                                                                        file.parent_path() / name, ignored)) {
                return file.parent_path() / name;
            }
        }
    }
    return {};
}

MapLine longestOf(const std::vector<MapLine>& lines) {
    return std::ranges::max(lines, {}, [](const MapLine& line) { return line.places.size(); });
}

} // namespace

Survey surveyMapXml(std::string_view text, const std::string& source) {
    Survey survey{.source = source, .isNoisy = true};
    const std::vector<MapLine> lines = LineFinder(text, source).find();
    const auto named = [&](const Words& words) {
        return std::ranges::find_if(lines,
                                    [&](const MapLine& line) { return Heading(line.name).hasAny(words); });
    };
    const auto left = named({"left", "inner", "inside"});
    const auto right = named({"right", "outer", "outside"});
    std::vector<MapLine> used{longestOf(lines)};
    std::size_t unused = lines.size() - 1;
    if (left != lines.end() && right != lines.end() && left != right) {
        used = {*left, *right};
        --unused;
    } else if (const std::filesystem::path other = otherEdgeFile(source); !other.empty()) {
        const std::string otherText = readFile(other);
        const bool isLeft = lowerCase(other.filename().string()).find("left") != std::string::npos;
        used.insert(isLeft ? used.begin() : used.end(),
                    longestOf(LineFinder(otherText, other.string()).find()));
        survey.notes.push_back(
            fmt::format("the other edge is taken from {}", cited(other.filename().string())));
    }
    if (unused > 0) {
        survey.notes.push_back(fmt::format("left out: {} other line{}", unused, unused == 1 ? "" : "s"));
    }
    survey.notes.emplace_back("latitude and longitude become metres north and east of the first point");
    const Vec3 origin = used.front().places.front();
    const std::vector<Vec3> first = inMetres(used.front(), origin, survey);
    used.size() == 1 ? survey.addCentreLine(first)
                     : survey.addBetween(first, oppositePoints(first, inMetres(used.back(), origin, survey)));
    return survey;
}

} // namespace pitbench
