#include "model/live/forecaster.h"

#include "model/schema/diagnostic.h"
#include "model/schema/diff.h"

namespace pitbench {

Forecaster::Forecaster(std::function<void(const Report&)> deliver)
    : deliver_(std::move(deliver)), thread_([this](const std::stop_token& stop) { work(stop); }) {}

std::uint64_t Forecaster::request(std::shared_ptr<const Parameters> now,
                                  std::shared_ptr<const Scenario> saved) {
    const std::scoped_lock lock(mutex_);
    waiting_ = {++newest_, std::move(now), std::move(saved)};
    wake_.notify_one();
    return newest_;
}

void Forecaster::work(const std::stop_token& stop) {
    std::unique_lock lock(mutex_);
    while (wake_.wait(lock, stop, [this] { return waiting_.has_value(); }) && !stop.stop_requested()) {
        const Request request = std::exchange(waiting_, std::nullopt).value_or(Request{});
        lock.unlock();
        try {
            answer(request, [&](double /*share*/) {
                if (stop.stop_requested() || newest_ != request.number) {
                    throw Cancelled();
                }
            });
        } catch (const Cancelled&) { // NOLINT(bugprone-empty-catch): the next request is waiting
        }
        lock.lock();
    }
}

void Forecaster::answer(const Request& request, const Progress& progress) {
    const bool known = baseline_.scenario == request.saved;
    const bool unchanged = !known && identical(request.now->scenario, *request.saved);
    Baseline fresh{request.saved};
    const Forecast whole = forecast(request.now, progress, [&](const Forecast& early) {
        fresh.early = unchanged ? std::optional(early) : std::nullopt;
        deliver_({request.number, early, known ? baseline_.early : fresh.early});
    });
    if (unchanged) {
        fresh.whole = whole;
    } else if (!known) {
        deliver_({request.number, whole, std::nullopt});
        try {
            fresh.whole =
                forecast(std::make_shared<const Parameters>(compile(*request.saved, request.now.get())),
                         progress, [&](const Forecast& early) { fresh.early = early; });
        } catch (const BadInput&) { // NOLINT(bugprone-empty-catch): saved presets need not fit together
        }
    }
    if (!known) {
        baseline_ = std::move(fresh);
    }
    deliver_({request.number, whole, baseline_.whole});
}

} // namespace pitbench
