#pragma once

#include <QComboBox>

namespace pickglass::pilling {

/// A path in the lab's folder of graders that no file has yet. The folder may not exist.
QString newGraderPath(const QString& name);

/// The built-in grader and the lab's own.
class GraderChooser : public QComboBox {
    Q_OBJECT

public:
    GraderChooser();

    /// Empty for the built-in one.
    [[nodiscard]] QString path() const { return currentData().toString(); }
    /// Lists them again.
    void choose(const QString& path);
};

} // namespace pickglass::pilling
