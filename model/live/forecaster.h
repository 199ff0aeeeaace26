#pragma once

#include "model/analysis/forecast.h"

#include <condition_variable>
#include <mutex>
#include <thread>

namespace pitbench {

/// Forecasts on a thread of its own. A newer request cancels the one in progress.
class Forecaster {
public:
    struct Report {
        std::uint64_t request = 0;
        Forecast now;
        std::optional<Forecast>
            saved; ///< At the same stage; empty until it is known, or if it cannot be run.
    };

    /// `deliver` is called on the forecaster's thread: for the first lap, for the whole run, and once more if
    /// the saved version had yet to be run.
    explicit Forecaster(std::function<void(const Report&)> deliver);

    /// Returns the request's number. The saved version is run again only when it is another object.
    std::uint64_t request(std::shared_ptr<const Parameters> now, std::shared_ptr<const Scenario> saved);

private:
    struct Request {
        std::uint64_t number = 0;
        std::shared_ptr<const Parameters> now;
        std::shared_ptr<const Scenario> saved;
    };
    struct Baseline {
        std::shared_ptr<const Scenario> scenario;
        std::optional<Forecast> early{};
        std::optional<Forecast> whole{};
    };

    void work(const std::stop_token& stop);
    void answer(const Request& request, const Progress& progress);

    std::function<void(const Report&)> deliver_;
    Baseline baseline_;
    std::mutex mutex_;
    std::condition_variable_any wake_;
    std::optional<Request> waiting_;
    std::atomic<std::uint64_t> newest_ = 0;
    std::jthread thread_; // last, so that it starts after the rest and is joined before it
};

} // namespace pitbench
