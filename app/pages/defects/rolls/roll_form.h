#pragma once

#include "engine/project/project.h"

#include <QWidget>

class QFormLayout;

namespace pickglass::defects {

/// The fields of one roll.
class RollForm : public QWidget {
    Q_OBJECT

public:
    explicit RollForm(const std::vector<Sample>& samples);

    void setRoll(const std::optional<Roll>& roll);

signals:
    /// As soon as a field is left with a new value.
    void edited(const pickglass::Roll& roll);

private:
    void addName();
    void addSample(const std::vector<Sample>& samples);
    void addNumber(const char* name, const QString& label, double Roll::*member, double highest, int decimals);
    template <class Enum>
    void addChoice(const QString& label, Enum Roll::*member, QString (*labelOf)(Enum));
    void addByEye();
    void change(const std::function<void(Roll&)>& apply);

    std::optional<Roll> roll_;
    QFormLayout* layout_;
    std::vector<std::function<void(const Roll&)>> showValues_;
};

} // namespace pickglass::defects
