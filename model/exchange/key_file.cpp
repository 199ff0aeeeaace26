#include "model/exchange/key_file.h"

#include "model/formats/text_lines.h"
#include "model/schema/diagnostic.h"
#include "model/units/number_text.h"
#include "model/units/text.h"

#include <fmt/format.h>

#include <algorithm>

namespace pitbench {

std::string_view beforeComment(std::string_view line, const std::vector<std::string_view>& marks) {
    const auto firstMark = [&](std::size_t from) {
        std::size_t first = line.size();
        for (const std::string_view mark : marks) {
            first = std::min(first, line.find(mark, from));
        }
        return first;
    };
    std::size_t end = firstMark(0);
    const std::size_t equals = line.find('=');
    if (equals < end && trimmed(line.substr(equals + 1)).starts_with('\'')) {
        const std::size_t closing = line.find('\'', line.find('\'', equals) + 1);
        end = closing == std::string_view::npos ? end : firstMark(closing);
    }
    return trimmed(line.substr(0, end));
}

KeyFile::KeyFile(std::string_view text, std::string source, const std::vector<std::string_view>& commentMarks)
    : source_(std::move(source)) {
    const TextLines lines(text, source_);
    std::string section;
    for (const std::string_view line : lines.all()) {
        ++lines_;
        readLine(beforeComment(line, commentMarks), section);
    }
    if (!lines.all().back().empty()) {
        unfinished_ = section;
        const std::string_view last = beforeComment(lines.all().back(), commentMarks);
        endsInsideEntry_ = !last.empty() && last.find('=') >= last.size() - 1;
    }
}

void KeyFile::readLine(std::string_view line, std::string& section) {
    if (line.starts_with('[')) {
        if (line.find(']') == std::string_view::npos) {
            refuse(nullptr, fmt::format("the heading {} has no ']'; is the file cut short?", cited(line)));
        }
        section = upperCase(trimmed(line.substr(1, line.find(']') - 1)));
        if (seenSections_.insert(section).second) {
            sections_.push_back(section);
        }
    } else if (const std::size_t equals = line.find('='); equals != std::string_view::npos) {
        std::string_view value = trimmed(line.substr(equals + 1));
        if (value.size() > 1 && value.front() == value.back() && value.find_first_of("'\"") == 0) {
            value = trimmed(value.substr(1, value.size() - 2));
        }
        if (!value.empty()) {
            const std::string key = upperCase(trimmed(line.substr(0, equals)));
            Entry& entry = entries_[{key, section}];
            if (entry.line > 0 && entry.value != value && replaced_.size() < 100) {
                replaced_.push_back(
                    fmt::format("{} on line {}, as line {} sets it again", cited(key), entry.line, lines_));
            }
            entry = {key, std::string(value), lines_};
            mark_.observe(value);
        }
    }
}

const KeyFile::Entry* KeyFile::find(std::string_view section, std::string_view key) const {
    const auto found = entries_.find({std::string(key), std::string(section)});
    return found == entries_.end() ? nullptr : &found->second;
}

const KeyFile::Entry* KeyFile::findAnywhere(std::string_view section, std::string_view key) const {
    if (const Entry* proper = find(section, key)) {
        return proper;
    }
    const Entry* first = nullptr;
    for (auto at = entries_.lower_bound({std::string(key), ""});
         at != entries_.end() && at->first.first == key; ++at) {
        first = first == nullptr || at->second.line < first->line ? &at->second : first;
    }
    return first;
}

std::string KeyFile::text(const Entry* entry) {
    if (entry == nullptr) {
        return {};
    }
    entry->used = true;
    return entry->value;
}

std::optional<double> KeyFile::number(const Entry* entry) const {
    return text(entry).empty() ? std::nullopt : peek(entry);
}

std::vector<std::string> KeyFile::unused(const std::function<bool(const std::string&)>& apart) const {
    const auto shown = [](const std::string& name) {
        return isUtf8(name) && name.size() <= 60 ? name : cited(name);
    };
    std::map<std::string, std::map<int, std::string>> bySection;
    for (const auto& [place, entry] : entries_) {
        if (!entry.used) {
            bySection[place.second][entry.line] = shown(entry.key);
        }
    }
    std::vector<std::string> lines = replaced_;
    std::vector<std::string> others;
    for (const auto& [section, keys] : bySection) {
        if (apart && apart(section)) {
            others.push_back(fmt::format("[{}]", shown(section)));
            continue;
        }
        std::string& line = lines.emplace_back(fmt::format("Not used in [{}]:", shown(section)));
        for (const auto& [at, key] : keys) {
            line += (line.ends_with("]:") ? " " : ", ") + key;
        }
    }
    if (!others.empty()) {
        lines.push_back(fmt::format("Not used, being for others: {}", fmt::join(others, ", ")));
    }
    return lines;
}

std::optional<double> KeyFile::peek(const Entry* entry) const {
    if (entry == nullptr) {
        return std::nullopt;
    }
    std::string digits = entry->value;
    if (const std::size_t fortran = digits.find_first_of("dD"); fortran != std::string::npos) {
        digits[fortran] = 'e';
    }
    if (const std::optional<double> number = plainNumber(mark_.normalised(digits))) {
        return number;
    }
    try {
        return parseAmount(entry->value, unit::none);
    } catch (const BadValue& error) {
        refuse(entry, entry->key + ": " + error.what());
    }
}

bool KeyFile::hasSection(std::string_view section) const {
    return seenSections_.contains(section);
}

void KeyFile::refuse(const Entry* entry, const std::string& message) const {
    throw BadInput(source_, entry == nullptr ? lines_ : entry->line, 1, message);
}

} // namespace pitbench
