#include "model/api/guard.h"
#include "model/formats/preset_reader.h"
#include "model/units/number_text.h"

using namespace pitbench;

namespace {

thread_local std::array<char, 2048> lastError{};

PbPreset held(std::unique_ptr<Definition> definition) {
    const auto* tyre = dynamic_cast<const Tyre*>(definition.get());
    const std::optional<TyreRig> rig = tyre != nullptr ? std::optional(TyreRig(*tyre)) : std::nullopt;
    return {std::move(definition), rig};
}

template <class Read>
PbPreset* newPreset(const char* text, const Read& read) {
    PbPreset* preset = nullptr;
    if (text == nullptr) {
        fail(nullArgument);
    } else {
        guarded([&] { preset = new PbPreset(held(read())); });
    }
    return preset;
}

} // namespace

int pitbench::fail(std::string_view message, int status) noexcept {
    lastError[message.copy(lastError.data(), lastError.size() - 1)] = '\0';
    return status;
}

void pitbench::applySetting(Definition& definition, const char* path, const char* value) {
    applySettings(definition, {std::string(path) + '=' + value});
}

int pbApiVersion() {
    return PB_API_VERSION;
}

const char* pbLastError() {
    return lastError.data();
}

PbPreset* pbPresetLoad(const char* nameOrPath) {
    return newPreset(nameOrPath, [&] { return loadPreset(nameOrPath).definition; });
}

PbPreset* pbPresetParse(const char* yamlOrJson) {
    return newPreset(yamlOrJson, [&] { return readPreset(std::string_view(yamlOrJson), "text"); });
}

int pbPresetSet(PbPreset* preset, const char* path, const char* value) {
    if (preset == nullptr || path == nullptr || value == nullptr) {
        return fail(nullArgument);
    }
    return guarded([&] {
        std::unique_ptr<Definition> changed = preset->definition->clone();
        applySetting(*changed, path, value);
        *preset = held(std::move(changed));
    });
}

int pbPresetGet(const PbPreset* preset, const char* path, double* value) {
    if (preset == nullptr || path == nullptr || value == nullptr) {
        return fail(nullArgument);
    }
    return guarded([&] {
        const Field& field = preset->definition->schema().at(path);
        const Value held = field.holdsValue() ? field.get(*preset->definition) : Value(Rows());
        if (const auto* flag = std::get_if<bool>(&held)) {
            *value = *flag ? 1.0 : 0.0;
        } else if (const auto* number = std::get_if<double>(&held)) {
            *value = *number;
        } else {
            throw BadValue(field.path + " is not a number");
        }
    });
}

void pbPresetFree(PbPreset* preset) {
    delete preset;
}

int pbTyreForces(const PbPreset* tyre, const PbRigInput* input, PbForces* forces) {
    if (tyre == nullptr || input == nullptr || forces == nullptr) {
        return fail(nullArgument);
    }
    if (!tyre->rig) {
        return fail("the preset is not a tyre");
    }
    if (!Range{0, 1e6}.contains(input->load) || !Range{-100, 100}.contains(input->slipRatio) ||
        !Range{-1.5708, 1.5708}.contains(input->slipAngle) || !Range{-1, 1}.contains(input->camber)) {
        return fail("the load, a slip or the camber is out of range or not a number");
    }
    const double right = fullSlip(SlipAxis::Lateral);
    const RigForces result = tyre->rig->forces(unit::newton(input->load), input->slipRatio,
                                               unit::radian(std::clamp(input->slipAngle, -right, right)),
                                               unit::radian(input->camber));
    *forces = {result.fx.value(), result.fy.value(), result.mz.value()};
    return PB_OK;
}
