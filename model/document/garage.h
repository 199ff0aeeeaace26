#pragma once

#include "model/document/library.h"
#include "model/document/preset_ref.h"
#include "model/sim/parameters.h"

#include <map>

namespace pitbench {

/// Puts the scenario being driven together from open documents. Each preset inside it is bound to the
/// document that it came from, or that the user chose, so an edit there reaches the car.
class Garage : public QObject {
    Q_OBJECT

public:
    Garage(Library& library, Document* scenario, QObject* parent = nullptr);

    const std::shared_ptr<const Parameters>& parameters() const { return parameters_; }

    /// The same run from the saved version of each preset. It stays one object until one of those changes.
    const std::shared_ptr<const Scenario>& savedScenario();

    /// Why the last change did not reach the car; empty when it did.
    const QString& problem() const { return problem_; }

    /// The document in a slot such as "setup.front.tyre"; "" is the scenario itself. Null when the
    /// scenario holds a preset of its own there.
    Document* boundTo(const std::string& slot) const;
    bool holds(const Document* document) const;
    void bind(const std::string& slot, Document* document);

    /// Where an edit of what is in a slot belongs: its own document, or else the nearest one around it.
    template <class Kind>
    PresetRef<Kind> find(const std::string& slot) const {
        const auto [document, field] = ownerOf(slot);
        return {document, field};
    }

    /// Sets fields of the scenario, each in the document that it comes from. Those of one document are one
    /// undo step. A preset that stands in beside such a field, as a compound does beside its cold target, is
    /// written with it. Returns the last such document, and why it refused if it did.
    std::pair<Document*, QString> edit(const QString& description,
                                       const std::vector<std::pair<const Field*, Value>>& changes);

    /// Puts the document on the car: in every slot of its kind but the order for a stop.
    void use(Document* document);

signals:
    /// `restart` is set when the run cannot carry on from where it is.
    void changed(bool restart);

private:
    struct Slot {
        std::shared_ptr<const Definition> inherited; ///< What the presets around it last put here.
        Document* document = nullptr;
    };

    std::pair<Document*, const Field*> ownerOf(const std::string& slot) const;
    Scenario compose();
    void rebuild(bool restart);

    Library* library_;
    Document* scenario_;
    std::map<std::string, Slot> slots_;
    std::shared_ptr<const Parameters> parameters_;
    std::shared_ptr<const Scenario> saved_;
    std::vector<std::shared_ptr<const Definition>> savedParts_;
    QString problem_;
    int rebuilds_ = 0;
    bool restartOwed_ = false;
};

} // namespace pitbench
