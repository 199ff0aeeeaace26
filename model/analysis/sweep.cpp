#include "model/analysis/sweep.h"

#include "model/analysis/stint.h"
#include "model/schema/diagnostic.h"
#include "model/units/number_text.h"

#include <fmt/core.h>
#include <tbb/info.h>
#include <tbb/parallel_pipeline.h>
#include <tbb/task_arena.h>

#include <atomic>

namespace pitbench {

Sweep::Sweep(std::shared_ptr<const Parameters> base, std::vector<SweepAxis> axes)
    : base_(std::move(base)), axes_(std::move(axes)) {
    for (const SweepAxis& axis : axes_) {
        if (std::ranges::count(axes_, axis.field, &SweepAxis::field) > 1) {
            throw BadInput(axis.field->path, "this field is varied twice");
        }
        if (axis.stops.size() > mostSweepRuns / size_) {
            throw BadInput("sweep",
                           fmt::format("there are more combinations than the limit of {}", mostSweepRuns));
        }
        size_ *= std::max<std::size_t>(axis.stops.size(), 1);
    }
}

void Sweep::hold(const Field& field) {
    if (std::ranges::count(axes_, &field, &SweepAxis::field) == 0) {
        const Scenario& scenario = base_->scenario;
        held_.push_back({&field,
                         {field.holdsValue()
                              ? SweepAxis::Stop{"", field.get(scenario)}
                              : SweepAxis::Stop{.label = "", .preset = field.nestedIn(scenario).clone()}}});
    }
}

Scenario Sweep::scenarioAt(const std::vector<std::size_t>& stops) const {
    std::vector<std::pair<const Field*, const SweepAxis::Stop*>> changes;
    changes.reserve(held_.size() + axes_.size());
    for (const SweepAxis& axis : held_) {
        changes.emplace_back(axis.field, &axis.stops.front());
    }
    for (std::size_t axis = 0; axis < axes_.size(); ++axis) {
        changes.emplace_back(axes_[axis].field, &axes_[axis].stops[stops[axis]]);
    }
    // Table order puts each preset before the fields in it.
    std::ranges::sort(changes);
    Scenario scenario = base_->scenario;
    for (const auto& change : changes) {
        const Field& field = *change.first;
        if (const SweepAxis::Stop& stop = *change.second; stop.preset) {
            field.locate(scenario).assign(*stop.preset);
        } else {
            try {
                checkValue(field, stop.value);
            } catch (const BadValue& error) {
                throw BadInput(scenario.name, field.path + ": " + error.what());
            }
            field.set(scenario, stop.value);
        }
    }
    return scenario;
}

SweepRow Sweep::rowAt(std::size_t index, const Progress& progress) const {
    SweepRow row{.index = index, .stops = std::vector<std::size_t>(axes_.size())};
    row.figures.resize(columns().size());
    for (std::size_t axis = axes_.size(); axis-- > 0; index /= axes_[axis].stops.size()) {
        row.stops[axis] = index % axes_[axis].stops.size();
    }
    try {
        const auto parameters =
            std::make_shared<const Parameters>(compile(scenarioAt(row.stops), base_.get()));
        Run run(parameters);
        drive(run, progress, [] { return true; });
        row.ending = run.record().ending;
        row.problem = run.record().divergence;
        if (row.problem.empty()) {
            const Handling handling = handling_ ? testHandling(*parameters, progress) : Handling();
            std::ranges::transform(columns(), row.figures.begin(), [&](const Figure& figure) {
                return figure.test == nullptr ? figure.read(run) : figure.read(handling);
            });
        }
    } catch (const BadInput& error) {
        row.problem = error.diagnostics().front().message;
    }
    return row;
}

void Sweep::run(const std::function<void(const SweepRow&)>& take, int threads, Shard shard,
                const Progress& progress) const {
    const std::size_t first = shard.rowsOf(size_).first;
    const std::size_t end = shard.rowsOf(size_).second;
    std::atomic<std::size_t> done = 0;
    const Progress overall = [&](double /*shareOfOneRun*/) {
        progress(static_cast<double>(done) / (end - first));
    };

    const int cores = tbb::info::default_concurrency();
    tbb::task_arena arena(threads > 0 ? std::min(threads, cores) : cores);
    arena.execute([&] {
        constexpr std::size_t rowsInHandPerThread = 8; // so that one long run does not hold the others up
        std::size_t next = first;
        const auto deal = [&](tbb::flow_control& flow) {
            if (next == end) {
                flow.stop();
            }
            return next++;
        };
        tbb::parallel_pipeline(
            rowsInHandPerThread * arena.max_concurrency(),
            tbb::make_filter<void, std::size_t>(tbb::filter_mode::serial_in_order, deal) &
                tbb::make_filter<std::size_t, SweepRow>(
                    tbb::filter_mode::parallel,
                    [&](std::size_t index) { return rowAt(index, progress ? overall : Progress()); }) &
                tbb::make_filter<SweepRow, void>(tbb::filter_mode::serial_in_order, [&](const SweepRow& row) {
                    take(row);
                    ++done;
                }));
    });
}

} // namespace pitbench
