#include "model/document/garage.h"

#include "model/document/qt_text.h"
#include "model/schema/diagnostic.h"

namespace pitbench {
namespace {

constexpr auto firstScenario = "hot-lap";

/// Whether the two differ in something that a run reads only as it starts, or that it cannot outlive.
bool startsDifferently(const Scenario& a, const Scenario& b) {
    return a.identity != b.identity || a.vehicle.identity != b.vehicle.identity ||
           a.track.points != b.track.points || a.track.closed != b.track.closed ||
           a.driver.task != b.driver.task;
}

/// The racing line takes about a millisecond a kilometre.
bool isSlowToLayOut(const Track& track) {
    return track.length() > unit::metre(20e3);
}

const Field* slotNamed(const std::string& slot) {
    return slot.empty() ? nullptr : &Scenario::table().at(slot);
}

bool isPartOfCar(const Field* slot) {
    return slotNamed("vehicle")->contains(slot);
}

std::pair<std::shared_ptr<const Parameters>, QString> compiled(const Scenario& scenario,
                                                               const Parameters* earlier) try {
    return {std::make_shared<const Parameters>(compile(scenario, earlier)), {}};
} catch (const BadInput& error) {
    return {nullptr, toQt(error.diagnostics().front().message)};
}

} // namespace

Garage::Garage(Library& library, QObject* parent)
    : QObject(parent), library_(&library), scenario_(library.find(firstScenario)) {
    connect(&library, &Library::relisted, this, &Garage::dropRemoved);
    connect(&library, &Library::changed, this, [this] {
        if (partsNow() != parts_) {
            rebuild();
        }
    });
    rebuild();
}

Garage::Route Garage::trace(const Field* slot) const {
    Place at{scenario_, slot};
    for (const auto& [field, standIn] : standIns_) {
        if (standIn.isNeeded() && (field == slot || field->contains(slot))) {
            at = {standIn.document, field->inner(slot)};
        }
    }
    Route route;
    const auto claim = [&](Place& role, bool condition) {
        role = role.document == nullptr && condition ? at : role;
    };
    for (int depth = 0; at.field != nullptr; ++depth) {
        const Recipe& recipe = at.document->recipe();
        const Field* named = at.field;
        while (named != nullptr && !recipe.sources.contains(named)) {
            named = named->slot();
        }
        Document* next = recipe.sources.contains(named) ? library_->find(recipe.sources.at(named)) : nullptr;
        const bool ends = next == nullptr || depth > longestReferenceChain ||
                          next->recipe().schema != (named == nullptr ? recipe.schema : named->nested);
        claim(route.editor, ends || recipe.overrides(*at.field));
        claim(route.holder, ends || recipe.overrides(*at.field) || named == at.field || named == nullptr);
        if (ends) {
            return route;
        }
        at = {next, named == nullptr ? at.field : named->inner(at.field)};
    }
    claim(route.editor, true);
    route.source = at.document;
    return route;
}

Document* Garage::boundTo(const std::string& slot) const {
    return trace(slotNamed(slot)).source;
}

std::vector<std::string> Garage::slotsOf(const Document* document) const {
    std::vector<std::string> found(document == scenario_ ? 1 : 0);
    for (const Field& field : Scenario::table().fields) {
        if (field.nested == document->recipe().schema && trace(&field).source == document) {
            found.push_back(field.path);
        }
    }
    return found;
}

std::vector<std::pair<std::string, Document*>> Garage::choices() const {
    std::vector<std::pair<std::string, Document*>> chosen{{"", scenario_}};
    for (const auto& [field, standIn] : standIns_) {
        chosen.emplace_back(field->path, standIn.document);
    }
    return chosen;
}

void Garage::bind(const std::string& slot, Document* document) {
    const Field* field = slotNamed(slot);
    const Route route = trace(field);
    if (field != nullptr && !isPartOfCar(field)) {
        if (route.source != document) {
            standIns_.erase(standIns_.lower_bound(field), standIns_.lower_bound(field->end));
        }
        standIns_[field] = {document};
        rebuild();
    } else if (route.source != document && field == nullptr) {
        changeScenario(document);
        rebuild();
    } else if (route.source != document) {
        emit edited(route.holder.document, route.holder.document->link(*route.holder.field, *document));
    }
}

void Garage::changeScenario(Document* scenario) {
    std::map<const Field*, StandIn> kept;
    for (const char* slot : {"setup", "setup.front.tyre", "setup.rear.tyre", "vehicle"}) {
        const Field* field = slotNamed(slot);
        Document* document = trace(field).source;
        if (!scenario->isBundled() || document == nullptr) {
            continue;
        }
        // A setup's tyres are kept or not on their own account.
        const auto parts =
            field->nested == &Setup::table() ? std::vector{document} : library_->withParts(*document);
        if (standIns_.contains(field) || !scenario_->isBundled() || !document->isBundled() ||
            std::ranges::any_of(parts, &Document::isModified)) {
            kept[field] = {document};
        }
    }
    scenario_ = scenario;
    standIns_ = std::move(kept);
}

void Garage::use(Document* document) {
    if (document->kind() == Scenario::table().kind) {
        bind("", document);
    }
    for (const Field& field : Scenario::table().fields) {
        if (field.nested == document->recipe().schema && !field.path.starts_with("stop.")) {
            bind(field.path, document);
        }
    }
}

void Garage::clear() {
    scenario_ = library_->find(firstScenario);
    standIns_.clear();
    rebuild();
}

void Garage::dropRemoved() {
    const auto isRemoved = [this](const Document* document) {
        return library_->find(document->source()) != document;
    };
    std::erase_if(standIns_, [&](const auto& entry) { return isRemoved(entry.second.document); });
    if (isRemoved(scenario_)) {
        scenario_ = library_->find(firstScenario);
    }
    // What they replace may have become another document without the user having chosen another.
    for (auto& [field, standIn] : standIns_) {
        standIn.replaces.reset();
    }
    parts_.clear();
}

std::pair<Document*, QString> Garage::edit(const QString& description,
                                           const std::vector<std::pair<const Field*, Value>>& changes) {
    struct Edit {
        Document::Links links;
        std::vector<Difference> values;
    };
    std::map<Document*, Edit> edits;
    for (const auto& [field, value] : changes) {
        const Field* slot = field->slot();
        const Place place = trace(slot).editor;
        const auto inEditor = [&](const Field* inScenario) {
            const Field* inner = slot == nullptr ? inScenario : slot->inner(inScenario);
            return place.field == nullptr ? inner : place.field->outer(inner);
        };
        for (const auto& [beside, standIn] : standIns_) {
            if (standIn.isNeeded() && beside->parent != nullptr && beside->parent == field->parent) {
                edits[place.document].links[inEditor(beside)] = standIn.document;
            }
        }
        edits[place.document].values.push_back({inEditor(field), {}, value});
    }
    std::pair<Document*, QString> result;
    for (auto next = edits.begin(); next != edits.end() && result.second.isEmpty(); ++next) {
        const auto change = [&](Definition& definition) {
            applyDifferences(definition, next->second.values);
        };
        result = {next->first, next->first->edit(description, change, next->second.links)};
    }
    return result;
}

Document::Links Garage::standInsInside(const Document& document) const {
    const std::vector<std::string> places = slotsOf(&document);
    if (places.empty()) {
        return {};
    }
    const Field* slot = slotNamed(places.front());
    Document::Links links;
    for (const auto& [field, standIn] : standIns_) {
        if (standIn.isNeeded() && (slot == nullptr || slot->contains(field))) {
            links[slot == nullptr ? field : slot->inner(field)] = standIn.document;
        }
    }
    return links;
}

void Garage::settle(Document& document) const {
    if (const Document::Links links = standInsInside(document); !links.empty()) {
        document.edit(tr("take in what is on the bench"), {}, links);
    }
}

void Garage::keepCopy(Document& copy, const std::vector<std::string>& places, const std::string& original) {
    for (const std::string& slot : places) {
        const Field* field = slotNamed(slot);
        const Route route = trace(field);
        if (field == nullptr) {
            scenario_ = &copy;
        } else if (route.source != &copy && route.holder.document != nullptr &&
                   (isPartOfCar(field) || route.editor.field != nullptr)) {
            Recipe recipe = route.holder.document->recipe();
            recipe.renameSource(original, copy.source());
            route.holder.document->replace(tr("use the copy"), std::move(recipe));
        } else if (!isPartOfCar(field) && route.source != &copy) {
            standIns_[field] = {&copy};
        }
    }
}

Garage::Parts Garage::partsNow() const {
    Parts parts;
    for (const auto& [slot, document] : choices()) {
        parts.insert(parts.end(), {document->shared(), document->sharedSaved()});
    }
    return parts;
}

Scenario Garage::compose() {
    auto scenario = dynamic_cast<const Scenario&>(scenario_->definition());
    for (auto next = standIns_.begin(); next != standIns_.end();) {
        auto& [field, standIn] = *next;
        Definition& held = field->locate(scenario);
        if (standIn.replaces.value_or(held.identity) != held.identity &&
            standIn.document->identity() != held.identity) {
            next = standIns_.erase(next);
            continue;
        }
        standIn.replaces = held.identity;
        if (standIn.isNeeded()) {
            held.assign(standIn.document->definition());
        }
        ++next;
    }
    return scenario;
}

void Garage::composeSaved() {
    Parts parts{scenario_->sharedSaved()};
    auto scenario = std::make_shared<Scenario>(dynamic_cast<const Scenario&>(*parts.front()));
    for (const Field& field : Scenario::table().fields) {
        const auto standIn = field.nested == nullptr ? standIns_.end() : standIns_.find(&field);
        if (standIn != standIns_.end() && standIn->second.isNeeded()) {
            field.locate(*scenario).assign(*parts.emplace_back(standIn->second.document->sharedSaved()));
        } else if (field.nested != nullptr) {
            parts.emplace_back();
        }
    }
    if (std::exchange(savedParts_, parts) != parts) {
        saved_ = std::move(scenario);
    }
}

void Garage::rebuild() {
    const auto scenario = std::make_shared<const Scenario>(compose());
    composeSaved();
    parts_ = partsNow();
    const int ticket = ++rebuilds_;
    emit composed();
    for (const auto& [slot, document] : choices()) {
        if (!document->brokenLink().isEmpty()) {
            take(nullptr, document->brokenLink());
            return;
        }
    }
    if (!isSlowToLayOut(scenario->track)) {
        const auto [parameters, problem] = compiled(*scenario, parameters_.get());
        take(parameters, problem);
        return;
    }
    layout_.cancel();
    layout_.add({{}, {}, [=, this]() -> Jobs::Work {
                     return [=, this, earlier = parameters_](const Progress&) -> Jobs::Finish {
                         return [=, this, result = compiled(*scenario, earlier.get())] {
                             if (ticket == rebuilds_) {
                                 take(result.first, result.second);
                             }
                         };
                     };
                 }});
}

void Garage::take(std::shared_ptr<const Parameters> parameters, const QString& problem) {
    problem_ = problem;
    const bool restart =
        parameters != nullptr &&
        (parameters_ == nullptr || startsDifferently(parameters_->scenario, parameters->scenario));
    if (parameters != nullptr) {
        parameters_ = std::move(parameters);
    }
    emit changed(restart);
}

} // namespace pitbench
