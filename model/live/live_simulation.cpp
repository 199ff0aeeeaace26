#include "model/live/live_simulation.h"

#include "model/analysis/ending.h"

#include <boost/lockfree/spsc_queue.hpp>

#include <condition_variable>
#include <future>
#include <mutex>
#include <thread>

namespace pitbench {
namespace {

using Clock = std::chrono::steady_clock;
using Seconds = std::chrono::duration<double>;

constexpr auto publishEvery = std::chrono::milliseconds(5);
constexpr Seconds mostBacklog{0.25}; // after a longer stall, time slips and the car does not race to catch up
constexpr int ticksPerSample = 10;
constexpr double tapedSeconds = 20.0 * 60.0;
constexpr int ticksPerTrace = 2;
constexpr std::ptrdiff_t eventsShown = 4;

template <class Item>
std::vector<Item> drained(boost::lockfree::spsc_queue<Item>& queue) {
    std::vector<Item> taken;
    queue.consume_all([&](const Item& item) { taken.push_back(item); });
    return taken;
}

} // namespace

class LiveSimulation::Worker {
public:
    using Command = std::function<void(Worker&)>;

    explicit Worker(std::shared_ptr<const Parameters> parameters)
        : run(std::move(parameters)), thread_([this] { work(); }) {}

    boost::lockfree::spsc_queue<std::pair<Frame, std::uint64_t>> frames{
        64}; ///< Each with the commands obeyed.
    boost::lockfree::spsc_queue<TyreSample> samples{8192};
    boost::lockfree::spsc_queue<Trace> traces{1024};

    // Only commands touch these.
    Run run;
    Tape tape{tapedSeconds};
    ManualDriver driver;
    int runNumber = 0;
    bool playing = false;
    bool autopilot = true;
    bool quit = false;
    double timeScale = 1.0;
    Ending halt = Ending::None;
    Clock::time_point due = Clock::now();
    std::string refusal;
    Rows cellSeconds;

    void post(const Command& command) {
        while (!commands_.push(command)) {
            std::this_thread::yield();
        }
        const std::scoped_lock lock(sleep_);
        wake_.notify_one();
    }

private:
    void work() {
        while (!quit) {
            obeyed_ += commands_.consume_all([this](const Command& command) { command(*this); });
            const auto wakeAt = Clock::now() + publishEvery;
            catchUp();
            const bool published = frames.push({frame(), obeyed_});
            std::unique_lock lock(sleep_);
            const auto called = [this] { return quit || commands_.read_available() > 0; };
            if (playing || !published) {
                wake_.wait_until(lock, wakeAt, called);
            } else {
                wake_.wait(lock, called);
            }
        }
    }

    void catchUp() {
        const auto now = Clock::now();
        const auto tick =
            std::chrono::duration_cast<Clock::duration>(Seconds(run.parameters().tick / timeScale));
        due = playing ? std::max(due, now - std::chrono::duration_cast<Clock::duration>(mostBacklog)) : now;
        while (playing && due + tick <= now) {
            due += tick;
            advance();
        }
    }

    void advance() {
        const Ending before = run.record().ending;
        tape.record(run);
        if (autopilot) {
            run.advance();
        } else {
            run.advance(driver.drive(run.parameters(), run.state()));
        }
        const State& s = run.state();
        tape.record(run);
        countCell();
        const std::int64_t tick = s.steps / run.parameters().stepsPerTick;
        if (tick % ticksPerTrace == 0) {
            traces.push(traceOf(run.parameters(), s));
        }
        if (tick % ticksPerSample == 0) {
            TyreSample sample{runNumber, s.time};
            for (int wheel = 0; wheel < wheelCount; ++wheel) {
                sample.pressure[wheel] = s.tyres[wheel].pressure.value();
                sample.surface[wheel] = s.tyres[wheel].temperature.surface().value();
                for (std::size_t zone = 0; zone < zoneKeys.size(); ++zone) {
                    sample.zoneSurface[zone][wheel] = s.tyres[wheel].temperature.zones[zone].value();
                    sample.zoneDurability[zone][wheel] = s.tyres[wheel].tread[zone];
                }
            }
            samples.push(sample);
        }
        // Laps go on past their count, so that the user can keep tuning.
        const Ending ending = run.record().ending;
        const bool lapsDone = ending == Ending::Finished && run.parameters().scenario.usesTrack();
        if (run.wrecked() || (autopilot && before == Ending::None && ending != Ending::None && !lapsDone)) {
            halt = ending;
            playing = false;
        }
    }

    void countCell() {
        const Engine& engine = run.parameters().vehicle().engine;
        const PowertrainState& power = run.state().powertrain;
        if (cellSeconds.size() != engine.ecu.loads.size() ||
            cellSeconds[0].size() != engine.ecu.speeds.size()) {
            cellSeconds.assign(engine.ecu.loads.size(), std::vector(engine.ecu.speeds.size(), 0.0));
        }
        const MapPlace place = placeOnMap(engine, engine.ecu, {power.engineSpeed, power.load, power.boost});
        cellSeconds[place.load.nearest()][place.speed.nearest()] +=
            power.running ? run.parameters().tick : 0.0;
    }

    Frame frame() const {
        const auto& laps = run.record().lapTimes;
        const auto& events = run.record().events;
        return {run.sharedParameters(),
                run.state(),
                runNumber,
                playing,
                halt,
                halt == Ending::None ? "" : whyEnded(run.parameters(), run.state(), run.record()),
                laps.empty() ? 0.0 : std::ranges::min(laps),
                timeScale,
                due,
                refusal,
                {events.end() - std::min(std::ssize(events), eventsShown), events.end()},
                cellSeconds};
    }

    boost::lockfree::spsc_queue<Command> commands_{1024};
    std::uint64_t obeyed_ = 0;
    std::mutex sleep_;
    std::condition_variable wake_;
    std::jthread thread_; // last, so that it starts after the rest and is joined before it
};

LiveSimulation::LiveSimulation(std::shared_ptr<const Parameters> parameters)
    : worker_(std::make_unique<Worker>(std::move(parameters))) {}

LiveSimulation::~LiveSimulation() {
    send([](Worker& w) { w.quit = true; });
}

void LiveSimulation::send(const std::function<void(Worker&)>& command) {
    ++sent_;
    settled_ = false;
    worker_->post(command);
}

void LiveSimulation::restart(std::shared_ptr<const Parameters> parameters) {
    resume(Run(std::move(parameters)));
}

void LiveSimulation::resume(const Run& run) {
    send([run](Worker& w) {
        w.run = run;
        w.tape = Tape(tapedSeconds);
        w.driver.takeOver(run.state());
        w.halt = Ending::None;
        w.refusal.clear();
        w.cellSeconds.clear();
        ++w.runNumber;
    });
}

void LiveSimulation::change(const std::function<void(Run&)>& work) {
    send([work](Worker& w) {
        try {
            w.tape.cut();
            work(w.run);
            w.refusal.clear();
        } catch (const Refused& refusal) {
            w.refusal = refusal.what();
        }
    });
}

template <class Part>
Part LiveSimulation::copyOf(Part Worker::* part) {
    const auto copy = std::make_shared<std::promise<Part>>();
    auto handed = copy->get_future();
    send([copy, part](Worker& w) { copy->set_value(w.*part); });
    return handed.get();
}

Run LiveSimulation::snapshot() {
    return copyOf(&Worker::run);
}

Tape LiveSimulation::tape() {
    return copyOf(&Worker::tape);
}

void LiveSimulation::setPlaying(bool playing) {
    send([playing](Worker& w) {
        w.playing = playing;
        w.halt = Ending::None;
        w.due = Clock::now();
    });
}

void LiveSimulation::setTimeScale(double scale) {
    send([scale](Worker& w) { w.timeScale = scale; });
}

void LiveSimulation::setAutopilot(bool on) {
    send([on](Worker& w) {
        w.autopilot = on;
        w.driver.takeOver(w.run.state());
    });
}

void LiveSimulation::setKeys(const Keys& keys) {
    send([keys](Worker& w) { w.driver.keys = keys; });
}

void LiveSimulation::setAxes(const Axes& axes) {
    send([axes](Worker& w) { w.driver.axes = axes; });
}

void LiveSimulation::shift(int by) {
    send([by](Worker& w) { w.driver.shift(w.run.parameters(), w.run.state(), by); });
}

void LiveSimulation::toggleIgnition() {
    send([](Worker& w) { w.driver.toggleIgnition(); });
}

std::optional<Frame> LiveSimulation::takeFrame() {
    std::optional<Frame> newest;
    worker_->frames.consume_all([&](const auto& published) {
        newest = published.first;
        const bool current = published.second == sent_;
        settled_ = current && !newest->playing;
        // An older frame may still show a halt that the user has already answered.
        newest->halt = current ? newest->halt : Ending::None;
    });
    return newest;
}

std::vector<TyreSample> LiveSimulation::takeSamples() {
    return drained(worker_->samples);
}

std::vector<Trace> LiveSimulation::takeTraces() {
    return drained(worker_->traces);
}

} // namespace pitbench
