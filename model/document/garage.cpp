#include "model/document/garage.h"

#include "model/document/off_thread.h"
#include "model/document/qt_text.h"
#include "model/schema/diagnostic.h"
#include "model/schema/diff.h"

namespace pitbench {
namespace {

/// Whether the two differ in something that a run reads only as it starts, or that it cannot outlive.
bool startsDifferently(const Scenario& a, const Scenario& b) {
    return a.track.points != b.track.points || a.driver.task != b.driver.task;
}

/// The racing line takes about a millisecond a kilometre.
bool isSlowToLayOut(const Track& track) {
    return track.length() > unit::metre(20e3);
}

} // namespace

Garage::Garage(Library& library, Document* scenario, QObject* parent)
    : QObject(parent), library_(&library), scenario_(scenario) {
    connect(&library, &Library::documentChanged, this, [this](const Document* document) {
        if (holds(document)) {
            rebuild(false);
        }
    });
    rebuild(true);
}

Document* Garage::boundTo(const std::string& slot) const {
    return slot.empty() ? scenario_ : slots_.at(slot).document;
}

bool Garage::holds(const Document* document) const {
    return document == scenario_ ||
           std::ranges::any_of(slots_, [&](const auto& slot) { return slot.second.document == document; });
}

void Garage::bind(const std::string& slot, Document* document) {
    if (boundTo(slot) == document) {
        return;
    }
    if (slot.empty()) {
        scenario_ = document;
        slots_.clear();
    } else {
        slots_.at(slot).document = document;
    }
    rebuild(slot.empty() || slot == "vehicle");
}

void Garage::use(Document* document) {
    if (document->kind() == Scenario::table().kind) {
        bind("", document);
    }
    for (const Field& field : Scenario::table().fields) {
        if (field.nested != nullptr && field.nested->kind == document->kind() &&
            !field.path.starts_with("stop.")) {
            bind(field.path, document);
        }
    }
}

std::pair<Document*, const Field*> Garage::ownerOf(const std::string& slot) const {
    for (std::string outer = slot; !outer.empty(); outer = Scenario::table().at(outer).parentPath()) {
        if (const auto found = slots_.find(outer);
            found != slots_.end() && found->second.document != nullptr) {
            Document* document = found->second.document;
            return {document, outer == slot
                                  ? nullptr
                                  : &document->definition().schema().at(slot.substr(outer.size() + 1))};
        }
    }
    return {scenario_, &Scenario::table().at(slot)};
}

Scenario Garage::compose() {
    auto scenario = dynamic_cast<const Scenario&>(scenario_->definition());
    for (const Field& field : Scenario::table().fields) {
        if (field.type != Field::Type::Preset) {
            continue;
        }
        Slot& slot = slots_[field.path];
        Definition& held = field.locate(scenario);
        if (slot.inherited == nullptr || !identical(*slot.inherited, held)) {
            slot = {held.clone(), library_->sourceOf(held)};
        }
        if (slot.document != nullptr) {
            held.assign(slot.document->definition());
        }
    }
    return scenario;
}

const std::shared_ptr<const Scenario>& Garage::savedScenario() {
    std::vector parts{scenario_->sharedSaved()};
    for (const auto& [path, slot] : slots_) {
        parts.push_back(slot.document == nullptr ? nullptr : slot.document->sharedSaved());
    }
    if (std::exchange(savedParts_, parts) != parts) {
        auto scenario = std::make_shared<Scenario>(dynamic_cast<const Scenario&>(scenario_->saved()));
        for (const Field& field : Scenario::table().fields) {
            const auto slot = slots_.find(field.path);
            // A slot that an unsaved edit has filled keeps what was saved in it, until another stands in.
            if (slot != slots_.end() && slot->second.document != nullptr &&
                (identical(*slot->second.inherited, field.locate(*scenario)) ||
                 !identical(*slot->second.inherited, slot->second.document->saved()))) {
                field.locate(*scenario).assign(slot->second.document->saved());
            }
        }
        saved_ = std::move(scenario);
    }
    return saved_;
}

std::pair<Document*, QString> Garage::edit(const QString& description,
                                           const std::vector<std::pair<const Field*, Value>>& changes) {
    std::vector<std::pair<Document*, std::function<void(Definition&)>>> owned;
    for (const auto& change : changes) {
        const auto [document, inside] = ownerOf(change.first->path);
        for (const auto& [path, slot] : slots_) {
            const Field& beside = Scenario::table().at(path);
            const bool standsIn =
                slot.document != nullptr && !identical(*slot.inherited, slot.document->saved());
            if (standsIn && !beside.parentPath().empty() &&
                beside.parentPath() == change.first->parentPath()) {
                const std::string held = path.substr(change.first->path.size() - inside->path.size());
                owned.emplace_back(document, [held, preset = slot.document->sharedSaved()](Definition& d) {
                    d.schema().at(held).locate(d).assign(*preset);
                });
            }
        }
        owned.emplace_back(document,
                           [field = inside, &change](Definition& d) { field->set(d, change.second); });
    }
    std::pair<Document*, QString> result;
    for (auto first = owned.begin(); first != owned.end() && result.second.isEmpty(); ++first) {
        result.first = first->first;
        result.second = result.first->edit(description, [&](Definition& definition) {
            for (const auto& [document, change] : owned) {
                if (document == result.first) {
                    change(definition);
                }
            }
        });
    }
    return result;
}

void Garage::rebuild(bool restart) {
    const Scenario scenario = compose();
    const int ticket = ++rebuilds_;
    restartOwed_ = restartOwed_ || restart;
    std::shared_ptr<const Parameters> next;
    QString problem;
    const auto work = [&, earlier = parameters_] {
        try {
            next = std::make_shared<const Parameters>(compile(scenario, earlier.get()));
        } catch (const BadInput& error) {
            problem = toQt(error.diagnostics().front().message);
        }
    };
    isSlowToLayOut(scenario.track) ? offThread(work) : work();
    if (ticket != rebuilds_) {
        return; // a later change came during the wait
    }
    problem_ = problem;
    if (next == nullptr) {
        emit changed(false);
        return;
    }
    restart = std::exchange(restartOwed_, false) || startsDifferently(parameters_->scenario, scenario);
    parameters_ = std::move(next);
    emit changed(restart);
}

} // namespace pitbench
