#pragma once

#include "model/document/garage.h"
#include "views/theme/choice_box.h"

namespace pitbench {

/// A drop-down of the library's presets of one kind.
class PresetBox : public ChoiceBox {
    Q_OBJECT

public:
    /// `leading` are entries of the caller's own, listed first.
    PresetBox(Library& library, std::string kind, const QString& name, QStringList leading = {});

    /// Null on one of the leading entries.
    Document* document() const;

    /// With no document, shows `fallback` in its place.
    void showDocument(const Document* document, const QString& fallback);

    /// Shows what is bound to a slot of the garage, and binds what the user picks.
    void follow(Garage& garage, const std::string& slot);

private:
    void refill();
    int rowOf(const Document* document) const;

    Library* library_;
    std::string kind_;
    QStringList leading_;
    std::vector<Document*> listed_;
};

} // namespace pitbench
