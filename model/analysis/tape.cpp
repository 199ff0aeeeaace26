#include "model/analysis/tape.h"

#include "model/sim/step.h"

namespace pitbench {
namespace {

constexpr std::size_t ticksInPiece = 200;
constexpr double mostPiecesPerSecond = 2.0; // each edit starts one, and keeps its parameters alive

} // namespace

Tape::Tape(std::deque<Piece> pieces) : pieces_(std::move(pieces)) {
    play(pieces_.back().first.state.time, HUGE_VAL, [this](const auto&, const State& s) { end_ = s.time; });
}

void Tape::record(const Run& run) {
    const State& s = run.state();
    if (!pieces_.empty() && s.time <= end_) {
        return; // a wrecked car takes no tick
    }
    end_ = s.time;
    // The autopilot's orders at the station change the state between ticks, and each leaves an event.
    const bool serviced = std::exchange(events_, run.record().events.size()) != events_;
    if (std::exchange(cut_, false) || serviced || pieces_.back().first.parameters != run.sharedParameters() ||
        pieces_.back().inputs.size() + 1 == ticksInPiece) {
        if (!pieces_.empty()) {
            pieces_.back().inputs.shrink_to_fit();
        }
        pieces_.push_back({{run.sharedParameters(), s}, {}});
    } else {
        pieces_.back().inputs.push_back(s.input);
    }
    while (end_ - start() > longest_ || pieces_.size() > mostPiecesPerSecond * longest_) {
        pieces_.pop_front();
    }
}

void Tape::play(
    double from, double to,
    const std::function<void(const std::shared_ptr<const Parameters>&, const State&)>& each) const {
    const auto startOf = [](const Piece& piece) { return piece.first.state.time; };
    auto piece = std::ranges::upper_bound(pieces_, from, {}, startOf);
    to = std::max(to, start());
    for (piece -= piece == pieces_.begin() ? 0 : 1; piece != pieces_.end() && startOf(*piece) <= to;
         ++piece) {
        const Parameters& p = *piece->first.parameters;
        State s = piece->first.state;
        for (auto input = piece->inputs.begin(); s.time <= to; ++input) {
            if (s.time + 1.001 * p.tick > from) {
                each(piece->first.parameters, s);
            }
            if (input == piece->inputs.end()) {
                break;
            }
            stepTick(p, s, *input);
        }
    }
}

Tape::Moment Tape::at(double time) const {
    Moment moment;
    time = std::clamp(time, start(), end_);
    play(time, time, [&](const std::shared_ptr<const Parameters>& p, const State& s) { moment = {p, s}; });
    return moment;
}

} // namespace pitbench
