#include "model/formats/csv_heading.h"

#include "model/units/text.h"

#include <boost/algorithm/string/replace.hpp>
#include <fmt/format.h>

#include <algorithm>
#include <array>

namespace pitbench {
namespace {

constexpr std::size_t longestHeading = 200;

/// Lower-case words, split at marks and where "camelCase" changes.
std::vector<std::string> wordsIn(std::string_view text, bool withDigits) {
    std::string spaced;
    char previous = ' ';
    for (const char c : text) {
        spaced += previous >= 'a' && previous <= 'z' && c >= 'A' && c <= 'Z' ? " " : "";
        spaced += previous = c;
    }
    spaced = lowerCase(spaced) + ' ';
    using Spelling = std::pair<const char*, const char*>;
    for (const auto& [written, word] : {Spelling{"%", " percent "},
                                        {"°", " deg "},
                                        {"α", " alpha "},
                                        {"κ", " kappa "},
                                        {"γ", " gamma "},
                                        {"µ", "u"},
                                        {"μ", "u"},
                                        {"²", "2"},
                                        {"-1 ", " "},
                                        // These may end a run-on word, as in CYCMPS.
                                        {"cycmps", "cyc mps"},
                                        {"cycsecs", "cyc secs"},
                                        {"speedm", "speed m"},
                                        {"speedk", "speed k"},
                                        {"timem", "time m"}}) {
        boost::replace_all(spaced, written, word);
    }
    std::ranges::replace_if(
        spaced, [&](char c) { return (c < 'a' || c > 'z') && (!withDigits || c < '0' || c > '9'); }, ' ');
    std::vector<std::string> words;
    for (const std::string_view word : split(spaced, ' ')) {
        words.insert(words.end(), word.empty() ? 0 : 1, std::string(word));
    }
    return words;
}

bool isPartOf(std::string_view word, const Words& names) {
    return std::ranges::any_of(
        names, [&](std::string_view name) { return std::ranges::count(split(name, ' '), word) > 0; });
}

/// Words that say nothing against a column being the one that its name suggests.
bool isPlain(std::string_view word, const Words& names) {
    constexpr std::array plain{
        "act",    "centerline", "centreline", "actual", "angle",   "avg",    "car",      "center",
        "centre", "coord",      "coordinate", "cyc",    "cycle",   "edge",   "elapsed",  "filtered",
        "force",  "gps",        "ground",     "in",     "local",   "mean",   "measured", "of",
        "per",    "pos",        "position",   "raw",    "road",    "target", "test",     "tire",
        "tr",     "track",      "tyre",       "veh",    "vehicle", "w",      "width",    "world"};
    return std::ranges::count(plain, word) > 0 || isPartOf(word, names);
}

} // namespace

Heading::Heading(std::string_view text) {
    text = text.substr(0, longestHeading);
    words_ = fmt::format(" {} ", fmt::join(wordsIn(text, false), " "));
    std::string outside;
    for (std::size_t open = 0; (open = text.find_first_of("([{")) != std::string_view::npos;) {
        const std::size_t close = std::min(text.find_first_of(")]}", open), text.size());
        outside += fmt::format("{} ", text.substr(0, open));
        brackets_.emplace_back(trimmed(text.substr(open + 1, close - open - 1)));
        text.remove_prefix(std::min(close + 1, text.size()));
    }
    outside_ = wordsIn(outside + std::string(text), true);
}

bool Heading::has(std::string_view phrase) const {
    return words_.find(fmt::format(" {} ", phrase)) != std::string::npos;
}

bool Heading::hasAny(const Words& phrases) const {
    return std::ranges::any_of(phrases, [&](std::string_view phrase) { return has(phrase); });
}

Heading::Stated Heading::unitInBrackets(std::string_view family, const Words& names) const {
    const auto plain = [&](const std::string& word) { return isPlain(word, names); };
    std::string other;
    for (const std::string& inside : brackets_) {
        // As in "(ft)", "(in ft)" and "(GPS, km/h)".
        for (const std::string_view part : split(inside, ',')) {
            const std::string_view name =
                trimmed(part).substr(lowerCase(trimmed(part)).starts_with("in ") ? 3 : 0);
            if (const Unit* unit = findUnit(name, family)) {
                return {unit};
            }
            other = std::ranges::all_of(wordsIn(name, true), plain) ? other : name;
        }
    }
    return {.other = other};
}

Heading::Stated Heading::unitIn(std::string_view family, const Words& names) const {
    const auto [bracketed, other] = unitInBrackets(family, names);
    if (bracketed != nullptr) {
        return {bracketed};
    }
    // The longest run of words at the end that is a unit, so that "km h" is not taken for "h".
    for (std::size_t first = outside_.size() - std::min<std::size_t>(outside_.size(), 4);
         first < outside_.size(); ++first) {
        const std::string tail = fmt::format(
            "{}", fmt::join(outside_.begin() + static_cast<std::ptrdiff_t>(first), outside_.end(), " "));
        const Unit* unit = findUnit(tail, family);
        if (unit != nullptr && unit != &unit::none && findUnit(other) == nullptr) {
            return {unit};
        }
        if (first > 0 && (tail.size() > 1 || tail == "g") && !isPlain(tail, names) &&
            findUnit(tail) != nullptr) {
            return {.other = tail};
        }
    }
    for (const std::string& word : other.empty() ? outside_ : std::vector<std::string>()) {
        if (const Unit* unit = word == "in" ? nullptr : findUnit(word, family);
            unit != nullptr && unit != &unit::none) {
            return {unit};
        }
    }
    return {.other = other};
}

int Heading::strangeWords(const Words& names) const {
    return static_cast<int>(std::ranges::count_if(outside_, [&](const std::string& word) {
        return !isPlain(word, names) && findUnit(word) == nullptr;
    }));
}

} // namespace pitbench
