#pragma once

#include "engine/core/parameters.h"

#include <QWidget>

class QFormLayout;

namespace pickglass {

/// Edits the options that `parameters` are bound to, which must outlive it. Those without effect are hidden.
class ParameterForm : public QWidget {
    Q_OBJECT

public:
    explicit ParameterForm(Parameters parameters, QWidget* parent = nullptr);

    /// Call it after changing the options from outside.
    void refresh();

    /// For a row of the owner's that should line up with the others.
    void prependRow(const QString& label, QWidget* editor);

signals:
    void edited();

private:
    QWidget* makeEditor(const Parameter& parameter, const ChoiceField& field);
    QWidget* makeEditor(const Parameter& parameter, const NumberField& field);
    QWidget* makeSlider(const Parameter& parameter, const NumberField& field);
    void afterEdit();

    Parameters parameters_;
    QFormLayout* layout_;
    std::vector<std::function<void()>> showValues_;
};

} // namespace pickglass
