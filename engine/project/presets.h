#pragma once

#include "engine/core/parameters.h"

namespace pickglass {

/// Beside the user's settings, for what belongs to the lab and to no project.
QString laboratoryFolder();

/// Named settings of one analysis. They belong to the lab, not to a project: each is a small JSON file beside the
/// user's settings, which both programs read and which can be copied to another computer.
class Presets {
public:
    explicit Presets(const QString& analysis);

    [[nodiscard]] QStringList names() const;
    /// Replaces the preset of the same name. Throws an Error for a name that a file cannot have.
    void save(const QString& name, const Parameters& parameters) const;
    void remove(const QString& name) const;
    /// Takes a name in any letter case, or the path of a preset's file. Throws an Error that lists the names.
    void apply(const QString& nameOrPath, const Parameters& parameters) const;

private:
    [[nodiscard]] QString pathOf(const QString& name) const;

    QString folder_;
};

} // namespace pickglass
