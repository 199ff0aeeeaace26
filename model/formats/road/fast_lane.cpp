#include "model/formats/road/fast_lane.h"

#include "model/schema/diagnostic.h"

#include <boost/endian/conversion.hpp>
#include <fmt/core.h>

#include <bit>

namespace pitbench {
namespace {

// In words of four bytes: a header, the points, their count again, and each point's details.
constexpr std::size_t headerWords = 4;
constexpr std::size_t pointWords = 5;
constexpr std::size_t detailWords = 18;
constexpr std::size_t toLeft = 5;
constexpr std::size_t toRight = 6;
constexpr std::size_t groundNormal = 9;

class WordReader {
public:
    WordReader(std::string_view bytes, const std::string& source) : bytes_(bytes), source_(&source) {}

    std::size_t size() const { return bytes_.size() / 4; }

    std::uint32_t whole(std::size_t word) const {
        if (word >= size()) {
            throw BadInput(*source_,
                           fmt::format("the file ends at byte {}, before its points do; is it cut short?",
                                       bytes_.size()));
        }
        return boost::endian::load_little_u32(reinterpret_cast<const unsigned char*>(bytes_.data()) +
                                              4 * word);
    }

    double number(std::size_t word) const {
        const double value = std::bit_cast<float>(whole(word));
        if (!Range{-1e7, 1e7}.contains(value)) {
            throw BadInput(*source_, fmt::format("byte {}: this is not a usable number", 4 * word));
        }
        return value;
    }

    /// The game's axes are right-handed, with y up.
    Vec3 vector(std::size_t word) const { return {number(word), -number(word + 2), number(word + 1)}; }

private:
    std::string_view bytes_;
    const std::string* source_;
};

} // namespace

Survey surveyFastLane(std::string_view bytes, const std::string& source) {
    const WordReader words(bytes, source);
    if (words.whole(0) != 7) {
        throw BadInput(source, fmt::format("byte 0: this is not version 7 of Assetto Corsa's line, but {}",
                                           words.whole(0)));
    }
    const std::size_t count = words.whole(1);
    std::vector<Vec3> line;
    line.reserve(std::min(count, words.size()));
    for (std::size_t i = 0; i < count; ++i) {
        line.push_back(words.vector(headerWords + pointWords * i));
    }
    Survey survey{source};
    const std::size_t details = headerWords + pointWords * count + 1;
    std::array<std::vector<Vec3>, 2> edges;
    for (std::size_t i = 0; i < count && details <= words.size() && words.whole(details - 1) == count; ++i) {
        const std::size_t detail = details + detailWords * i;
        const Vec2 chord = (line[std::min(i + 1, count - 1)] - line[std::max<std::size_t>(i, 1) - 1]).plan();
        const Vec3 normal = words.vector(detail + groundNormal);
        if (norm(chord) > 0.0 && words.number(detail + toLeft) + words.number(detail + toRight) >= 2.0) {
            const Vec2 left = leftOf(direction(chord));
            const Vec3 across{left.x, left.y, normal.z > 0.5 ? -dot(normal.plan(), left) / normal.z : 0.0};
            edges[0].push_back(line[i] + words.number(detail + toLeft) * across);
            edges[1].push_back(line[i] - words.number(detail + toRight) * across);
        }
    }
    if (2 * edges[0].size() < count) {
        survey.notes.emplace_back("the file has no edges, so its racing line is taken as the centre line");
        survey.addCentreLine(line);
        return survey;
    }
    if (edges[0].size() < count) {
        survey.notes.push_back(fmt::format("{} points without edges are left out", count - edges[0].size()));
    }
    survey.addBetween(edges[0], edges[1]);
    survey.isNoisy = true;
    survey.notes.emplace_back("left out: the game's racing line, speeds and pedals");
    return survey;
}

} // namespace pitbench
