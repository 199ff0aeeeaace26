#include "model/formats/text_lines.h"

#include "model/formats/files.h"
#include "model/schema/diagnostic.h"
#include "model/units/text.h"

#include <fmt/core.h>

#include <algorithm>
#include <array>

namespace pitbench {
namespace {

constexpr std::ptrdiff_t mostLines = 1'000'000;

} // namespace

TextLines::TextLines(std::string_view text, const std::string& source) {
    if (text.find('\0') != std::string_view::npos) {
        throw BadInput(source, 1, 1,
                       "the file is not UTF-8 text; save it as UTF-8 ('CSV UTF-8' in a spreadsheet)");
    }
    constexpr std::array<std::pair<std::string_view, char>, 5> plainer{
        {{"\r\n", '\n'}, {"\r", '\n'}, {"\u00A0", ' '}, {"\u202F", ' '}, {"−", '-'}}};
    text = withoutByteOrderMark(text);
    text_.reserve(text.size());
    while (!text.empty()) {
        const auto* found = static_cast<signed char>(text.front()) >= ' '
                                ? plainer.end()
                                : std::ranges::find_if(plainer, [&](const auto& pair) {
                                      return text.starts_with(pair.first);
                                  });
        text_ += found == plainer.end() ? text.front() : found->second;
        text.remove_prefix(found == plainer.end() ? 1 : found->first.size());
    }
    if (std::ranges::count(text_, '\n') > mostLines) {
        throw BadInput(source, fmt::format("the file has more than the limit of {} lines", mostLines));
    }
    lines_ = split(text_, '\n');
}

} // namespace pitbench
