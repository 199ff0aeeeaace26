#pragma once

#include "model/document/document.h"

namespace pitbench {

/// A preset that is a whole document, or is held inside one.
template <class Kind>
struct PresetRef {
    Document* document = nullptr;
    const Field* slot = nullptr; ///< Of the document's schema; null for the document itself.

    const Kind& get() const { return inside(document->definition()); }
    const Kind& saved() const { return inside(document->saved()); }

    /// As Document::edit().
    QString edit(const QString& description, const std::function<void(Kind&)>& change) const {
        return document->edit(description, [&](Definition& whole) {
            change(dynamic_cast<Kind&>(slot == nullptr ? whole : slot->locate(whole)));
        });
    }

private:
    const Kind& inside(const Definition& whole) const {
        return dynamic_cast<const Kind&>(slot == nullptr ? whole : slot->nestedIn(whole));
    }
};

} // namespace pitbench
