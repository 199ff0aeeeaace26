#pragma once

#include "model/document/library.h"
#include "model/document/preset_ref.h"
#include "model/sim/parameters.h"

#include <map>

namespace pitbench {

/// Puts the run on the bench together: a scenario, and the presets that the user has chosen to stand in for
/// its car, track, tyres and the like. Slots are named by their path in a scenario, and "" is the scenario.
class Garage : public QObject {
    Q_OBJECT

public:
    explicit Garage(Library& library, QObject* parent = nullptr);

    const std::shared_ptr<const Parameters>& parameters() const { return parameters_; }

    /// The same run from the saved version of each preset. It stays one object until one of those changes.
    const std::shared_ptr<const Scenario>& savedScenario() const { return saved_; }

    /// Why the last change did not reach the car; empty when it did.
    const QString& problem() const { return problem_; }

    /// The document that a slot's preset comes from. Null for one that is written out inside another.
    Document* boundTo(const std::string& slot) const;
    std::vector<std::string> slotsOf(const Document* document) const;
    bool holds(const Document* document) const { return !slotsOf(document).empty(); }

    /// What the user has chosen, outermost first, starting with the scenario.
    std::vector<std::pair<std::string, Document*>> choices() const;

    /// An engine or a map is part of its owner, so choosing one edits that. Anything else stands in. A
    /// bundled scenario is a test, and keeps the user's car, setup and tyres.
    void bind(const std::string& slot, Document* document);

    /// Puts the document on the car: in every slot of its kind but the order for a stop.
    void use(Document* document);

    /// Calls this once the parameters have followed the latest change, which on a long track takes a moment.
    void whenBuilt(const std::function<void()>& step) { layout_.then(step); }

    /// Drops every choice.
    void clear();

    /// Where an edit of what is in a slot belongs: its own document, or the outermost that adjusts it.
    template <class Kind>
    PresetRef<Kind> find(const std::string& slot) const {
        const Place place = trace(&Scenario::table().at(slot)).editor;
        return {place.document, place.field};
    }

    /// Sets fields of the scenario, each in the document that it comes from. Those of one document are one
    /// undo step. A preset that stands in beside such a field, as a compound does beside its cold target, is
    /// written with it. Returns the last such document, and why it refused if it did.
    std::pair<Document*, QString> edit(const QString& description,
                                       const std::vector<std::pair<const Field*, Value>>& changes);

    /// By the slots of that document.
    Document::Links standInsInside(const Document& document) const;

    /// Makes those part of it, so that it is saved as it is driven.
    void settle(Document& document) const;

    /// Keeps a document in these slots after it has become a copy of `original`.
    void keepCopy(Document& copy, const std::vector<std::string>& places, const std::string& original);

signals:
    /// At once, when the slots may hold other documents.
    void composed();

    /// When the parameters have followed. `restart` is set when the run cannot carry on from where it is.
    void changed(bool restart);

    /// A choice was an edit of this document, which refused it if there is a reason.
    void edited(pitbench::Document* document, const QString& refusal);

private:
    struct StandIn {
        Document* document = nullptr;
        std::optional<std::uint64_t> replaces{}; ///< If the scenario comes to give another, that one wins.

        bool isNeeded() const { return replaces != document->identity(); }
    };
    struct Place {
        Document* document = nullptr;
        const Field* field = nullptr; ///< Of its schema; null for the document itself.
    };
    struct Route {
        Document* source = nullptr;
        Place editor{}; ///< Of the values in the slot.
        Place holder{}; ///< That says which preset is in the slot.
    };
    using Parts = std::vector<std::shared_ptr<const Definition>>;

    Route trace(const Field* slot) const;
    void changeScenario(Document* scenario);
    void dropRemoved();
    Parts partsNow() const;
    Scenario compose();
    void composeSaved();
    void rebuild();
    void take(std::shared_ptr<const Parameters> parameters, const QString& problem);

    Library* library_;
    Document* scenario_;
    std::map<const Field*, StandIn> standIns_;
    Parts parts_;
    Parts savedParts_;
    std::shared_ptr<const Parameters> parameters_;
    std::shared_ptr<const Scenario> saved_;
    QString problem_;
    int rebuilds_ = 0;
    Jobs layout_;
};

} // namespace pitbench
