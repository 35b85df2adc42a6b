#pragma once

#include "engine/project/presets.h"

#include <QWidget>

class QComboBox;
class QToolButton;

namespace pickglass {

class ParameterForm;

/// The options of an analysis, with the lab's presets above them.
class SettingsForm : public QWidget {
    Q_OBJECT

public:
    /// The options that `parameters` are bound to must outlive the form, and hold their defaults or the user's choice.
    SettingsForm(const QString& analysis, Parameters parameters);

    [[nodiscard]] QJsonObject options() const { return toJson(parameters_); }
    /// Sets those that are given, and leaves the others.
    void setOptions(const QJsonObject& options);
    void savePreset(const QString& name);
    /// For a choice of the owner's that is no part of a preset.
    void prependRow(const QString& label, QWidget* editor);

signals:
    void edited();

private:
    void fillMenu();
    void attempt(const std::function<void()>& work);
    void showName(const QString& name);

    Presets presets_;
    Parameters parameters_;
    ParameterForm* form_;
    QToolButton* chooser_;
    QString name_;
};

} // namespace pickglass
